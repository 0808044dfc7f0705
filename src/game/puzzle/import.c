/* Importing solutions and saved games. */
#include "game/puzzle/import.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/text/strays.h"
#include "game/puzzle/import_games.h"
#include "game/puzzle/titles.h"
#include "store/records/record_solutions.h"

struct Importer {
    Progress *progress;
    const Collection *collection;
};

/* One solution or saved game on its way into a record. */
typedef struct {
    Solution given;
    ImportOutcome *outcome;
    SavedSolution solution; /* its moves are NULL unless it solves the level */
    bool wanted;            /* it is better than what the record had before, and is no repeat */
} ImportItem;

const char *import_result_name(ImportResult result)
{
    static const char *const names[] = {[IMPORT_NEW] = "new",
                                        [IMPORT_BETTER] = "better",
                                        [IMPORT_KEPT] = "kept",
                                        [IMPORT_INVALID] = "invalid"};
    return names[result];
}

Importer *import_begin(Progress *progress, const Collection *collection)
{
    Importer *importer = memory_new(1, sizeof *importer);
    *importer = (Importer){.progress = progress, .collection = collection};
    store_set_bulk(progress_store(progress), true);
    return importer;
}

void import_end(Importer *importer)
{
    store_set_bulk(progress_store(importer->progress), false);
    free(importer);
}

/* An item starts out invalid. */
static ImportItem begin_item(Solution given, ImportOutcome *outcome)
{
    *outcome = (ImportOutcome){
        .result = IMPORT_INVALID,
        .provenance = given.found_by == FOUND_BY_PLAYER ? PROVENANCE_IMPORTED : PROVENANCE_AIDED,
        .saved_game = given.saved_game,
    };
    return (ImportItem){.given = given, .outcome = outcome};
}

/* Says how each solution compares with those before it, on a list of its own. Returns that list,
 * which ends up with the bests of all. */
static Record judge_solutions(const Record *record, ImportItem *items, size_t count)
{
    Record all = {0};
    for (size_t i = 0; i < record->solution_count; i++)
        solutions_insert(&all, &record->solutions[i]);
    for (ImportItem *item = items; item < items + count; item++) {
        if (!item->solution.moves)
            continue;
        item->wanted = item->wanted && !solutions_has(&all, &item->solution);
        item->outcome->result = !item->wanted || !solutions_improved_by(&all, &item->solution)
                                    ? IMPORT_KEPT
                                : all.solution_count > 0 ? IMPORT_BETTER
                                                         : IMPORT_NEW;
        if (item->wanted)
            solutions_insert(&all, &item->solution);
    }
    return all;
}

/* The new bests are stored whatever they displace. The others get the room that is left. */
static void add_solutions(Record *record, ImportItem *items, size_t count)
{
    Record all = judge_solutions(record, items, count);
    size_t promised = solutions_count_own(record);
    for (const ImportItem *item = items; item < items + count; item++)
        promised += item->wanted && solutions_has_as_best(&all, &item->solution);
    for (const ImportItem *item = items; item < items + count; item++) {
        if (!item->wanted ||
            (!solutions_has_as_best(&all, &item->solution) && promised++ >= RECORD_SOLUTIONS))
            continue;
        item->outcome->displaced = solutions_count_own(record) == RECORD_SOLUTIONS;
        record_import_solution(record, &item->solution);
    }
    record_free(&all);
}

/* A saved game whose moves win is taken as a solution. */
static void replay_item(ImportItem *item, const Level *level, const Record *record)
{
    ImportOutcome *outcome = item->outcome;
    Text played = {0};
    if (!item->given.reverse &&
        solution_check(&item->given, level, &outcome->score, &outcome->problem, &played)) {
        outcome->saved_game = false;
        item->solution = (SavedSolution){text_release(&played), outcome->score, outcome->provenance,
                                         .name = titles_name_of(&item->given),
                                         .date = titles_date_of(&item->given)};
        item->wanted = solutions_improved_by(record, &item->solution);
    }
    text_free(&played);
}

/* A solution that came without its name and date before gets them now. */
static void add_names(Record *record, const ImportItem *item)
{
    const SavedSolution *given = &item->solution;
    for (size_t i = 0; (given->name || given->date) && i < record->solution_count; i++) {
        const SavedSolution *listed = &record->solutions[i];
        if (!listed->name && !listed->date && !listed->carried &&
            strcmp(listed->moves, given->moves) == 0) {
            record_import_solution(record, given);
            return;
        }
    }
}

static bool import_items(const Importer *importer, size_t index, const Level *level,
                         ImportItem *items, size_t count)
{
    Progress *progress = importer->progress;
    Record record = progress_load(progress, level);
    for (size_t i = 0; i < count; i++)
        replay_item(&items[i], level, &record);
    add_solutions(&record, items, count);
    for (size_t i = 0; i < count; i++)
        add_names(&record, &items[i]);
    bool changed = record.change_count > 0;
    for (ImportItem *item = items; item < items + count; item++) {
        ImportOutcome *outcome = item->outcome;
        if (item->solution.moves) {
            outcome->stored = solutions_has(&record, &item->solution);
            if (item->given.saved_game &&
                item->given.cursor < outcome->score.moves) /* it was won, and then undone */
                changed |=
                    import_game(&record, level, &item->given,
                                &(ImportOutcome){.provenance = outcome->provenance}) == IMPORT_NEW;
        } else if (item->given.saved_game) {
            outcome->result = import_game(&record, level, &item->given, outcome);
            outcome->stored = outcome->result != IMPORT_INVALID;
            changed |= outcome->result == IMPORT_NEW;
        }
        saved_solution_free(&item->solution);
    }
    if (changed)
        titles_note_level(&record, importer->collection, index);
    const bool saved = !changed || progress_save(progress, level, &record);
    record_free(&record);
    return saved;
}

/* `cratecrawl generate` gives its solution a bare title, and names itself only in the level's
 * notes. An export of that level keeps the notes, but adds a score to each title. */
static bool is_generators_own(const Entry *entry, const Solution *solution)
{
    return strstr(entry->notes, "Made by: cratecrawl generate") &&
           strcmp(solution->title, "Solution") == 0;
}

bool import_level(Importer *importer, size_t index, ImportOutcome *outcomes)
{
    const Entry entry = collection_entry(importer->collection, index);
    const size_t count = entry.solution_count;
    if (count == 0)
        return true;
    Problem problem;
    Level *level = entry_level(&entry, &problem);
    ImportItem *items = memory_new(count, sizeof *items);
    for (size_t i = 0; i < count; i++) {
        Solution given = collection_solution(importer->collection, index, i);
        if (is_generators_own(&entry, &given))
            given.found_by = FOUND_BY_PROGRAM;
        items[i] = begin_item(given, &outcomes[i]);
        if (!level)
            outcomes[i].problem = problem;
    }
    const bool saved = !level || import_items(importer, index, level, items, count);
    free(items);
    level_free(level);
    return saved;
}

bool import_wants_match(const Solution *bare, const Match *match)
{
    return match->level != NO_LEVEL || !bare->stray || !strays_could_be_word(match->moves);
}

bool import_match(Importer *importer, const Solution *bare, const Match *match,
                  ImportOutcome *outcome)
{
    Solution given = *bare;
    given.moves = match->moves;
    given.line = match->line;
    given.cursor = strlen(match->moves);
    ImportItem item = begin_item(given, outcome);
    if (match->level == NO_LEVEL) {
        problem_set(&outcome->problem, match->line, "%s",
                    bare->fault ? bare->fault : "the moves solve none of the levels given");
        return true;
    }
    item.given.fault = NULL;
    const Entry entry = collection_entry(importer->collection, match->level);
    Level *level = entry_level(&entry, &outcome->problem);
    const bool saved = import_items(importer, match->level, level, &item, 1);
    level_free(level);
    return saved;
}
