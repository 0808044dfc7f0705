/* A board's bookmarks: the ten that the player sets, and then the lines that are kept automatically
 * so that no game is lost. They are numbered from 1. A zeroed Bookmarks is empty. */
#ifndef STORE_RECORDS_BOOKMARKS_H
#define STORE_RECORDS_BOOKMARKS_H

#include <stddef.h>

#include "store/records/provenance.h"

enum {
    RECORD_BOOKMARKS = 10,
    RECORD_KEPT_LINES = 16,
    LAST_BOOKMARK = RECORD_BOOKMARKS + RECORD_KEPT_LINES,
};

typedef enum {
    BOOKMARK_SET,        /* one of the player's ten; all other kinds are kept lines */
    BOOKMARK_ABANDONED,  /* left behind by a restart, a long undo or a jump */
    BOOKMARK_OTHER_GAME, /* the game that another window had saved */
    BOOKMARK_OVERFLOW,   /* set by the player, but two windows together had more than ten */
    BOOKMARK_IMPORTED,   /* a saved game from a file */
    BOOKMARK_REVERSE,    /* a reverse game that gave way to another: "[jump]moves", as in .sok */
} BookmarkKind;

typedef struct {
    char *moves;   /* LURD from the start, with pushes in capitals; NULL in an unused place */
    size_t cursor; /* how much of them leads to the position; the rest are there for redo */
    Provenance provenance;
    BookmarkKind kind;
    char *name; /* or NULL */
} Bookmark;

/* Bookmark N is items[N - 1]. The kept lines have no gaps between them, and the newest is last. */
typedef struct {
    Bookmark items[LAST_BOOKMARK];
} Bookmarks;

/* A copy with strings of its own. */
Bookmark bookmark_copy(const Bookmark *bookmark);

/* Leaves it unused. */
void bookmark_free(Bookmark *bookmark);

void bookmarks_free(Bookmarks *bookmarks);

/* The number of the player's bookmark that has these moves, or 0. */
int bookmarks_find(const Bookmarks *bookmarks, const char *moves);

/* Copies in a bookmark of the player's, as number `wanted` if that is free, or else as the lowest
 * that is. One that is there already keeps its number. Returns the number, or 0 if all are in use.
 */
int bookmarks_set(Bookmarks *bookmarks, const Bookmark *bookmark, int wanted);

/* Whether a line need not be kept, because it is the start of a line that is here already. */
bool bookmarks_cover(const Bookmarks *bookmarks, const Bookmark *line);

/* Whether keeping one more line may cost an older one its place. */
bool bookmarks_full(const Bookmarks *bookmarks);

typedef enum { KEEPING_NEEDLESS, KEEPING_DONE, KEEPING_DROPPED_ANOTHER } Keeping;

/* Copies in a kept line, in place of any that it extends. With no room left, a short old line is
 * dropped: an abandoned one before any other kind, and one with a name last of all. */
Keeping bookmarks_keep(Bookmarks *bookmarks, const Bookmark *line);

/* These two act on the bookmark that has this one's moves, cursor and kind, if there is one. */
void bookmarks_drop(Bookmarks *bookmarks, const Bookmark *bookmark);
void bookmarks_rename(Bookmarks *bookmarks, const Bookmark *bookmark);

#endif
