/* The optimize command. */
#include "game/puzzle/improvement.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/puzzle/forward.h"
#include "game/puzzle/win_review.h"

/* A small level is done within this many seconds, and then needs no word of progress. */
static const double patience = 0.04;

void improvement_free(Improvement *improvement)
{
    if (improvement->shortener) {
        Optimized unwanted = optimizer_job_finish(improvement->shortener);
        optimized_free(&unwanted);
    }
    free(improvement->before);
    free(improvement->after);
    *improvement = (Improvement){0};
}

static void keep(PuzzleSession *play, const Optimized *result)
{
    Improvement *improvement = &play->open.improvement;
    improvement->after = memory_copy_string(result->solution);
    puzzle_add_solution(&play->open.puzzle, result->solution, PROVENANCE_AIDED);
    session_changed(&play->session);
    known_solutions_give(play->open.solutions, result->solution,
                         improvement->metric == METRIC_MOVES ? POLISH_FULL : POLISH_NONE);
}

/* The optimizer helps whenever it shortens a solution, or works on one that the player has not
 * found. */
static void count_as_help(PuzzleSession *play, Outcome *outcome)
{
    if (!open_level_won(&play->open) && puzzle_provenance(&play->open.puzzle) != PROVENANCE_AIDED)
        outcome_say(outcome, message_continuing(SAY_NOW_AIDED));
    forward_aid(play);
}

static bool is_shorter(const Optimized *result)
{
    return result->moves < result->from_moves || result->pushes < result->from_pushes;
}

static Message say_moves(const Optimized *result)
{
    if (is_shorter(result))
        return SAY_OPTIMIZED((int64_t)result->from_moves - result->moves, result->moves,
                             result->optimal ? SAY_THE_FEWEST : SAY_NOTHING, result->pushes,
                             result->moves < result->from_moves ? SAY_SHORTCUTS_OFFERED
                                                                : SAY_NOTHING);
    return result->optimal
               ? SAY_SHORTEST_ALREADY(result->from_moves)
               : SAY_NOTHING_SHORTER(result->from_moves, (int64_t)(result->seconds * 1000));
}

static Message say_pushes(const Optimized *result)
{
    if (is_shorter(result))
        return SAY_OPTIMIZED_PUSHES((int64_t)result->from_pushes - result->pushes, result->pushes,
                                    result->optimal ? SAY_THE_FEWEST : SAY_NOTHING, result->moves);
    return result->optimal
               ? SAY_FEWEST_PUSHES_ALREADY(result->from_pushes)
               : SAY_NO_FEWER_PUSHES(result->from_pushes, (int64_t)(result->seconds * 1000));
}

void improvement_collect(PuzzleSession *play, bool now_or_never, Outcome *outcome)
{
    Improvement *improvement = &play->open.improvement;
    if (!improvement->shortener || !(now_or_never || optimizer_job_done(improvement->shortener, 0)))
        return;
    Optimized result = optimizer_job_finish(improvement->shortener);
    improvement->shortener = NULL;
    if (!result.solution) {
        outcome_say(outcome, SAY_OPTIMIZER_BUSY(improvement->metric == METRIC_MOVES
                                                    ? COMMAND_OPTIMIZE
                                                    : COMMAND_OPTIMIZE_PUSHES));
    } else {
        if (is_shorter(&result))
            keep(play, &result);
        outcome_say(outcome,
                    improvement->metric == METRIC_MOVES ? say_moves(&result) : say_pushes(&result));
    }
    if (improvement->after || (result.solution && !play->open.puzzle.record.unaided.by_moves.moves))
        count_as_help(play, outcome);
    optimized_free(&result);
}

void improvement_ask(PuzzleSession *play, const char *solution, Command command, size_t number,
                     Outcome *outcome)
{
    const bool mid_game =
        history_cursor(play->open.puzzle.history) > 0 && !open_level_won(&play->open);
    if (mid_game && !forward_allow_spoiler(play, command, number, outcome))
        return;
    Improvement *improvement = &play->open.improvement;
    const SessionContext *context = play->session.context;
    const Metric metric = command == COMMAND_OPTIMIZE ? METRIC_MOVES : METRIC_PUSHES;
    const char *after = improvement->after;
    const bool again =
        improvement->before && improvement->metric == metric &&
        (strcmp(solution, improvement->before) == 0 || (after && strcmp(solution, after) == 0));
    const bool shows =
        again && metric == METRIC_MOVES && after && strlen(after) < strlen(improvement->before);
    if (shows)
        win_review_ask(play, improvement->before, true, outcome);
    if (shows || (again && improvement->shortener))
        return;
    char *before = memory_copy_string(solution);
    improvement_free(improvement);
    improvement->before = before;
    improvement->metric = metric;
    Position start;
    position_start(&start, play->open.puzzle.level);
    improvement->shortener =
        optimizer_job_start(&(OptimizerJobSetup){.level = play->open.puzzle.level,
                                                 .start = &start,
                                                 .solution = before,
                                                 .metric = metric,
                                                 .budget = context->budget,
                                                 .policy = context->policy,
                                                 .wake_fd = context->wake_fd});
    if (optimizer_job_done(improvement->shortener, patience))
        improvement_collect(play, true, outcome);
}
