/* The levels at a path: a file with any solutions beside it, an archive, or a folder. */
#ifndef STORE_PACKS_PATHS_H
#define STORE_PACKS_PATHS_H

#include "formats/read.h"

/* As source_load(). A NULL path is standard input. A folder gives the levels of the files that
 * are directly in it or, if they have none, all that is below it. */
bool path_load(Collection *collection, const char *path, const ReadOptions *options, Text *error);

/* Whether the path ends as an archive's name does. */
bool path_names_archive(const char *path);

#endif
