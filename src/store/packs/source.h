/* Sources of levels: files, folders, packs and standard input. */
#ifndef STORE_PACKS_SOURCE_H
#define STORE_PACKS_SOURCE_H

#include "store/packs/packs.h"

#define ALL_BUILT_IN_NAME "all built-in levels"

/* Where the levels of a source other than "-" are, for the caller to free. False if it is neither a
 * path nor a name that the browser shows for one pack. */
bool source_find(const char *source, Pack *pack);

/* After source_find() has failed, appends why. */
void source_say_not_found(const char *source, Text *error);

/* Adds the levels of a file, a folder, the pack of that name, or "-" for standard input. The
 * options may be NULL. On failure appends one line of "FILE:LINE: what is wrong" to `error`. */
bool source_load(Collection *collection, const char *source, const ReadOptions *options,
                 Text *error);

/* The same for all the built-in packs. */
bool source_load_built_in(Collection *collection, Text *error);

/* Whether standard input is a pipe or a file, as against a terminal or /dev/null. */
bool source_piped(void);

#endif
