/* Thinking while the player thinks. */
#include "game/puzzle/thinking.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "game/session/job.h"
#include "store/disk/hash.h"
#include "store/records/findings.h"

/* The seconds that the crates must have stood still, so that a run of pushes is one search. */
static const double pause_seconds = 0.1;

/* A short search has this part of a long one's time. Either has a part of a question's memory,
 * since a question may be asked meanwhile. */
enum { MOMENTS = 40, MEMORY_PARTS = 4 };

struct Thought {
    Job job;
    bool is_long;
    Level *level;
    GameCopy *game;
    Answer answer;
};

static void think(void *self, const Budget *budget)
{
    Thought *thought = self;
    Solver *solver = solver_new(thought->level);
    thought->answer = solver_ask_in_game(solver, &thought->game->game, budget);
    solver_free(solver);
}

static void release(void *self)
{
    Thought *thought = self;
    answer_free(&thought->answer);
    game_copy_free(thought->game);
    level_free(thought->level);
    free(thought);
}

void thinking_open(Thinking *thinking, const SessionContext *context, const Level *level,
                   const char *rows, KnownSolutions *solutions)
{
    *thinking = (Thinking){.context = context, .solutions = solutions, .due = INFINITY};
    if (context->think_seconds <= 0)
        return;
    thinking->board = hash_string(HASH_START, rows);
    thinking->due = clock_seconds() + pause_seconds;
    position_start(&thinking->seen, level);
    const Findings findings = findings_load(context->store, thinking->board);
    thinking->sought = findings.sought;
    if (findings.solution)
        known_solutions_give(solutions, findings.solution, POLISH_NONE);
    free(findings.solution);
}

static void start(Thinking *thinking, const SolverJobSetup *setup, bool is_long)
{
    const SessionContext *context = thinking->context;
    Thought *thought = thinking->thought = memory_new(1, sizeof *thought);
    thought->is_long = is_long;
    thought->level = level_copy(setup->level);
    thought->game =
        game_copy_new(thinking->solutions, setup->history,
                      is_long ? 0 : history_cursor(setup->history), setup->play == PLAY_REVERSE);
    const Budget budget = {.seconds = context->think_seconds / (is_long ? 1 : MOMENTS),
                           .memory_mib =
                               (context->budget.memory_mib + MEMORY_PARTS - 1) / MEMORY_PARTS};
    job_start(&thought->job, &(JobSetup){think, thought, budget, context->policy,
                                         .wake_fd = context->wake_fd, .release = release});
}

static void drop_thought(Thinking *thinking)
{
    if (thinking->thought)
        job_abandon(&thinking->thought->job);
    thinking->thought = NULL;
}

/* A long search that finds a solution at once is as quick to repeat as to read back. */
static void collect(Thinking *thinking)
{
    const Thought *thought = thinking->thought;
    Findings findings = {0};
    if (thought && job_done(&thought->job, 0)) {
        known_solutions_learn(thinking->solutions, &thought->answer);
        thinking->sought |= thought->is_long;
        findings.sought =
            thought->is_long && !thought->job.turned_away && !thought->answer.whole_solution;
        drop_thought(thinking);
    }
    findings.solution = known_solutions_take_hard_won(thinking->solutions);
    if (findings.sought || findings.solution)
        findings_save(thinking->context->store, thinking->board, findings);
    free(findings.solution);
}

double thinking_tick(Thinking *thinking, const SolverHelp *help, double now)
{
    if (thinking->context->think_seconds <= 0)
        return INFINITY;
    const SolverJobSetup *setup = &help->setup;
    const Position *position = history_position(setup->history);
    collect(thinking);
    if (!position_same_crates(position, &thinking->seen, setup->level) ||
        position->pushes != thinking->seen.pushes) {
        position_copy(&thinking->seen, position, setup->level);
        thinking->due = now + pause_seconds;
    }
    const bool any_known = known_solutions_any(thinking->solutions);
    if (thinking->thought && thinking->thought->is_long && any_known)
        drop_thought(thinking);
    if (thinking->thought || solver_help_question(help) != QUESTION_NONE)
        return INFINITY;
    if (now < thinking->due)
        return thinking->due;

    const bool settled = help->verdict_known && help->verdict != VERDICT_UNKNOWN;
    if (!any_known && !thinking->sought) {
        start(thinking, setup, true);
    } else {
        thinking->due = INFINITY;
        if (position->pushes > 0 && !settled && !position_solved(position, setup->level))
            start(thinking, setup, false);
    }
    return INFINITY;
}

void thinking_close(Thinking *thinking)
{
    if (thinking->context && thinking->context->think_seconds > 0)
        collect(thinking);
    drop_thought(thinking);
}
