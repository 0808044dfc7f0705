/* The levels at a path: a file with any solutions beside it, an archive, or a folder. */
#ifndef STORE_PATHS_H
#define STORE_PATHS_H

#include "formats/read.h"

/* As source_load(). A NULL path is standard input. */
bool path_load(Collection *collection, const char *path, const Legend *legend, Text *error);

#endif
