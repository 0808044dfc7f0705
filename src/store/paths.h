/* The levels at a path: a file with any solutions beside it, an archive, or a folder. */
#ifndef STORE_PATHS_H
#define STORE_PATHS_H

#include "formats/read.h"

/* As source_load(). A NULL path is standard input. */
bool path_load(Collection *collection, const char *path, const Legend *legend, Text *error);

/* Adds the levels of the files that are directly in a folder, passing over folders and archives.
 * Only if those files have no level is it read as by path_load(). */
bool path_load_own_files(Collection *collection, const char *folder, const Legend *legend,
                         Text *error);

/* Whether the path ends as an archive's name does. */
bool path_names_archive(const char *path);

#endif
