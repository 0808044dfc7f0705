/* Opening shelves, and keeping the current one up to date. */
#include "game/library/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "game/library/last_played.h"
#include "store/disk/disk.h"
#include "store/packs/source.h"

static Shelf *add_shelf(Library *library, ShelfKind kind, const char *name)
{
    Shelf *shelf = memory_new(1, sizeof *shelf);
    *shelf = (Shelf){
        .kind = kind, .name = memory_copy_string(name), .options.encoding = library->encoding};
    library->shelves =
        memory_grow(library->shelves, &library->capacity, library->count + 1, sizeof(Shelf *));
    return library->shelves[library->count++] = shelf;
}

static void stock(Library *library, Shelf *shelf, Collection *collection)
{
    shelf->collection = collection;
    shelf->index = progress_last_level(library->progress, collection);
}

void library_open(Library *library, Collection *collection, const char *name, Store *store,
                  Progress *progress, int wake_fd)
{
    static const Policy unrestricted = {0};
    *library = (Library){
        .store = store, .progress = progress, .policy = &unrestricted, .wake_fd = wake_fd};
    library->resumes = !collection;
    library->current =
        collection ? add_shelf(library, SHELF_PIPED, name) : library_built_in_shelf(library);
    library->current->listed = true;
    if (collection)
        stock(library, library->current, collection);
}

void library_configure(Library *library, const Policy *policy, const Encoding *encoding)
{
    library->encoding = *encoding;
    library->policy = policy;
}

void library_set_sources(Library *library, Packs sources, const ReadOptions *options)
{
    Shelf *shelf = library->current;
    shelf->kind = SHELF_PACKS;
    shelf->sources = sources;
    shelf->options = *options;
    shelf->has_own_options =
        options->legend.count > 0 || strcmp(options->encoding.name, library->encoding.name) != 0;
    shelf->stamp = shelf_stamp(shelf);
}

void library_close(Library *library)
{
    watch_free(library->watch);
    for (size_t i = 0; i < library->count; i++)
        shelf_free(library->shelves[i]);
    free(library->shelves);
    pack_free(&library->place.folder);
    text_free(&library->place.search);
    messages_free(&library->news);
}

/* Finding shelves */

Shelf *library_pack_shelf(Library *library, const Pack *pack)
{
    Shelf *found = NULL;
    for (size_t i = 0; i < library->count; i++) {
        Shelf *shelf = library->shelves[i];
        if (!found && shelf->sources.count == 1 && pack_same(shelf->sources.items, pack)) {
            found = shelf;
        } else if (shelf->kind == SHELF_PACKS && !shelf->listed && shelf != library->current &&
                   shelf != library->played) {
            collection_free(shelf->collection);
            shelf->collection = NULL;
        }
    }
    if (!found) {
        found = add_shelf(library, SHELF_PACKS, pack->name);
        packs_add(&found->sources, pack_copy(pack));
    }
    return found;
}

Shelf *library_endless_shelf(Library *library, LevelStyle style, Difficulty difficulty)
{
    for (size_t i = 0; i < library->count; i++) {
        Shelf *shelf = library->shelves[i];
        if (shelf->kind == SHELF_ENDLESS && shelf->style == style &&
            shelf->difficulty == difficulty)
            return shelf;
    }
    Text name = {0};
    words_add(&name, SAY_ENDLESS_NAME(difficulty_name(difficulty), style_name(style)), NULL);
    Shelf *shelf = add_shelf(library, SHELF_ENDLESS, name.bytes);
    text_free(&name);
    shelf->style = style;
    shelf->difficulty = difficulty;
    return shelf;
}

Shelf *library_built_in_shelf(Library *library)
{
    for (size_t i = 0; i < library->count; i++)
        if (shelf_is_all_built_in(library->shelves[i]))
            return library->shelves[i];
    Shelf *shelf = add_shelf(library, SHELF_PACKS, ALL_BUILT_IN_NAME);
    for (size_t i = 0; i < builtin_pack_count; i++)
        packs_add(&shelf->sources, pack_built_in(i));
    return shelf;
}

/* Loading them */

void library_hide_path(const Library *library, const Pack *pack, Text *error)
{
    if (!library->policy->hides_paths || !pack->path)
        return;
    size_t length = pack->archive_length > 0 ? pack->archive_length : strlen(pack->path);
    while (length > 0 && pack->path[length - 1] != '/')
        length--;
    Text folder = {0}, rest = {0};
    unicode_add_clean(&folder, pack->path, length);
    const bool starts_with_it =
        strncmp(text_string(error), text_string(&folder), folder.length) == 0;
    text_add(&rest, starts_with_it ? text_string(error) + folder.length : pack->name);
    text_free(&folder);
    text_free(error);
    *error = rest;
}

bool library_load(Library *library, Shelf *shelf, Text *error)
{
    if (shelf->collection)
        return true;
    if (shelf->kind == SHELF_ENDLESS) {
        shelf->collection = collection_new();
        shelf->endless = endless_new(shelf->style, shelf->difficulty, library->store,
                                     library->policy, library->wake_fd);
        return true;
    }
    Text reason = {0};
    Collection *collection = shelf_read(shelf, &reason);
    if (collection) {
        stock(library, shelf, collection);
    } else {
        library_hide_path(library, shelf->sources.items, &reason);
        text_add(error, text_string(&reason));
    }
    text_free(&reason);
    return collection != NULL;
}

static bool same_sources(const Packs *a, const Packs *b)
{
    size_t same = 0;
    while (same < a->count && same < b->count && pack_same(&a->items[same], &b->items[same]))
        same++;
    return same == a->count && same == b->count;
}

Shelf *library_recall(Library *library, char *line)
{
    Shelf last = {0};
    if (!line || !last_played_read(line, &last))
        return library_built_in_shelf(library);
    if (last.kind == SHELF_ENDLESS)
        return library_endless_shelf(library, last.style, last.difficulty);
    Shelf *shelf = NULL;
    for (size_t i = 0; i < library->count && !shelf; i++)
        if (same_sources(&library->shelves[i]->sources, &last.sources))
            shelf = library->shelves[i];
    if (shelf) {
        packs_free(&last.sources);
    } else {
        shelf = add_shelf(library, SHELF_PACKS, last.name);
        shelf->sources = last.sources;
    }
    free(last.name);
    return shelf;
}

static Shelf *recall_shelf(Library *library)
{
    char *line = last_played_line(library->store);
    Shelf *shelf = library_recall(library, line);
    free(line);
    shelf->listed = shelf->kind == SHELF_PACKS;
    return shelf;
}

Shelf *library_current(Library *library)
{
    Shelf *shelf = library->resumes ? recall_shelf(library) : library->current;
    library->resumes = false;
    Text error = {0};
    if (!library_load(library, shelf, &error)) {
        messages_say(&library->news, SAY_CANNOT_REOPEN(text_string(&error)));
        shelf->listed = false;
        shelf = library_built_in_shelf(library);
        library_load(library, shelf, &error);
    }
    text_free(&error);
    return library->current = shelf;
}

Choice library_choose_run(Library *library, const RunKind *kind)
{
    library->run_kind = kind;
    library->run_is_daily = false;
    return CHOICE_RUN;
}

Choice library_choose_daily(Library *library, const RunKind *kind)
{
    library->run_kind = kind;
    library->run_is_daily = true;
    return CHOICE_RUN;
}

void library_choose(Library *library, Shelf *shelf, size_t index)
{
    if (shelf != library->current && library->played == library->current)
        library_remember(library);
    if (shelf != library->current && library->current->endless)
        endless_rest(library->current->endless);
    library->resumes = false;
    library->current = shelf;
    shelf->index = index;
}

/* Following a file as it changes */

/* The file on disk that holds the current level, for the caller to free; or NULL. */
static char *file_to_watch(const Library *library)
{
    const Shelf *shelf = library->current;
    bool on_disk = false;
    for (size_t i = 0; i < shelf->sources.count; i++)
        on_disk |= shelf->sources.items[i].path != NULL;
    if (!on_disk || library->policy->hides_paths)
        return NULL;
    Pack pack = pack_at(collection_entry(shelf->collection, shelf->index).file, false);
    char *path = memory_copy_bytes(pack.path, pack.archive_length > 0 ? pack.archive_length
                                                                      : strlen(pack.path));
    pack_free(&pack);
    return path;
}

/* The watch is set before the files are looked at, so that no change can fall between the two. */
static void follow_file(Library *library)
{
    Shelf *shelf = library->current;
    const bool fired = library->watch && watch_fired(library->watch);
    if (!fired && library->played == shelf && library->played_index == shelf->index)
        return;
    char *path = file_to_watch(library);
    if (fired || !path || !library->watch || strcmp(path, watch_path(library->watch)) != 0) {
        watch_free(library->watch);
        library->watch = path ? watch_new(path, library->wake_fd) : NULL;
    }
    Text error = {0};
    if (path && shelf_stamp(shelf) != shelf->stamp && !shelf_reload(shelf, &error))
        messages_say(&library->news, SAY_CHANGE_REFUSED(text_string(&error)));
    text_free(&error);
    free(path);
}

bool library_supply(Library *library)
{
    const Shelf *shelf = library_current(library);
    const size_t index = shelf->index;
    if (shelf->endless)
        endless_supply(shelf->endless, shelf->collection, index + 2);
    follow_file(library);
    library->played = shelf;
    library->played_index = index;
    return shelf->index < collection_count(shelf->collection);
}

void library_tell_news(Library *library, Outcome *outcome)
{
    messages_take(&outcome->said, &library->news);
}

void library_remember(Library *library)
{
    const Shelf *shelf = library_current(library);
    if (shelf->index >= collection_count(shelf->collection) || shelf->kind == SHELF_PASTED)
        return;
    if (shelf->endless)
        endless_remember(shelf->endless, shelf->index);
    else
        progress_set_last_level(library->progress, shelf->collection, shelf->index);
    last_played_save(library->store, library->policy, shelf);
}

/* Levels that arrive during the game */

size_t library_paste(Library *library, const char *text, size_t length, Text *error)
{
    Shelf *shelf = NULL;
    for (size_t i = 0; i < library->count; i++)
        if (library->shelves[i]->kind == SHELF_PASTED && library->shelves[i]->listed)
            shelf = library->shelves[i];
    Collection *collection = shelf ? shelf->collection : collection_new();
    collection_set_limit(collection, policy_input_limit(library->policy));
    const size_t before = collection_count(collection);
    if (read_levels(collection, "paste", text, length, NULL, error) != READ_OK) {
        if (!shelf)
            collection_free(collection);
        return 0;
    }
    if (!shelf)
        shelf = add_shelf(library, SHELF_PASTED, words_plain(SAY_PASTED_NAME));
    shelf->collection = collection;
    shelf->listed = true;
    library_choose(library, shelf, before);
    return collection_count(collection) - before;
}

const char *library_level_path(Library *library)
{
    const Shelf *shelf = library_current(library);
    char *watched = file_to_watch(library);
    const char *file = watched ? collection_entry(shelf->collection, shelf->index).file : NULL;
    free(watched);
    return file && disk_is_file(file) ? file : NULL;
}

/* The index of the first level that came from this file, or the collection's size if none did. */
static size_t first_level_of(const Collection *collection, const char *path)
{
    const uint64_t stamp = disk_stamp(path);
    const char *other = "";
    size_t index = 0;
    for (; index < collection_count(collection); index++) {
        const char *file = collection_entry(collection, index).file;
        if (strcmp(file, other) != 0 && disk_stamp(file) == stamp)
            break;
        other = file;
    }
    return index;
}

bool library_open_source(Library *library, const char *source, Text *error)
{
    Pack pack;
    if (!source_find(source, &pack)) {
        source_say_not_found(source, error);
        return false;
    }
    Shelf *shelf = library_pack_shelf(library, &pack);
    pack_free(&pack);
    if (!library_load(library, shelf, error))
        return false;
    shelf->listed = true;
    library_choose(library, shelf, shelf->index);
    return true;
}

bool library_open_file(Library *library, const char *path, size_t index)
{
    Shelf *shelf = library->current;
    if (!disk_is_file(path))
        return false;
    if (shelf->kind != SHELF_PACKS || !shelf->collection ||
        first_level_of(shelf->collection, path) == collection_count(shelf->collection)) {
        Pack pack = pack_at(path, false);
        shelf = library_pack_shelf(library, &pack);
        pack_free(&pack);
    }
    Text unheard = {0};
    Collection *collection = shelf_read(shelf, &unheard);
    text_free(&unheard);
    index += collection ? first_level_of(collection, path) : 0;
    if (!collection || index >= collection_count(collection)) {
        collection_free(collection);
        return false;
    }
    shelf_replace(shelf, collection, index);
    shelf->listed = true;
    library_choose(library, shelf, index);
    return true;
}
