/* Listing and searching a collection. */
#include "game/library/catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "game/library/query.h"

/* More than any window has rows, so a frame that shows nothing new reads no file. */
enum { CACHED = 512 };

struct Catalogue {
    const Collection *collection;
    Progress *progress;
    size_t *levels; /* by row */
    size_t rows;
    struct {
        size_t number; /* of the level, from 1; 0 while unused */
        LevelResults results;
    } cache[CACHED];
};

Catalogue *catalogue_new(const Collection *collection, Progress *progress)
{
    Catalogue *catalogue = memory_new(1, sizeof *catalogue);
    catalogue->collection = collection;
    catalogue->progress = progress;
    catalogue->levels = memory_new(collection_count(collection) + 1, sizeof *catalogue->levels);
    catalogue_search(catalogue, "", (Arrangement){0});
    return catalogue;
}

void catalogue_free(Catalogue *catalogue)
{
    if (catalogue)
        free(catalogue->levels);
    free(catalogue);
}

static ListKey key_of(const Catalogue *catalogue, size_t level)
{
    const Entry entry = collection_entry(catalogue->collection, level);
    const Mark mark = progress_mark(catalogue->progress, entry.rows);
    ListKey key = {level, catalogue_title(catalogue->collection, level),
                   .done = mark >= MARK_SOLVED_AIDED ? 1
                           : mark == MARK_STARTED    ? 0.5
                                                     : 0};
    for (const char *at = entry.rows; *at; at++)
        key.size += *at == '$' || *at == '*';
    return key;
}

static void arrange(Catalogue *catalogue, Arrangement arrangement)
{
    ListKey *keys = memory_new(catalogue->rows, sizeof *keys);
    for (size_t row = 0; row < catalogue->rows; row++)
        keys[row] = key_of(catalogue, catalogue->levels[row]);
    catalogue->rows = arrangement_apply(arrangement, keys, catalogue->rows);
    for (size_t row = 0; row < catalogue->rows; row++)
        catalogue->levels[row] = keys[row].index;
    free(keys);
}

void catalogue_search(Catalogue *catalogue, const char *words, Arrangement arrangement)
{
    Query query = query_new(words);
    Text text = {0};
    catalogue->rows = 0;
    for (size_t level = 0; level < collection_count(catalogue->collection); level++) {
        if (*words) {
            const Entry entry = collection_entry(catalogue->collection, level);
            text_cut(&text, 0);
            query_fold(&text, entry.title);
            text_add_char(&text, ' ');
            query_fold(&text, entry.author);
        }
        if (query_matches(&query, text_string(&text), ""))
            catalogue->levels[catalogue->rows++] = level;
    }
    if (!arrangement_is_plain(arrangement))
        arrange(catalogue, arrangement);
    query_free(&query);
    text_free(&text);
}

size_t catalogue_rows(const Catalogue *catalogue)
{
    return catalogue->rows;
}

size_t catalogue_level(const Catalogue *catalogue, size_t row)
{
    return catalogue->levels[row];
}

size_t catalogue_row(const Catalogue *catalogue, size_t level)
{
    size_t found = catalogue->rows > 0 ? catalogue->rows - 1 : 0, next = SIZE_MAX;
    for (size_t row = 0; row < catalogue->rows; row++) {
        if (catalogue->levels[row] >= level && catalogue->levels[row] < next) {
            next = catalogue->levels[row];
            found = row;
        }
    }
    return found;
}

/* Only an unaided solution earns the mark for par. */
static void add_results(LevelResults *results, const Record *record)
{
    const SavedSolution *by_moves = &record->overall.by_moves,
                        *by_pushes = &record->overall.by_pushes;
    results->best = by_moves->score;
    results->best_by_pushes = by_pushes->score;
    results->best_from = by_moves->provenance;
    results->pushes_from = by_pushes->provenance;
    if (!record->unaided.by_moves.moves) {
        results->grade = results->mark == MARK_SOLVED ? GRADE_IMPORTED : GRADE_AIDED;
        return;
    }
    results->unaided_moves = record->unaided.by_moves.score.moves;
    results->grade = results->unaided_moves <= results->par.moves ? GRADE_PAR : GRADE_SOLVED;
}

static LevelResults look_up(const Catalogue *catalogue, size_t index)
{
    const Entry entry = collection_entry(catalogue->collection, index);
    Problem problem;
    Level *level = entry_level(&entry, &problem);
    if (!level)
        return (LevelResults){.grade = GRADE_UNPLAYABLE};
    LevelResults results = {.playable = true,
                            .width = level->width,
                            .height = level->height,
                            .crates = level->crate_count,
                            .mark = progress_mark(catalogue->progress, entry.rows)};
    Par par;
    if (solution_par(catalogue->collection, index, level, &par) > 0) {
        results.par = par.by_moves;
        results.par_by_pushes = par.by_pushes;
    }
    results.grade = results.mark == MARK_STARTED ? GRADE_STARTED : GRADE_UNTOUCHED;
    if (results.mark >= MARK_SOLVED_AIDED) {
        Record record = progress_load(catalogue->progress, level);
        add_results(&results, &record);
        record_free(&record);
    }
    level_free(level);
    return results;
}

LevelResults catalogue_results(Catalogue *catalogue, size_t level)
{
    if (catalogue->cache[level % CACHED].number != level + 1) {
        catalogue->cache[level % CACHED].number = level + 1;
        catalogue->cache[level % CACHED].results = look_up(catalogue, level);
    }
    return catalogue->cache[level % CACHED].results;
}

Phrase catalogue_grade_words(Grade grade)
{
    static const Phrase phrases[GRADE_COUNT] = {
        [GRADE_STARTED] = SAY_GRADE_STARTED,   [GRADE_AIDED] = SAY_GRADE_AIDED,
        [GRADE_IMPORTED] = SAY_GRADE_IMPORTED, [GRADE_SOLVED] = SAY_GRADE_SOLVED,
        [GRADE_PAR] = SAY_GRADE_PAR,           [GRADE_UNPLAYABLE] = SAY_GRADE_UNPLAYABLE};
    return phrases[grade];
}

Message catalogue_size_words(const LevelResults *results)
{
    return message_if(results->playable,
                      SAY_LEVEL_SIZE(results->width, results->height, results->crates));
}

static Message say_by_pushes(Score by_moves, Score by_pushes, Phrase source)
{
    return message_if(by_pushes.pushes < by_moves.pushes,
                      SAY_RESULT_BY_PUSHES(by_pushes.moves, by_pushes.pushes, source));
}

Message catalogue_par_words(Score by_moves, Score by_pushes)
{
    return message_if(by_moves.moves > 0,
                      SAY_LEVEL_PAR(by_moves.moves, by_moves.pushes,
                                    say_by_pushes(by_moves, by_pushes, SAY_NOTHING)));
}

Message catalogue_best_words(const LevelResults *results)
{
    static const Phrase sources[] = {[PROVENANCE_UNAIDED] = SAY_NOTHING,
                                     [PROVENANCE_IMPORTED] = SAY_RESULT_IMPORTED,
                                     [PROVENANCE_AIDED] = SAY_RESULT_AIDED};
    const bool longer_unaided = results->unaided_moves > results->best.moves;
    return message_if(
        results->best.moves > 0,
        SAY_LEVEL_BEST(
            results->best.moves, results->best.pushes, sources[results->best_from],
            say_by_pushes(results->best, results->best_by_pushes, sources[results->pushes_from]),
            message_if(longer_unaided, SAY_RESULT_UNAIDED(results->unaided_moves))));
}

const char *catalogue_title(const Collection *collection, size_t level)
{
    const char *title = collection_entry(collection, level).title, *number = title;
    uint32_t named;
    scan_take(&number, "Level ");
    return scan_count(number, UINT32_MAX, &named) && named == level + 1 ? "" : title;
}

size_t catalogue_solved(const Collection *collection, Progress *progress)
{
    size_t solved = 0;
    for (size_t level = 0; level < collection_count(collection); level++)
        solved +=
            progress_mark(progress, collection_entry(collection, level).rows) >= MARK_SOLVED_AIDED;
    return solved;
}
