/* The optimize command. */
#include "game/puzzle/improvement.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/puzzle/forward.h"
#include "game/puzzle/playback.h"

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
    free(improvement->shortcuts.items);
    *improvement = (Improvement){0};
}

static void keep(PuzzleSession *play, const Optimized *result)
{
    Improvement *improvement = &play->open.improvement;
    improvement->after = memory_copy_string(result->solution);
    improvement->shortcuts =
        shortcuts_find(play->open.puzzle.level, improvement->before, improvement->after);
    puzzle_add_solution(&play->open.puzzle, result->solution, PROVENANCE_AIDED);
    session_changed(&play->session);
    known_solutions_give(play->open.solutions, result->solution, POLISH_FULL);
}

/* The optimizer helps whenever it shortens a solution, or works on one that the player has not
 * found. */
static void count_as_help(PuzzleSession *play, Outcome *outcome)
{
    if (!open_level_won(&play->open) && puzzle_provenance(&play->open.puzzle) != PROVENANCE_AIDED)
        outcome_say(outcome, message_continuing(SAY_NOW_AIDED));
    forward_aid(play);
}

void improvement_collect(PuzzleSession *play, bool now_or_never, Outcome *outcome)
{
    Improvement *improvement = &play->open.improvement;
    if (!improvement->shortener || !(now_or_never || optimizer_job_done(improvement->shortener, 0)))
        return;
    Optimized result = optimizer_job_finish(improvement->shortener);
    improvement->shortener = NULL;
    if (!result.solution) {
        outcome_say(outcome, SAY_OPTIMIZER_BUSY);
    } else if (result.moves < result.from_moves || result.pushes < result.from_pushes) {
        keep(play, &result);
        outcome_say(
            outcome,
            SAY_OPTIMIZED((int64_t)result.from_moves - result.moves, result.moves,
                          result.optimal ? SAY_THE_FEWEST : SAY_NOTHING, result.pushes,
                          improvement->shortcuts.count > 0 ? SAY_SHORTCUTS_OFFERED : SAY_NOTHING));
    } else {
        outcome_say(outcome,
                    result.optimal
                        ? SAY_SHORTEST_ALREADY(result.from_moves)
                        : SAY_NOTHING_SHORTER(result.from_moves, (int64_t)(result.seconds * 1000)));
    }
    if (improvement->after || (result.solution && !play->open.puzzle.record.unaided.by_moves.moves))
        count_as_help(play, outcome);
    optimized_free(&result);
}

static void show_next_shortcut(PuzzleSession *play)
{
    Improvement *improvement = &play->open.improvement;
    const size_t index = improvement->shown++ % improvement->shortcuts.count;
    const Shortcut *shortcut = &improvement->shortcuts.items[index];
    playback_replay(play, improvement->after, PROVENANCE_AIDED,
                    SAY_SHORTCUT_CAPTION(index + 1, improvement->shortcuts.count,
                                         shortcut->long_from + 1, shortcut->long_to,
                                         shortcut->long_to - shortcut->long_from,
                                         shortcut->short_to - shortcut->short_from));
    playback_pause_at(play, shortcut->short_from);
    play->open.playback.marked_to = shortcut->short_to;
}

void improvement_ask(PuzzleSession *play, const char *solution, size_t number, Outcome *outcome)
{
    const bool mid_game =
        history_cursor(play->open.puzzle.history) > 0 && !open_level_won(&play->open);
    if (mid_game && !forward_allow_spoiler(play, COMMAND_OPTIMIZE, number, outcome))
        return;
    Improvement *improvement = &play->open.improvement;
    const SessionContext *context = play->session.context;
    const bool again =
        improvement->before && (strcmp(solution, improvement->before) == 0 ||
                                (improvement->after && strcmp(solution, improvement->after) == 0));
    if (again && improvement->shortcuts.count > 0)
        show_next_shortcut(play);
    if (again && (improvement->shortener || improvement->shortcuts.count > 0))
        return;
    char *before = memory_copy_string(solution);
    improvement_free(improvement);
    improvement->before = before;
    Position start;
    position_start(&start, play->open.puzzle.level);
    improvement->shortener =
        optimizer_job_start(&(OptimizerJobSetup){.level = play->open.puzzle.level,
                                                 .start = &start,
                                                 .solution = before,
                                                 .budget = context->budget,
                                                 .policy = context->policy,
                                                 .wake_fd = context->wake_fd});
    if (optimizer_job_done(improvement->shortener, patience))
        improvement_collect(play, true, outcome);
}
