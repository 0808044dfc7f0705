/* Saving levels as a new installed pack. */
#ifndef STORE_PACKS_PACK_KEEP_H
#define STORE_PACKS_PACK_KEEP_H

#include "formats/model/collection.h"

enum { PACK_NAME_MAX = 48 };

/* Whether a new pack may have this name: up to PACK_NAME_MAX ASCII letters, digits, '-' and '_',
 * starting with a letter or a digit, and not one that the list of packs leaves out, as README. */
bool pack_name_allowed(const char *name);

/* Appends the levels and their solutions as a .sok file. Returns how many boards were left out for
 * being too broken to write. */
size_t pack_keep_format(Text *out, const Collection *collection);

/* Writes a file, whose path has a folder, which is made if need be. It appears whole or not at all.
 * Returns 0, or an errno value: EEXIST if there is such a file and `replace` is not set. */
int pack_keep(const char *path, const char *text, bool replace);

#endif
