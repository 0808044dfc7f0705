/* Paths as text. Nothing here looks at the disk. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include <stdbool.h>

/* What follows the last slash; or the whole path, if that is nothing. */
const char *path_name(const char *path);

/* Whether it ends with an extension such as ".sok", in either case. */
bool path_has_extension(const char *path, const char *extension);

/* What comes before the last slash: "/" at the root, and "." if there is none. The caller frees it.
 */
char *path_folder(const char *path);

/* The caller frees it. */
char *path_join(const char *folder, const char *name);

#endif
