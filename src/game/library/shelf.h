/* A shelf: one set of levels that can be played, and the player's place in it. */
#ifndef GAME_LIBRARY_SHELF_H
#define GAME_LIBRARY_SHELF_H

#include "game/library/endless.h"
#include "store/packs/packs.h"

typedef enum {
    SHELF_PACKS, /* read from its sources, and can be read again */
    SHELF_ENDLESS,
    SHELF_PIPED,
    SHELF_PASTED,
} ShelfKind;

typedef struct {
    ShelfKind kind;
    char *name;
    Collection *collection; /* NULL until library_load() */
    size_t index; /* the level to play. On an endless shelf it may be one that is still to come */
    uint32_t revision; /* goes up when the collection is replaced, as its file has changed */
    bool listed;       /* the list of packs has a row for it, since it may be in no levels folder */

    /* For SHELF_PACKS. */
    Packs sources;
    ReadOptions options;
    bool has_own_options; /* they are from the command line, so a later game cannot reopen it */
    uint64_t stamp;       /* of the sources, when they were last read */

    /* For SHELF_ENDLESS. */
    LevelStyle style;
    Difficulty difficulty;
    Endless *endless;
} Shelf;

void shelf_free(Shelf *shelf);

/* A hash that changes when any of the shelf's files is written. */
uint64_t shelf_stamp(const Shelf *shelf);

/* Reads the sources into a new collection, and notes their stamp. On failure returns NULL, and
 * appends the reason to `error`. */
Collection *shelf_read(Shelf *shelf, Text *error);

/* Reads the sources again, and finds the player's level among them. If they cannot be read, or if
 * that level has been broken, the shelf keeps its levels and the reason is appended to `error`. */
bool shelf_reload(Shelf *shelf, Text *error);

/* Puts a collection, which it takes over, in place of the shelf's. */
void shelf_replace(Shelf *shelf, Collection *collection, size_t index);

/* Whether it holds all the built-in packs and nothing else. */
bool shelf_is_all_built_in(const Shelf *shelf);

#endif
