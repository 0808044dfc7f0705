/* The shelves that have been opened in this game, and which level is the current one.
 *
 * Nothing is read until it is needed. menu.h lists what else there is to open. */
#ifndef GAME_LIBRARY_LIBRARY_H
#define GAME_LIBRARY_LIBRARY_H

#include "game/library/arrangement.h"
#include "game/library/run_kinds.h"
#include "game/library/shelf.h"
#include "game/library/watch.h"
#include "game/session/outcome.h"
#include "store/records/progress.h"

/* Where the player is in the list of packs. Zeroed, it is the top. */
typedef struct {
    bool endless; /* among the endless supplies */
    bool recent;  /* or among the packs last played */
    Pack folder;  /* or in this folder, if it has a path */
    Text search;  /* unless it is empty, the list has what matches these words, wherever it is */
} MenuPlace;

typedef struct {
    Shelf **shelves; /* a shelf lasts as long as the library, and never moves */
    size_t count, capacity;
    Shelf *current;          /* it may not be loaded yet: see library_current() */
    const RunKind *run_kind; /* the kind of run that was chosen last, or NULL */
    bool run_is_daily;
    MenuPlace place;
    Arrangement arrangements[2]; /* of the browser's levels, and of its packs */
    Store *store;
    Progress *progress;
    const Policy *policy;
    Encoding encoding; /* of the packs that it opens */
    int wake_fd;       /* gets a byte whenever library_supply() has something to do */

    /* The rest is private. */
    bool resumes;        /* the current shelf only stands in for the one last played */
    const Shelf *played; /* the shelf and level that library_supply() last gave */
    size_t played_index;
    FileWatch *watch; /* on that level's file */
    Messages news;
} Library;

/* Takes over the collection, which is the current shelf, at the level last played. With none, the
 * current shelf is the one that was played last, or else all the built-in levels. */
void library_open(Library *library, Collection *collection, const char *name, Store *store,
                  Progress *progress, int wake_fd);

/* Call it straight after library_open(). Until then nothing is forbidden. */
void library_configure(Library *library, const Policy *policy, const Encoding *encoding);

/* Says where the collection that library_open() was given came from, so that it can be read again.
 * Otherwise it counts as piped. Takes over the sources. */
void library_set_sources(Library *library, Packs sources, const ReadOptions *options);

void library_close(Library *library);

/* The current shelf, loaded. */
Shelf *library_current(Library *library);

/* The shelf of a pack, which may not be loaded yet. To save memory, this unloads those that were
 * opened in the same way and are not being played. */
Shelf *library_pack_shelf(Library *library, const Pack *pack);

Shelf *library_endless_shelf(Library *library, LevelStyle style, Difficulty difficulty);

/* The shelf with all the built-in levels. */
Shelf *library_built_in_shelf(Library *library);

/* The shelf for a line of last_played.h, which it changes. It may not be loaded yet. */
Shelf *library_recall(Library *library, char *line);

/* Makes sure that a shelf has its collection. On failure appends the reason to `error`. */
bool library_load(Library *library, Shelf *shelf, Text *error);

/* Where the policy hides paths, takes the folders out of an error of the form "PATH: cause" that
 * came from reading this pack. */
void library_hide_path(const Library *library, const Pack *pack, Text *error);

/* Makes a level of a loaded shelf the current one. */
void library_choose(Library *library, Shelf *shelf, size_t index);

/* Chooses a kind of run, and returns the choice that opens it. */
Choice library_choose_run(Library *library, const RunKind *kind);
Choice library_choose_daily(Library *library, const RunKind *kind);

/* Keeps an endless shelf a level ahead of the player, and reads a file again if it has changed,
 * which frees the shelf's old collection. Returns whether the current level exists. */
bool library_supply(Library *library);

/* Says what library_supply() could not do, such as read a changed file. Each thing is said once. */
void library_tell_news(Library *library, Outcome *outcome);

/* Saves which shelf and level are current. */
void library_remember(Library *library);

/* Adds the levels in some text to the pasted shelf, and chooses the first of them. Returns how many
 * there were; with none, appends the reason to `error`. */
size_t library_paste(Library *library, const char *text, size_t length, Text *error);

/* The current level's file, if that is a file on disk and the policy lets it be named; or NULL. */
const char *library_level_path(Library *library);

/* Makes a SOURCE other than "-" the current shelf. On failure appends the reason to `error`. */
bool library_open_source(Library *library, const char *source, Text *error);

/* Reads a file that has just been written, and chooses its level `index`. It stays on the current
 * shelf if the file is part of that. False if the file cannot be read, or has no such level. */
bool library_open_file(Library *library, const char *path, size_t index);

#endif
