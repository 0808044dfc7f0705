/* Setting, keeping and dropping bookmarks. */
#include "store/records/bookmarks.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"

/* This many of the newest kept lines are never dropped to make room, however short they are. */
enum { PROTECTED_LINES = 3 };

void bookmarks_free(Bookmarks *bookmarks)
{
    for (int i = 0; i < LAST_BOOKMARK; i++)
        free(bookmarks->items[i].moves);
    *bookmarks = (Bookmarks){0};
}

static void put(Bookmark *place, const Bookmark *bookmark)
{
    *place = *bookmark;
    place->moves = memory_copy_string(bookmark->moves);
}

/* The player's bookmarks keep their numbers, but later kept lines move down to fill the gap. */
static void remove_item(Bookmarks *bookmarks, int index)
{
    Bookmark *items = bookmarks->items;
    free(items[index].moves);
    for (; index >= RECORD_BOOKMARKS && index + 1 < LAST_BOOKMARK; index++)
        items[index] = items[index + 1];
    items[index] = (Bookmark){0};
}

int bookmarks_find(const Bookmarks *bookmarks, const char *moves)
{
    for (int i = 0; i < RECORD_BOOKMARKS; i++)
        if (bookmarks->items[i].moves && strcmp(bookmarks->items[i].moves, moves) == 0)
            return i + 1;
    return 0;
}

static int free_number(const Bookmarks *bookmarks, int wanted)
{
    if (wanted > 0 && !bookmarks->items[wanted - 1].moves)
        return wanted;
    for (int i = 0; i < RECORD_BOOKMARKS; i++)
        if (!bookmarks->items[i].moves)
            return i + 1;
    return 0;
}

int bookmarks_set(Bookmarks *bookmarks, const Bookmark *bookmark, int wanted)
{
    int number = bookmarks_find(bookmarks, bookmark->moves);
    if (number)
        return number;
    number = free_number(bookmarks, wanted);
    if (number)
        put(&bookmarks->items[number - 1], bookmark);
    return number;
}

/* Whether `longer` can stand in for `line`, since undo leads from it through all of `line`. It
 * cannot if that would worsen the provenance, or hide a position that the player chose. */
static bool covers(const Bookmark *longer, const Bookmark *line)
{
    if (!longer->moves || !line->moves || longer->provenance > line->provenance)
        return false;
    if (line->kind == BOOKMARK_OVERFLOW)
        return longer->kind == BOOKMARK_OVERFLOW && strcmp(longer->moves, line->moves) == 0;
    return scan_starts(longer->moves, line->moves);
}

bool bookmarks_cover(const Bookmarks *bookmarks, const Bookmark *line)
{
    for (int i = 0; i < LAST_BOOKMARK; i++)
        if (covers(&bookmarks->items[i], line))
            return true;
    return false;
}

bool bookmarks_full(const Bookmarks *bookmarks)
{
    return bookmarks->items[LAST_BOOKMARK - 1].moves != NULL;
}

static bool matters_less(const Bookmark *a, const Bookmark *b)
{
    if ((a->kind == BOOKMARK_ABANDONED) != (b->kind == BOOKMARK_ABANDONED))
        return a->kind == BOOKMARK_ABANDONED;
    return strlen(a->moves) < strlen(b->moves);
}

static void make_room(Bookmarks *bookmarks)
{
    int least = RECORD_BOOKMARKS;
    for (int i = least + 1; i < LAST_BOOKMARK - PROTECTED_LINES; i++)
        if (matters_less(&bookmarks->items[i], &bookmarks->items[least]))
            least = i;
    remove_item(bookmarks, least);
}

Keeping bookmarks_keep(Bookmarks *bookmarks, const Bookmark *line)
{
    if (bookmarks_cover(bookmarks, line))
        return KEEPING_NEEDLESS;
    for (int i = LAST_BOOKMARK - 1; i >= RECORD_BOOKMARKS; i--)
        if (covers(line, &bookmarks->items[i]))
            remove_item(bookmarks, i);
    const bool full = bookmarks_full(bookmarks);
    if (full)
        make_room(bookmarks);
    int end = RECORD_BOOKMARKS;
    while (bookmarks->items[end].moves)
        end++;
    put(&bookmarks->items[end], line);
    return full ? KEEPING_DROPPED_ANOTHER : KEEPING_DONE;
}

void bookmarks_drop(Bookmarks *bookmarks, const Bookmark *bookmark)
{
    for (int i = 0; i < LAST_BOOKMARK; i++) {
        const Bookmark *item = &bookmarks->items[i];
        if (item->moves && item->kind == bookmark->kind &&
            strcmp(item->moves, bookmark->moves) == 0) {
            remove_item(bookmarks, i);
            return;
        }
    }
}
