/* Setting, keeping and dropping bookmarks. */
#include "store/records/bookmarks.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"

/* This many of the newest kept lines are never dropped to make room, however short they are. */
enum { PROTECTED_LINES = 3 };

Bookmark bookmark_copy(const Bookmark *bookmark)
{
    Bookmark copy = *bookmark;
    copy.moves = bookmark->moves ? memory_copy_string(bookmark->moves) : NULL;
    copy.name = memory_copy_if_any(bookmark->name);
    return copy;
}

void bookmark_free(Bookmark *bookmark)
{
    free(bookmark->moves);
    free(bookmark->name);
    *bookmark = (Bookmark){0};
}

void bookmarks_free(Bookmarks *bookmarks)
{
    for (int i = 0; i < LAST_BOOKMARK; i++)
        bookmark_free(&bookmarks->items[i]);
}

/* The player's bookmarks keep their numbers, but later kept lines move down to fill the gap. */
static void remove_item(Bookmarks *bookmarks, int index)
{
    Bookmark *items = bookmarks->items;
    bookmark_free(&items[index]);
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
        bookmarks->items[number - 1] = bookmark_copy(bookmark);
    return number;
}

static bool is_same(const Bookmark *a, const Bookmark *b)
{
    return a->moves && a->kind == b->kind && a->cursor == b->cursor &&
           strcmp(a->moves, b->moves) == 0;
}

/* Whether `longer` can stand in for `line`, since undo leads from it through all of `line`. It
 * cannot if that would worsen the provenance, or hide a position that the player chose. */
static bool covers(const Bookmark *longer, const Bookmark *line)
{
    if (!longer->moves || !line->moves || longer->provenance > line->provenance)
        return false;
    if (line->name)
        return longer->name && is_same(longer, line);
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
    if (!a->name != !b->name)
        return !a->name;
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
    bookmarks->items[end] = bookmark_copy(line);
    return full ? KEEPING_DROPPED_ANOTHER : KEEPING_DONE;
}

void bookmarks_drop(Bookmarks *bookmarks, const Bookmark *bookmark)
{
    for (int i = 0; i < LAST_BOOKMARK; i++) {
        if (is_same(&bookmarks->items[i], bookmark)) {
            remove_item(bookmarks, i);
            return;
        }
    }
}

void bookmarks_rename(Bookmarks *bookmarks, const Bookmark *bookmark)
{
    for (Bookmark *item = bookmarks->items; item < bookmarks->items + LAST_BOOKMARK; item++) {
        if (is_same(item, bookmark)) {
            free(item->name);
            item->name = memory_copy_if_any(bookmark->name);
        }
    }
}
