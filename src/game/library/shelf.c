/* Reading a shelf's levels, and reading them again. */
#include "game/library/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "store/disk/hash.h"

void shelf_free(Shelf *shelf)
{
    endless_free(shelf->endless);
    collection_free(shelf->collection);
    packs_free(&shelf->sources);
    free(shelf->name);
    free(shelf);
}

uint64_t shelf_stamp(const Shelf *shelf)
{
    uint64_t stamp = HASH_START;
    for (size_t i = 0; i < shelf->sources.count; i++)
        stamp = hash_number(stamp, pack_stamp(&shelf->sources.items[i]));
    return stamp;
}

Collection *shelf_read(Shelf *shelf, Text *error)
{
    shelf->stamp = shelf_stamp(shelf);
    Collection *collection = collection_new();
    for (size_t i = 0; i < shelf->sources.count; i++) {
        if (!pack_load(collection, &shelf->sources.items[i], &shelf->options, error)) {
            collection_free(collection);
            return NULL;
        }
    }
    return collection;
}

static size_t distance(size_t a, size_t b)
{
    return a > b ? a - b : b - a;
}

/* Where a level has got to in an edited collection: the nearest with its board, or else the nearest
 * with its title, or else the one with its number. */
static size_t find_again(const Collection *collection, const Entry *old, size_t old_index)
{
    const size_t count = collection_count(collection);
    size_t best = old_index < count ? old_index : count - 1;
    int best_likeness = 0;
    for (size_t i = 0; i < count; i++) {
        const Entry entry = collection_entry(collection, i);
        const bool same_title = *old->title && strcmp(entry.title, old->title) == 0 &&
                                strcmp(entry.file, old->file) == 0;
        const int likeness = 2 * (strcmp(entry.rows, old->rows) == 0) + same_title;
        if (likeness > best_likeness ||
            (likeness == best_likeness && distance(i, old_index) < distance(best, old_index))) {
            best = i;
            best_likeness = likeness;
        }
    }
    return best;
}

static void explain_unsound(const Entry *entry, Text *error)
{
    Problem problem;
    Level *level = entry_level(entry, &problem);
    if (level)
        problem_set(&problem, entry->line, "the walls do not enclose the player");
    problem_format(error, entry->file, problem.line, problem.cause);
    level_free(level);
}

bool shelf_reload(Shelf *shelf, Text *error)
{
    Collection *collection = shelf_read(shelf, error);
    if (!collection)
        return false;
    const Entry old = collection_entry(shelf->collection, shelf->index);
    const size_t index = find_again(collection, &old, shelf->index);
    const Entry entry = collection_entry(collection, index);
    if (entry_is_sound(&old) && !entry_is_sound(&entry)) {
        explain_unsound(&entry, error);
        collection_free(collection);
        return false;
    }
    shelf_replace(shelf, collection, index);
    return true;
}

void shelf_replace(Shelf *shelf, Collection *collection, size_t index)
{
    collection_free(shelf->collection);
    shelf->collection = collection;
    shelf->index = index;
    shelf->revision++;
}

bool shelf_is_all_built_in(const Shelf *shelf)
{
    for (size_t i = 0; i < shelf->sources.count; i++)
        if (shelf->sources.items[i].builtin != builtin_packs + i)
            return false;
    return shelf->sources.count == builtin_pack_count;
}
