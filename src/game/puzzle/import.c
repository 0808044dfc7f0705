/* Importing solutions and saved games. */
#include "game/puzzle/import.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rules/reverse.h"
#include "store/record_solutions.h"

/* A level that bare moves are tried on. */
typedef struct {
    Level *level; /* NULL if it is unplayable */
    void *start;  /* the bytes in use of its starting position */
} ImportCandidate;

struct Importer {
    Progress *progress;
    const Collection *collection;
    ImportCandidate *candidates; /* one for each level, or NULL until bare moves are imported */
};

/* One solution or saved game on its way into a record. */
typedef struct {
    Solution given;
    ImportOutcome *outcome;
    SavedSolution solution; /* its moves are NULL unless it solves the level */
    bool wanted;            /* it is better than what the record had before */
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
    for (size_t i = 0; importer->candidates && i < collection_count(importer->collection); i++) {
        level_free(importer->candidates[i].level);
        free(importer->candidates[i].start);
    }
    free(importer->candidates);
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

static ImportResult add_solution(Record *record, const ImportItem *item)
{
    if (!item->wanted)
        return IMPORT_KEPT;
    ImportResult result = IMPORT_NEW;
    if (record->solution_count > 0)
        result = solutions_improved_by(record, &item->solution) ? IMPORT_BETTER : IMPORT_KEPT;
    record_import_solution(record, &item->solution);
    return result;
}

/* A saved game becomes the game in progress if there is none, and otherwise a kept line. It never
 * takes the place of an older line. */
static ImportResult add_game(Record *record, const Bookmark *line, const ImportItem *item)
{
    const Bookmark game = record_game_line(record, BOOKMARK_IMPORTED);
    const bool within_game = strncmp(game.moves, line->moves, strlen(line->moves)) == 0;
    free(game.moves);
    if (within_game || bookmarks_cover(&record->bookmarks, line))
        return IMPORT_KEPT;
    if (!record->moves) {
        record->moves = memory_copy_string(line->moves);
        record->cursor = line->cursor;
        record->milliseconds = 0;
        record->provenance = provenance_worse(record->provenance, line->provenance);
        return IMPORT_NEW;
    }
    if (bookmarks_full(&record->bookmarks)) {
        problem_set(&item->outcome->problem, item->given.line,
                    "the level already has the limit of %d kept lines", RECORD_KEPT_LINES);
        return IMPORT_INVALID;
    }
    Bookmark kept = *line;
    if (kept.cursor == 0)
        kept.cursor = strlen(kept.moves);
    record_keep_line(record, &kept);
    return IMPORT_NEW;
}

static ImportResult import_game(Record *record, const Level *level, const ImportItem *item)
{
    const Solution *given = &item->given;
    ImportOutcome *outcome = item->outcome;
    Text played = {0};
    solution_check(given, level, &outcome->score, &outcome->problem, &played);
    const size_t length = played.length;
    const Bookmark line = {text_release(&played), given->cursor < length ? given->cursor : length,
                           outcome->provenance, BOOKMARK_IMPORTED};
    const bool replays = !given->fault && length == strlen(given->moves);
    const ImportResult result = replays ? add_game(record, &line, item) : IMPORT_INVALID;
    free(line.moves);
    return result;
}

/* The jump may pass through walls, as other programs allow, so only where it ends matters. */
static bool replays_in_reverse(const Level *forward, const Solution *given, ImportOutcome *outcome)
{
    if (given->fault)
        return problem_set(&outcome->problem, given->line, "%s", given->fault);
    Level *level = reverse_level(forward);
    Position position;
    position_start(&position, level);
    const char *jump = given->jump ? given->jump : "", *moves = given->moves;
    Move move;
    for (; position.player != NO_SQUARE && move_from_letter(*jump, &move); jump++)
        position.player = level_neighbour(level, position.player, move);
    const bool landed = level_has(level, position.player, TILE_FLOOR);
    while (landed && reverse_from_letter(*moves, &move) &&
           move_apply(&position, level, reverse_rules(), move))
        moves++;
    level_free(level);
    outcome->score = (Score){position.moves, position.pushes};
    if (!landed)
        return problem_set(&outcome->problem, given->line, "the jump does not end on the floor");
    return !*moves || problem_set(&outcome->problem, given->line,
                                  "move %" PRIu32 " (%c) cannot be played in reverse",
                                  position.moves + 1, *moves);
}

/* A record holds one reverse game, and an import never replaces it. */
static ImportResult import_reverse_game(Record *record, const Level *level, const ImportItem *item)
{
    const Solution *given = &item->given;
    if (!replays_in_reverse(level, given, item->outcome))
        return IMPORT_INVALID;
    if (record->reverse.line)
        return IMPORT_KEPT;
    const size_t length = strlen(given->moves);
    Text line = {0};
    text_format(&line, "[%s]%s", given->jump ? given->jump : "", given->moves);
    record_set_reverse(record, line.bytes, given->cursor < length ? given->cursor : length);
    record->reverse.provenance = provenance_worse(record->provenance, item->outcome->provenance);
    text_free(&line);
    return IMPORT_NEW;
}

/* A saved game whose moves win is taken as a solution. */
static void replay_item(ImportItem *item, const Level *level, const Record *record)
{
    ImportOutcome *outcome = item->outcome;
    Text played = {0};
    if (!item->given.reverse &&
        solution_check(&item->given, level, &outcome->score, &outcome->problem, &played)) {
        outcome->saved_game = false;
        item->solution =
            (SavedSolution){text_release(&played), outcome->score, outcome->provenance, false};
        item->wanted = solutions_improved_by(record, &item->solution);
    }
    text_free(&played);
}

static bool import_items(Progress *progress, const Level *level, ImportItem *items, size_t count)
{
    Record record = progress_load(progress, level);
    for (size_t i = 0; i < count; i++)
        replay_item(&items[i], level, &record);
    bool changed = false;
    for (size_t i = 0; i < count; i++) {
        const ImportItem *item = &items[i];
        if (item->solution.moves)
            item->outcome->result = add_solution(&record, item);
        else if (item->given.reverse)
            item->outcome->result = import_reverse_game(&record, level, item);
        else if (item->given.saved_game)
            item->outcome->result = import_game(&record, level, item);
        changed |= item->wanted || item->outcome->result == IMPORT_NEW;
        free(item->solution.moves);
    }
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
    const bool saved = !level || import_items(importer->progress, level, items, count);
    free(items);
    level_free(level);
    return saved;
}

/* Each level is parsed once, so that trying moves on it costs only the few that fit. */
static ImportCandidate *list_candidates(const Collection *collection)
{
    ImportCandidate *candidates = memory_new(collection_count(collection), sizeof *candidates);
    for (size_t i = 0; i < collection_count(collection); i++) {
        const Entry entry = collection_entry(collection, i);
        Problem problem;
        Level *level = entry_level(&entry, &problem);
        if (!level)
            continue;
        Position start;
        position_start(&start, level);
        candidates[i] =
            (ImportCandidate){level, memory_copy_bytes((const char *)&start, position_size(level))};
    }
    return candidates;
}

/* All the moves must be used, or a long solution would match any trivial level by its first few. */
static bool solves_exactly(const ImportCandidate *candidate, const char *moves)
{
    if (!candidate->level)
        return false;
    Position position;
    memcpy(&position, candidate->start, position_size(candidate->level));
    return moves[move_replay(&position, candidate->level, moves)] == '\0' &&
           position_solved(&position, candidate->level);
}

bool import_bare_moves(Importer *importer, const Solution *solution, size_t *index,
                       ImportOutcome *outcome)
{
    ImportItem item = begin_item(*solution, outcome);
    if (!importer->candidates)
        importer->candidates = list_candidates(importer->collection);
    const bool playable = !solution->fault && !solution->reverse;
    for (*index = 0; playable && *index < collection_count(importer->collection); ++*index) {
        const ImportCandidate *candidate = &importer->candidates[*index];
        if (solves_exactly(candidate, solution->moves))
            return import_items(importer->progress, candidate->level, &item, 1);
    }
    *index = SIZE_MAX;
    problem_set(&outcome->problem, solution->line, "%s",
                solution->fault ? solution->fault : "the moves solve none of the levels given");
    return true;
}
