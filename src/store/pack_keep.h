/* Saving levels as a new installed pack. */
#ifndef STORE_PACK_KEEP_H
#define STORE_PACK_KEEP_H

#include "formats/model/collection.h"

enum { PACK_NAME_MAX = 48 };

/* Whether a new pack may have this name: up to PACK_NAME_MAX ASCII letters, digits, '-' and '_',
 * starting with a letter or a digit, and not one that the list of packs leaves out, as README. */
bool pack_name_allowed(const char *name);

/* Writes the levels and their solutions to NAME.sok in `folder`, which is made if need be. The file
 * appears whole or not at all, and never replaces another. Returns 0, EINVAL for a name that is not
 * allowed, EEXIST for one that is taken, or another errno value. `left_out`, if not NULL, gets the
 * number of boards that were too broken to write. */
int pack_keep(const char *folder, const char *name, const Collection *collection, size_t *left_out);

#endif
