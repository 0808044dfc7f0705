/* Every set of levels on offer: those the game was given, the packs, the endless supplies, and
 * what has been pasted in. */
#ifndef GAME_LIBRARY_LIBRARY_H
#define GAME_LIBRARY_LIBRARY_H

#include "game/library/endless.h"
#include "store/packs.h"
#include "store/progress.h"

typedef enum { SHELF_GIVEN, SHELF_PACK, SHELF_ENDLESS, SHELF_PASTED } ShelfKind;

typedef struct {
    ShelfKind kind;
    char *name;
    Collection *collection; /* NULL until library_load() */
    size_t index; /* the level to play. On an endless shelf it may be one that is still to come */
    uint32_t revision; /* goes up when the collection is replaced, as its file has changed */
    const Pack *pack;
    Difficulty difficulty;
    Endless *endless;
} Shelf;

typedef struct {
    Shelf *shelves; /* they never move */
    size_t count;
    Shelf *current;
    Packs packs;
    Store *store;
    Progress *progress;
    int wake_fd; /* as for endless_new() */
} Library;

/* Takes over the collection, which is the current shelf, at the level last played. With none, the
 * first pack is. */
void library_open(Library *library, Collection *collection, const char *name, Store *store,
                  Progress *progress, int wake_fd);
void library_close(Library *library);

/* Makes sure that a shelf has its collection. On failure appends the reason to `error`. */
bool library_load(Library *library, Shelf *shelf, Text *error);

/* A shelf's levels if they come cheap, being loaded already or built in. Otherwise, and for an
 * endless shelf, NULL. */
const Collection *library_peek(Library *library, Shelf *shelf);

/* Makes a level of a loaded shelf the current one. */
void library_choose(Library *library, Shelf *shelf, size_t index);

/* Keeps an endless shelf a level ahead of the player. Returns whether the current level exists. */
bool library_supply(Library *library);

/* Saves which level is current. */
void library_remember(Library *library);

/* Adds the levels in some text to the pasted shelf, and chooses the first of them. Returns how many
 * there were; with none, appends the reason to `error`. */
size_t library_paste(Library *library, const char *text, size_t length, Text *error);

#endif
