/* The packs that can be opened by name: built in, or installed. */
#ifndef STORE_PACKS_H
#define STORE_PACKS_H

#include "formats/read.h"
#include "store/builtin.h"

typedef struct {
    char *name;                 /* safe to show */
    char *path;                 /* of an installed file or folder, or NULL */
    const BuiltinPack *builtin; /* or NULL */
} Pack;

typedef struct {
    Pack *items;
    size_t count, capacity;
} Packs;

/* The built-in packs, then those in cratecrawl/levels under $XDG_DATA_HOME and $XDG_DATA_DIRS, in
 * natural order. Of two with one name, the first is kept. Opens none of them. */
Packs packs_find(void);
void packs_free(Packs *packs);

/* As source_load(). */
bool pack_load(Collection *collection, const Pack *pack, const Legend *legend, Text *error);

#endif
