/* Throwaway folders and files. Any failure here fails the test. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include <stddef.h>

/* The path of a new, empty folder. Release it with scratch_free(), which deletes all it holds. */
char *scratch_new(void);
void scratch_free(char *folder);

/* "folder/name", which the caller frees. */
char *scratch_path(const char *folder, const char *name);

/* Creates or replaces a file, and makes the folders in `name` that are missing. */
void scratch_write(const char *folder, const char *name, const char *contents);
void scratch_write_bytes(const char *folder, const char *name, const void *bytes, size_t length);

/* A file's terminated contents, which the caller frees; NULL if it cannot be opened.
 * With "." as the folder it reads the source tree. */
char *scratch_read(const char *folder, const char *name);

#endif
