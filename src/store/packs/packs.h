/* Where packs are: built in, or in the levels folders, which may hold folders and archives.
 *
 * The levels folders are cratecrawl/levels under $XDG_DATA_HOME and under each of $XDG_DATA_DIRS.
 * Listing goes by file names alone, and opens no file. */
#ifndef STORE_PACKS_PACKS_H
#define STORE_PACKS_PACKS_H

#include "formats/read.h"
#include "store/packs/builtin.h"

/* A pack, or a folder of packs. An archive counts as a folder. */
typedef struct {
    char *name;                 /* safe to show */
    char *path;                 /* NULL if it is built in. It may lead into an archive */
    const BuiltinPack *builtin; /* or NULL */
    size_t archive_length;      /* how many bytes of the path name an archive on disk, or 0 */
    bool folder;                /* loading it gives the levels of the files directly in it */
} Pack;

typedef struct {
    Pack *items;
    size_t count, capacity;
} Packs;

/* What is at a path. Unless `folder` is set, a folder or an archive is read to its full depth. */
Pack pack_at(const char *path, bool folder);

Pack pack_built_in(size_t index);
Pack pack_copy(const Pack *pack);

/* Whether both give the same levels from the same place. */
bool pack_same(const Pack *a, const Pack *b);

/* The installed folder that holds a pack. It is zeroed for a pack that is directly in a levels
 * folder, or outside them all. */
Pack pack_parent(const Pack *pack);

/* Leaves it zeroed. */
void pack_free(Pack *pack);

/* Takes the pack over. */
void packs_add(Packs *packs, Pack pack);

void packs_free(Packs *packs);

/* The built-in packs, and then what each levels folder holds, in natural order. Where a name comes
 * again it gets a number, as in "mine (2)". */
Packs packs_find(void);

/* Lists a folder on disk into an empty list, ordered and named as by packs_find(). Returns 0 or an
 * errno value. */
int packs_list_folder(const Pack *folder, Packs *packs);

/* Lists a folder in an archive likewise. `members` has the path of each of the archive's files, a
 * line each, in natural order. */
void packs_list_members(const Pack *folder, const char *members, Packs *packs);

/* Finds a pack by the name that packs_find() gives it, by that name in another case, or by its
 * file's name. The caller frees it. */
bool packs_lookup(const char *name, Pack *pack);

/* What a pack in this file is called, for the caller to free. */
char *packs_name_of(const char *path);

/* Whether a file with this name is left out of lists, as README and solutions are. */
bool packs_ignores(const char *file_name);

/* The player's own levels folder, for the caller to free; or NULL if there is no home. */
char *packs_own_folder(void);

/* As source_load(). */
bool pack_load(Collection *collection, const Pack *pack, const ReadOptions *options, Text *error);

/* Unpacks the archive that a pack is in. On failure appends the reason to `error`. */
bool pack_unpack(const Pack *pack, const Encoding *encoding, Unpacked *archive, Text *error);

/* As pack_load(), for a pack whose archive is unpacked already. */
bool pack_load_member(Collection *collection, const Pack *pack, const Unpacked *archive,
                      const ReadOptions *options, Text *error);

/* A hash that changes when any file that the pack is read from is written. */
uint64_t pack_stamp(const Pack *pack);

#endif
