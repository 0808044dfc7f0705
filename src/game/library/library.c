/* The shelves of levels. */
#include "game/library/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static Shelf *add_shelf(Library *library, ShelfKind kind, const char *name)
{
    Shelf *shelf = &library->shelves[library->count++];
    *shelf = (Shelf){.kind = kind, .name = memory_copy_string(name)};
    return shelf;
}

static void stock(Library *library, Shelf *shelf, Collection *collection)
{
    shelf->collection = collection;
    shelf->index = progress_last_level(library->progress, collection);
}

void library_open(Library *library, Collection *collection, const char *name, Store *store,
                  Progress *progress, int wake_fd)
{
    *library =
        (Library){.packs = packs_find(), .store = store, .progress = progress, .wake_fd = wake_fd};
    const size_t given_and_pasted = 2;
    library->current = library->shelves =
        memory_new(library->packs.count + DIFFICULTIES + given_and_pasted, sizeof(Shelf));
    if (collection)
        stock(library, add_shelf(library, SHELF_GIVEN, name), collection);
    for (size_t i = 0; i < library->packs.count; i++)
        add_shelf(library, SHELF_PACK, library->packs.items[i].name)->pack =
            &library->packs.items[i];
    Text text = {0};
    for (Difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_EXPERT; difficulty++) {
        text_cut(&text, 0);
        text_format(&text, "endless: %s", difficulty_name(difficulty));
        add_shelf(library, SHELF_ENDLESS, text.bytes)->difficulty = difficulty;
    }
    library_load(library, library->current, &text);
    text_free(&text);
}

void library_close(Library *library)
{
    for (size_t i = 0; i < library->count; i++) {
        endless_free(library->shelves[i].endless);
        collection_free(library->shelves[i].collection);
        free(library->shelves[i].name);
    }
    free(library->shelves);
    packs_free(&library->packs);
}

bool library_load(Library *library, Shelf *shelf, Text *error)
{
    if (shelf->collection)
        return true;
    Collection *collection = collection_new();
    if (shelf->kind == SHELF_ENDLESS) {
        shelf->collection = collection;
        shelf->endless = endless_new(shelf->difficulty, library->store, library->wake_fd);
    } else if (pack_load(collection, shelf->pack, NULL, error)) {
        stock(library, shelf, collection);
    } else {
        collection_free(collection);
    }
    return shelf->collection != NULL;
}

const Collection *library_peek(Library *library, Shelf *shelf)
{
    Text error = {0};
    if (shelf->pack && shelf->pack->builtin)
        library_load(library, shelf, &error);
    text_free(&error);
    return shelf->kind == SHELF_ENDLESS ? NULL : shelf->collection;
}

void library_choose(Library *library, Shelf *shelf, size_t index)
{
    if (shelf != library->current && library->current->endless)
        endless_rest(library->current->endless);
    library->current = shelf;
    shelf->index = index;
}

bool library_supply(Library *library)
{
    const Shelf *shelf = library->current;
    if (shelf->endless)
        endless_supply(shelf->endless, shelf->collection, shelf->index + 2);
    return shelf->index < collection_count(shelf->collection);
}

void library_remember(Library *library)
{
    const Shelf *shelf = library->current;
    if (shelf->index >= collection_count(shelf->collection) || shelf->kind == SHELF_PASTED)
        return;
    if (shelf->endless)
        endless_remember(shelf->endless, shelf->index);
    else
        progress_set_last_level(library->progress, shelf->collection, shelf->index);
}

size_t library_paste(Library *library, const char *text, size_t length, Text *error)
{
    Shelf *shelf = &library->shelves[library->count - 1];
    const bool first_paste = shelf->kind != SHELF_PASTED;
    Collection *collection = first_paste ? collection_new() : shelf->collection;
    const size_t before = collection_count(collection);
    if (read_levels(collection, "paste", text, length, NULL, error) != READ_OK) {
        if (first_paste)
            collection_free(collection);
        return 0;
    }
    if (first_paste)
        shelf = add_shelf(library, SHELF_PASTED, "pasted levels");
    shelf->collection = collection;
    library_choose(library, shelf, before);
    return collection_count(collection) - before;
}
