/* A collection: small records that point into one pool of strings. */
#include "formats/model/collection.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/model/board.h"
#include "formats/model/notes.h"

enum {
    /* Millions of tiny levels cost more in records than in text, so those are bounded as well. */
    HELD_MAX_BYTES = 3 * INPUT_MAX_BYTES,
    SPENT_BY_HOLDING = 16 * INPUT_MAX_BYTES, /* what has been spent once that bound is passed */
    WARNINGS_MAX_BYTES = 16 * 1024,
};

/* Where a string starts in the pool. 0 is the empty string. */
typedef uint32_t PoolOffset;

typedef struct {
    PoolOffset strings; /* rows, title, notes, fault and warning, one after another */
    PoolOffset author, file;
    uint32_t line, fault_line, first_solution;
    LevelLines lines;
    bool packed;
} StoredLevel;

typedef struct {
    PoolOffset title, notes, moves, jump, parts, fault, file;
    uint32_t level, line, cursor;
    FoundBy found_by;
    bool saved_game, reverse, fewest_moves, fewest_pushes, stray, dropped;
} StoredSolution;

typedef struct {
    StoredSolution *items;
    size_t count, capacity;
} StoredSolutions;

struct Collection {
    Text pool, warnings;
    StoredLevel *levels;
    size_t level_count, level_capacity;
    StoredSolutions solutions, bare;
    bool accepts_bare;
    const uint32_t *line_map;
    size_t mapped_lines;
    size_t spent;
    InputLimit limit;
    PoolOffset title, author, notes;
    PoolOffset file, file_author; /* of the file being read */
};

static const char *string_at(const Collection *collection, PoolOffset offset)
{
    return collection->pool.bytes + offset;
}

static const char *string_after(const char *string)
{
    return string + strlen(string) + 1;
}

static PoolOffset append(Collection *collection, const char *string)
{
    const PoolOffset offset = (PoolOffset)collection->pool.length;
    if (string)
        text_add(&collection->pool, string);
    text_add_char(&collection->pool, '\0');
    return offset;
}

static PoolOffset keep(Collection *collection, const char *string)
{
    return string && *string ? append(collection, string) : 0;
}

static PoolOffset keep_file(Collection *collection, const char *file)
{
    if (!file || strcmp(file, string_at(collection, collection->file)) != 0)
        collection->file = keep(collection, file);
    return collection->file;
}

Collection *collection_new(void)
{
    Collection *collection = memory_new(1, sizeof *collection);
    collection->limit = USUAL_INPUT_LIMIT;
    append(collection, "");
    return collection;
}

void collection_free(Collection *collection)
{
    if (!collection)
        return;
    text_free(&collection->pool);
    text_free(&collection->warnings);
    free(collection->levels);
    free(collection->solutions.items);
    free(collection->bare.items);
    free(collection);
}

Heading collection_heading(const Collection *collection)
{
    return (Heading){.title = string_at(collection, collection->title),
                     .author = string_at(collection, collection->author),
                     .notes = string_at(collection, collection->notes)};
}

size_t collection_count(const Collection *collection)
{
    return collection->level_count;
}

Entry collection_entry(const Collection *collection, size_t index)
{
    assert(index < collection->level_count);
    const StoredLevel *level = &collection->levels[index];
    const size_t end =
        index + 1 < collection->level_count ? level[1].first_solution : collection->solutions.count;
    Entry entry = {.rows = string_at(collection, level->strings),
                   .author = string_at(collection, level->author),
                   .file = string_at(collection, level->file),
                   .line = level->line,
                   .packed = level->packed,
                   .fault_line = level->fault_line,
                   .solution_count = end - level->first_solution,
                   .lines = level->lines};
    entry.title = string_after(entry.rows);
    entry.notes = string_after(entry.title);
    const char *fault = string_after(entry.notes);
    entry.fault = *fault ? fault : NULL;
    const char *warning = string_after(fault);
    entry.warning = *warning ? warning : NULL;
    return entry;
}

static Solution unpack_solution(const Collection *collection, const StoredSolution *stored)
{
    return (Solution){.title = string_at(collection, stored->title),
                      .notes = string_at(collection, stored->notes),
                      .moves = string_at(collection, stored->moves),
                      .file = string_at(collection, stored->file),
                      .line = stored->line,
                      .fault = stored->fault ? string_at(collection, stored->fault) : NULL,
                      .saved_game = stored->saved_game,
                      .cursor = stored->cursor,
                      .fewest_moves = stored->fewest_moves,
                      .fewest_pushes = stored->fewest_pushes,
                      .found_by = stored->found_by,
                      .reverse = stored->reverse,
                      .jump = string_at(collection, stored->jump),
                      .parts = string_at(collection, stored->parts),
                      .stray = stored->stray,
                      .nearest = stored->level};
}

Solution collection_solution(const Collection *collection, size_t index, size_t solution)
{
    assert(index < collection->level_count);
    solution += collection->levels[index].first_solution;
    assert(solution < collection->solutions.count);
    return unpack_solution(collection, &collection->solutions.items[solution]);
}

void collection_accept_bare(Collection *collection)
{
    collection->accepts_bare = true;
}

bool collection_accepts_bare(const Collection *collection)
{
    return collection->accepts_bare;
}

size_t collection_bare_count(const Collection *collection)
{
    return collection->bare.count;
}

Solution collection_bare_solution(const Collection *collection, size_t index)
{
    assert(index < collection->bare.count);
    return unpack_solution(collection, &collection->bare.items[index]);
}

void collection_set_limit(Collection *collection, InputLimit limit)
{
    collection->limit = limit;
}

const char *collection_warnings(const Collection *collection)
{
    return text_string(&collection->warnings);
}

Level *entry_level(const Entry *entry, Problem *problem)
{
    if (entry->fault) {
        problem_set(problem, entry->fault_line, "%s", entry->fault);
        return NULL;
    }
    Level *level = board_parse(entry->rows, problem);
    if (!level)
        problem->line = entry->line + (entry->packed ? 0 : problem->line - 1);
    return level;
}

bool entry_is_sound(const Entry *entry)
{
    Problem problem;
    Level *level = entry_level(entry, &problem);
    const bool sound = level && level_enclosed(level);
    level_free(level);
    return sound;
}

void entry_inspect(Entry *entry, const char *file_fault)
{
    Problem problem;
    Level *level = entry_level(entry, &problem);
    const bool sound = level && level_enclosed(level);
    const char *other_game = notes_other_game(entry->notes);
    if (!other_game)
        other_game = file_fault;
    if (!other_game && !sound && board_looks_hexagonal(entry->rows))
        other_game = HEXOBAN_FAULT;
    if (other_game) {
        entry->fault = other_game;
        entry->fault_line = entry->line;
        entry->warning = NULL;
    } else if (level && !sound) {
        entry->warning = "this board is not enclosed: has it lost a row, or leading spaces?";
    }
    level_free(level);
}

void collection_map_lines(Collection *collection, const uint32_t *lines, size_t count)
{
    collection->line_map = lines;
    collection->mapped_lines = count;
}

static uint32_t file_line(const Collection *collection, uint32_t line)
{
    return collection->line_map && line >= 1 && line <= collection->mapped_lines
               ? collection->line_map[line - 1]
               : line;
}

void collection_describe(Collection *collection, const Heading *heading)
{
    collection->file_author = keep(collection, heading->author);
    if (collection->level_count > 0)
        return;
    collection->title = keep(collection, heading->title);
    collection->author = collection->file_author;
    collection->notes = keep(collection, heading->notes);
}

void collection_add(Collection *collection, const Entry *entry)
{
    const bool mapped = collection->line_map != NULL;
    StoredLevel level = {.line = file_line(collection, entry->line),
                         .packed = entry->packed || mapped,
                         .fault_line = file_line(collection, entry->fault_line),
                         .lines = mapped ? (LevelLines){0} : entry->lines,
                         .first_solution = (uint32_t)collection->solutions.count};
    level.file = keep_file(collection, entry->file);
    level.author = keep(collection, entry->author);
    if (!level.author)
        level.author = collection->file_author;
    level.strings = append(collection, entry->rows);
    append(collection, entry->title);
    append(collection, entry->notes);
    append(collection, entry->fault);
    append(collection, entry->warning);
    if (entry->warning)
        collection_warn_at(collection, string_at(collection, level.file), entry->line,
                           entry->warning);
    collection->levels = memory_grow(collection->levels, &collection->level_capacity,
                                     collection->level_count + 1, sizeof level);
    collection->levels[collection->level_count++] = level;
}

static void store_solution(Collection *collection, StoredSolutions *list, size_t level,
                           const Solution *solution)
{
    StoredSolution stored = {.level = (uint32_t)level,
                             .stray = solution->stray,
                             .line = file_line(collection, solution->line),
                             .cursor = (uint32_t)solution->cursor,
                             .found_by = solution->found_by,
                             .saved_game = solution->saved_game,
                             .reverse = solution->reverse,
                             .fewest_moves = solution->fewest_moves,
                             .fewest_pushes = solution->fewest_pushes};
    stored.file = keep_file(collection, solution->file);
    stored.title = keep(collection, solution->title);
    stored.notes = keep(collection, solution->notes);
    stored.moves = keep(collection, solution->moves);
    stored.fault = keep(collection, solution->fault);
    stored.jump = keep(collection, solution->jump);
    stored.parts = keep(collection, solution->parts);
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof stored);
    list->items[list->count++] = stored;
}

void collection_add_solution(Collection *collection, const Solution *solution)
{
    collection_insert_solution(collection, collection->level_count - 1, solution);
}

void collection_add_bare(Collection *collection, const Solution *solution)
{
    store_solution(collection, &collection->bare, solution->nearest, solution);
}

void collection_drop_strays(Collection *collection, size_t first)
{
    StoredSolutions *bare = &collection->bare;
    const size_t end = bare->count;
    bare->count = first;
    for (size_t i = first; i < end; i++)
        if (!bare->items[i].stray)
            bare->items[bare->count++] = bare->items[i];
}

void collection_drop_solution(Collection *collection, size_t index, size_t solution)
{
    collection->solutions.items[collection->levels[index].first_solution + solution].dropped = true;
}

void collection_insert_solution(Collection *collection, size_t index, const Solution *solution)
{
    assert(index < collection->level_count);
    store_solution(collection, &collection->solutions, index, solution);
}

/* A counting sort, which keeps the order of each level's solutions. */
void collection_order_solutions(Collection *collection, size_t first)
{
    StoredSolutions *list = &collection->solutions;
    const size_t start = collection->levels[first].first_solution, count = list->count - start;
    StoredSolution *unordered = memory_new(count, sizeof *unordered);
    size_t *places = memory_new(collection->level_count - first, sizeof *places);
    for (size_t i = 0; i < count; i++) {
        unordered[i] = list->items[start + i];
        places[unordered[i].level - first] += !unordered[i].dropped;
    }
    list->count = start;
    for (size_t i = first; i < collection->level_count; i++) {
        collection->levels[i].first_solution = (uint32_t)list->count;
        list->count += places[i - first];
        places[i - first] = collection->levels[i].first_solution;
    }
    for (size_t i = 0; i < count; i++)
        if (!unordered[i].dropped)
            list->items[places[unordered[i].level - first]++] = unordered[i];
    free(unordered);
    free(places);
}

void collection_warn(Collection *collection, const char *warning)
{
    Text *warnings = &collection->warnings;
    if (warnings->length >= WARNINGS_MAX_BYTES)
        return;
    text_add(warnings, warning);
    text_add(warnings,
             warnings->length + 1 < WARNINGS_MAX_BYTES ? "\n" : " (no more warnings are shown)\n");
}

void collection_warn_at(Collection *collection, const char *file, uint32_t line, const char *what)
{
    Text warning = {0};
    problem_format(&warning, file, file_line(collection, line), what);
    collection_warn(collection, text_string(&warning));
    text_free(&warning);
}

static size_t bytes_held(const Collection *collection)
{
    return collection->pool.length + collection->level_count * sizeof(StoredLevel) +
           (collection->solutions.count + collection->bare.count) * sizeof(StoredSolution);
}

bool collection_spend(Collection *collection, size_t bytes)
{
    collection->spent += bytes;
    if (bytes_held(collection) > HELD_MAX_BYTES) /* it stays so until `spent` is cut back too */
        collection->spent = SPENT_BY_HOLDING;
    return collection->spent <= collection->limit.bytes;
}

InputLimit collection_room(const Collection *collection)
{
    const InputLimit limit = collection->limit;
    return (InputLimit){collection->spent < limit.bytes ? limit.bytes - collection->spent : 0,
                        collection->spent >= SPENT_BY_HOLDING ? INPUT_TOO_MANY : limit.refusal};
}

Extent collection_extent(const Collection *collection)
{
    return (Extent){.levels = collection->level_count,
                    .solutions = collection->solutions.count,
                    .bare = collection->bare.count,
                    .strings = collection->pool.length,
                    .warnings = collection->warnings.length,
                    .spent = collection->spent};
}

void collection_cut(Collection *collection, Extent extent)
{
    collection->level_count = extent.levels;
    collection->solutions.count = extent.solutions;
    collection->bare.count = extent.bare;
    collection->spent = extent.spent;
    text_cut(&collection->pool, extent.strings);
    text_cut(&collection->warnings, extent.warnings);
    collection->file = collection->file_author = 0;
    if (extent.levels == 0)
        collection->title = collection->author = collection->notes = 0;
}
