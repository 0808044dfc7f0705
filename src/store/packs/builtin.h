/* The packs that are compiled in. The build makes their definition from the files in levels/. */
#ifndef STORE_PACKS_BUILTIN_H
#define STORE_PACKS_BUILTIN_H

#include <stddef.h>

typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t length;
} BuiltinPack;

/* In the order that a newcomer should play them. */
extern const BuiltinPack builtin_packs[];
extern const size_t builtin_pack_count;

#endif
