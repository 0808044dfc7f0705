/* A record's list of solutions. */
#include "store/records/record_solutions.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

bool solutions_replay(SavedSolution *solution, const Level *level, const char *moves,
                      Provenance provenance)
{
    Text played = {0};
    Score score;
    Problem problem;
    if (!solution_check(&(Solution){.moves = moves}, level, &score, &problem, &played)) {
        text_free(&played);
        return false;
    }
    *solution = (SavedSolution){text_release(&played), score, .provenance = provenance};
    return true;
}

/* Between equal scores, the better provenance wins, and then the older solution. */
static void keep_better(SavedSolution *best, const SavedSolution *other,
                        bool (*is_better)(Score, Score))
{
    if (!best->moves || is_better(other->score, best->score) ||
        (!is_better(best->score, other->score) && other->provenance < best->provenance))
        *best = *other;
}

/* The best of the solutions whose provenance is `worst` or better. */
static Results find_best(const Record *record, Provenance worst, uint64_t milliseconds)
{
    Results results = {.milliseconds = milliseconds};
    for (size_t i = 0; i < record->solution_count; i++) {
        if (record->solutions[i].provenance <= worst) {
            keep_better(&results.by_moves, &record->solutions[i], score_fewer_moves);
            keep_better(&results.by_pushes, &record->solutions[i], score_fewer_pushes);
        }
    }
    return results;
}

static void update_results(Record *record)
{
    record->overall = find_best(record, PROVENANCE_AIDED, record->overall.milliseconds);
    record->unaided = find_best(record, PROVENANCE_UNAIDED, record->unaided.milliseconds);
}

static unsigned compare_with(const Results *results, Score score)
{
    const bool first = !results->by_moves.moves;
    return (first || score_fewer_moves(score, results->by_moves.score) ? BETTER_MOVES : 0U) |
           (first || score_fewer_pushes(score, results->by_pushes.score) ? BETTER_PUSHES : 0U);
}

bool solutions_has(const Record *record, const SavedSolution *solution)
{
    for (size_t i = 0; i < record->solution_count; i++) {
        const SavedSolution *listed = &record->solutions[i];
        const bool now_unaided =
            solution->provenance == PROVENANCE_UNAIDED && listed->provenance != PROVENANCE_UNAIDED;
        if (!now_unaided && strcmp(listed->moves, solution->moves) == 0)
            return true;
    }
    return false;
}

bool solutions_improved_by(const Record *record, const SavedSolution *solution)
{
    const Results rivals = find_best(record, solution->provenance, 0);
    return compare_with(&rivals, solution->score) != 0 && !solutions_has(record, solution);
}

static void remove_at(Record *record, size_t index)
{
    SavedSolution *solution = &record->solutions[index];
    saved_solution_free(solution);
    memmove(solution, solution + 1, (--record->solution_count - index) * sizeof *solution);
}

static bool is_same(const SavedSolution *best, const SavedSolution *solution)
{
    return best->moves && best->provenance == solution->provenance &&
           strcmp(best->moves, solution->moves) == 0;
}

bool solutions_has_as_best(const Record *record, const SavedSolution *solution)
{
    const Results best = find_best(record, solution->provenance, 0);
    return is_same(&best.by_moves, solution) || is_same(&best.by_pushes, solution);
}

size_t solutions_count_own(const Record *record)
{
    size_t own = 0;
    for (size_t i = 0; i < record->solution_count; i++)
        own += !record->solutions[i].carried;
    return own;
}

/* Drops the oldest solution that is not a best, if the list is too long. There is always one, since
 * each provenance has at most two bests. */
static void trim(Record *record)
{
    if (solutions_count_own(record) <= RECORD_SOLUTIONS)
        return;
    size_t spare = 0;
    while (record->solutions[spare].carried ||
           solutions_has_as_best(record, &record->solutions[spare]))
        spare++;
    remove_at(record, spare);
}

void solutions_insert(Record *record, const SavedSolution *solution)
{
    if (solutions_has(record, solution))
        return;
    record->solutions = memory_grow(record->solutions, &record->solution_capacity,
                                    record->solution_count + 1, sizeof *solution);
    record->solutions[record->solution_count++] = saved_solution_copy(solution);
    trim(record);
    update_results(record);
}

void solutions_put(Record *record, const SavedSolution *solution)
{
    solutions_insert(record, solution);
    for (size_t i = 0; i < record->solution_count; i++) {
        SavedSolution *listed = &record->solutions[i];
        if (strcmp(listed->moves, solution->moves) == 0) {
            free(listed->name);
            free(listed->date);
            listed->name = memory_copy_if_any(solution->name);
            listed->date = memory_copy_if_any(solution->date);
        }
    }
    update_results(record);
}

/* An imported solution is the player's work from elsewhere, so a better one never removes it.
 * Nor does it remove one that has been given a name. */
static bool makes_pointless(const SavedSolution *solution, const SavedSolution *older)
{
    if (solution->provenance > older->provenance)
        return false;
    if (strcmp(solution->moves, older->moves) == 0)
        return true;
    return older->provenance != PROVENANCE_IMPORTED && !older->name &&
           score_fewer_moves(solution->score, older->score) &&
           score_fewer_pushes(solution->score, older->score);
}

static bool keep_time(Results *results, uint64_t milliseconds)
{
    if (milliseconds == 0 || (results->milliseconds > 0 && results->milliseconds <= milliseconds))
        return false;
    results->milliseconds = milliseconds;
    return true;
}

unsigned solutions_offer(Record *record, const SavedSolution *solution, uint64_t milliseconds)
{
    const unsigned better = compare_with(&record->overall, solution->score);
    if (solutions_improved_by(record, solution)) {
        for (size_t i = record->solution_count; i > 0; i--)
            if (makes_pointless(solution, &record->solutions[i - 1]))
                remove_at(record, i - 1);
        solutions_insert(record, solution);
    }
    if (solution->provenance == PROVENANCE_UNAIDED)
        keep_time(&record->unaided, milliseconds);
    return better | (keep_time(&record->overall, milliseconds) ? BETTER_TIME : 0U);
}

void solutions_remove(Record *record, const char *moves)
{
    for (size_t i = record->solution_count; i > 0; i--)
        if (strcmp(record->solutions[i - 1].moves, moves) == 0)
            remove_at(record, i - 1);
    update_results(record);
    if (!record->overall.by_moves.moves)
        record->overall.milliseconds = 0;
    if (!record->unaided.by_moves.moves)
        record->unaided.milliseconds = 0;
}
