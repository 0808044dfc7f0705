/* A question from start to answer: set the search up or carry it on, run it, and check the result.
 */
#include "solver/solver.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "rules/move.h"
#include "solver/deadlock/explain.h"
#include "solver/in_game.h"
#include "solver/rejoin/rejoin.h"
#include "solver/scheduler.h"
#include "solver/solution/shorten.h"
#include "solver/team/relay.h"

/* How many searches of a position have been given up, so that the next can try something else. */
typedef struct {
    uint64_t hash;
    uint32_t count;
} Attempts;

enum { REMEMBERED_POSITIONS = 256 };

struct Solver {
    const Level *level;
    jmp_buf escape;
    MemoryBudget memory; /* for all but the threads, which have their own */

    /* For the whole level. `course` is NULL until all of it is ready. */
    Pool pool;
    Grid *grid;
    Course *course;
    Scheduler scheduler;
    Attempts attempts[REMEMBERED_POSITIONS];

    /* The search in hand, if `root` is set. It outlasts its question only if it has no verdict. */
    Pool scratch;
    SearchState *root; /* the position asked about */
    Method method;
    const GameLines *game; /* or NULL */
    uint64_t game_hash;

    Pool brief; /* for what does not outlast a question */
};

/* One question, while it is being answered. */
typedef struct {
    const Position *position;
    const GameSoFar *game; /* or NULL */
    const Budget *budget;
    Limits limits;
    Answer answer;
} Inquiry;

Solver *solver_new(const Level *level)
{
    Solver *solver = memory_new(1, sizeof *solver);
    solver->level = level;
    solver->memory.limit = SIZE_MAX;
    solver->pool = solver->scratch = solver->brief =
        (Pool){.budget = &solver->memory, .escape = &solver->escape};
    return solver;
}

static Attempts *attempts_at_root(Solver *solver)
{
    const uint64_t hash = solver->root->hash;
    Attempts *attempts = &solver->attempts[hash % REMEMBERED_POSITIONS];
    if (attempts->hash != hash)
        *attempts = (Attempts){.hash = hash};
    return attempts;
}

static bool is_reverse(const GameLines *game)
{
    return game && game->played.way == BACKWARD;
}

static void drop_search(Solver *solver)
{
    if (solver->root && solver->method == METHOD_FASTEST && !scheduler_winner(&solver->scheduler))
        attempts_at_root(solver)->count = solver->scheduler.next_attempt;
    if (is_reverse(solver->game))
        scheduler_free(&solver->scheduler); /* what it has learned holds only for those targets */
    scheduler_release(&solver->scheduler);
    pool_drain(&solver->scratch);
    solver->root = NULL;
    solver->game = NULL;
}

static void drop_everything(Solver *solver)
{
    drop_search(solver);
    scheduler_free(&solver->scheduler);
    pool_drain(&solver->brief);
    pool_drain(&solver->pool);
    solver->course = NULL;
}

void solver_free(Solver *solver)
{
    if (solver)
        drop_everything(solver);
    free(solver);
}

static void prepare_level(Solver *solver)
{
    if (solver->course)
        return;
    Grid *grid = solver->grid = grid_new(&solver->pool, solver->level);
    solver->course = course_new(&solver->pool, grid, FORWARD, grid->targets, NULL, grid->exit);
}

static bool can_carry_on(const Solver *solver, const Inquiry *inquiry, const GameLines *game)
{
    const Method method = inquiry->budget->method;
    if (!solver->root || solver->method != method || is_reverse(solver->game) != is_reverse(game) ||
        solver->game_hash != (game ? in_game_hash(solver->grid, game) : 0))
        return false;
    if (method == METHOD_FEWEST_MOVES &&
        solver->scheduler.task.player != grid_cell(solver->grid, inquiry->position->player))
        return false;
    SearchState state;
    state_from_position(&state, solver->grid, inquiry->position);
    return state.player == solver->root->player &&
           bits_equal(state.crates, solver->root->crates, solver->grid->words);
}

/* The crates can be pulled back to the start exactly when they can be pushed from the start to
 * here. So that is what is searched, and its verdict is as sure as any. */
static void aim_at_root(Solver *solver, SearchTask *task)
{
    Grid *grid = pool_new(&solver->scratch, 1, sizeof *grid);
    *grid = *solver->grid;
    grid->targets = solver->root->crates;
    grid->exit = solver->root->player;
    task->course = course_new(&solver->scratch, grid, FORWARD, grid->targets, NULL, grid->exit);
    Position position;
    position_start(&position, solver->level);
    const StepLine start = line_parse(&solver->scratch, grid, &position, "", 0);
    task->crates = start.crates;
    task->player = start.player;
    scheduler_free(&solver->scheduler);
}

static void begin_search(Solver *solver, const Inquiry *inquiry)
{
    drop_search(solver);
    const Method method = solver->method = inquiry->budget->method;
    solver->root = pool_new(&solver->scratch, 1, sizeof *solver->root);
    state_from_position(solver->root, solver->grid, inquiry->position);
    solver->game =
        inquiry->game ? in_game_read(&solver->scratch, solver->grid, inquiry->game) : NULL;
    solver->game_hash = solver->game ? in_game_hash(solver->grid, solver->game) : 0;
    SearchTask task = {.course = solver->course,
                       .crates = solver->root->crates,
                       .player = grid_cell(solver->grid, inquiry->position->player),
                       .game = method == METHOD_FASTEST ? solver->game : NULL};
    if (is_reverse(solver->game))
        aim_at_root(solver, &task);
    const TaskKind kind = portfolio_task_kind(task.course, task.crates);
    task.portfolio = portfolio_for(method, kind);
    if (method == METHOD_FASTEST)
        relay_enlist(&task.portfolio, kind);
    if (task.game)
        rejoin_enlist(&task.portfolio, task.game);
    scheduler_assign(&solver->scheduler, &task,
                     method == METHOD_FASTEST ? attempts_at_root(solver)->count : 0);
}

/* "Solvable" is said only of moves that the move function has accepted. */
static void accept_pushes(Solver *solver, Inquiry *inquiry, const PushList *pushes)
{
    const Position *from = inquiry->position;
    const StepLine line = {FORWARD, solver->root->crates, grid_cell(solver->grid, from->player),
                           *pushes};
    const char *moves = line_spell(&line, &solver->brief, solver->grid, solver->grid->exit);
    Position position;
    position_copy(&position, from, solver->level);
    const size_t length = move_replay(&position, solver->level, moves);
    assert(position_solved(&position, solver->level));
    if (position_solved(&position, solver->level)) {
        inquiry->answer.verdict = VERDICT_SOLVABLE;
        inquiry->answer.solution = memory_copy_bytes(moves, length);
        inquiry->answer.moves = position.moves - from->moves;
        inquiry->answer.pushes = position.pushes - from->pushes;
    }
}

/* Reports steps that go on from the position asked about, in the way that the game is played. */
static void report_steps(Solver *solver, Inquiry *inquiry, const PushList *steps)
{
    const GameLines *game = solver->game;
    if (game) {
        PushList whole = {0};
        push_list_append(&whole, &solver->brief, &game->played.steps, 0, game->played.steps.count);
        push_list_append(&whole, &solver->brief, steps, 0, steps->count);
        inquiry->answer.whole_solution =
            in_game_spell_solution(&solver->brief, solver->grid, game, &whole);
    }
    if (!is_reverse(game))
        accept_pushes(solver, inquiry, steps);
    else if (inquiry->answer.whole_solution)
        inquiry->answer.verdict = VERDICT_SOLVABLE;
    drop_search(solver);
}

static void report_solution(Solver *solver, Inquiry *inquiry, const SearchContext *context)
{
    PushList steps = push_list_trace(context);
    if (solver->method == METHOD_FASTEST || solver->method == METHOD_BFS)
        shorten(&steps, context);
    if (is_reverse(solver->game))
        push_list_reverse(&steps, solver->grid);
    report_steps(solver, inquiry, &steps);
}

/* A search with no verdict may still have proved something about the game's earlier positions. */
static void report_proofs(Solver *solver, Inquiry *inquiry, const GameProofs *proofs)
{
    const GameLines *game = solver->game;
    if (proofs->steps_kept < game->played.steps.count) {
        PushList steps = {0};
        push_list_append(&steps, &solver->brief, &proofs->way_back, 0, proofs->way_back.count);
        if (in_game_continue(&solver->brief, solver->grid, game, proofs->steps_kept, &steps)) {
            report_steps(solver, inquiry, &steps);
            return;
        }
        inquiry->answer.has_way_back = in_game_replay_way_back(
            &solver->brief, solver->grid, inquiry->game, proofs, &inquiry->answer.way_back_to);
    }
    if (proofs->solution.count > 0)
        inquiry->answer.whole_solution =
            in_game_spell_solution(&solver->brief, solver->grid, game, &proofs->solution);
}

/* Lists up to `most` of the cells as squares. Returns how many it listed. */
static int32_t list_squares(const Grid *grid, const Word *cells, Square *squares, int32_t most)
{
    int32_t count = 0;
    EACH_CELL (cell, cells, grid->words)
        if (count < most)
            squares[count++] = grid_square(grid, cell);
    return count;
}

static void report_explanation(const Grid *grid, const Explanation *why, Answer *answer)
{
    answer->reason = why->reason;
    answer->culprit_count = 0;
    /* Each crate on a dead square is to blame by itself; other culprits only as a whole. */
    if (why->reason == REASON_DEAD_SQUARE || bits_count(why->culprits, grid->words) <= MAX_CULPRITS)
        answer->culprit_count = list_squares(grid, why->culprits, answer->culprits, MAX_CULPRITS);
    if (why->stake != STAKE_NONE && bits_count(why->squares, grid->words) <= MAX_STAKE_SQUARES) {
        answer->stake = why->stake;
        answer->stake_count =
            list_squares(grid, why->squares, answer->stake_squares, MAX_STAKE_SQUARES);
    }
}

static void report_deadlock(Solver *solver, const SearchContext *context, Answer *answer)
{
    Explanation why = {.reason = context->search->reason};
    bits_copy(why.culprits, context->search->culprits, solver->grid->words);
    /* The answer is whole before the search for a better explanation, which can run out of memory.
     */
    answer->verdict = VERDICT_DEAD;
    if (!is_reverse(solver->game)) {
        report_explanation(solver->grid, &why, answer);
        explain_deadlock(&why, context->pool, context->counter, solver->course, solver->root);
        report_explanation(solver->grid, &why, answer);
    }
    drop_search(solver);
}

/* In a vault, all that is left may be the walk out; and in reverse play, the walk to the start. */
static bool needs_no_step(const Solver *solver, const Position *position)
{
    const SearchTask *task = &solver->scheduler.task;
    SearchState state;
    state_set(&state, solver->grid, task->crates, task->player);
    return (position->pushes > 0 || is_reverse(solver->game)) && course_done(task->course, &state);
}

static bool needs_no_search(Solver *solver, Inquiry *inquiry)
{
    const GameLines *game = solver->scheduler.task.game;
    PushList steps = {0};
    const bool settled = needs_no_step(solver, inquiry->position) ||
                         (game && in_game_continue(&solver->brief, solver->grid, game,
                                                   game->played.steps.count, &steps));
    if (settled)
        report_steps(solver, inquiry, &steps);
    return settled;
}

/* What the solver may allocate: the budget, less a part for the rest of the program. */
static size_t memory_limit(uint32_t mib)
{
    enum { RESERVE = 4 << 20 };
    const uint64_t bytes = (uint64_t)mib << 20;
    if (mib == 0 || bytes > SIZE_MAX / 2)
        return SIZE_MAX / 2;
    return (size_t)(bytes - (bytes / 4 < RESERVE ? bytes / 4 : RESERVE));
}

static void report(Solver *solver, Inquiry *inquiry, size_t memory)
{
    /* A verdict must not be lost for want of a little memory to write it up. */
    const size_t held = scheduler_memory(&solver->scheduler);
    solver->memory.limit = (memory > held ? memory - held : 0) + memory / 20;
    Search *search = scheduler_winner(&solver->scheduler);
    if (!search) {
        const Search *first = scheduler_first(&solver->scheduler);
        if (first && first->game)
            report_proofs(solver, inquiry, &first->proofs);
        return;
    }
    WorkCounter counter = {0};
    atomic_store(&inquiry->limits.over, false);
    work_begin(&counter, &inquiry->limits, true);
    const SearchContext context = {.search = search,
                                   .course = solver->scheduler.task.course,
                                   .pool = &solver->brief,
                                   .counter = &counter};
    if (search->verdict == VERDICT_SOLVABLE)
        report_solution(solver, inquiry, &context);
    else
        report_deadlock(solver, &context, &inquiry->answer);
}

static void ask(Solver *solver, Inquiry *inquiry)
{
    const Budget *budget = inquiry->budget;
    const size_t memory = solver->memory.limit = memory_limit(budget->memory_mib);
    prepare_level(solver);
    const bool compares = inquiry->game && solver->game;
    if (compares != (inquiry->game || solver->game) ||
        !can_carry_on(solver, inquiry,
                      compares ? in_game_read(&solver->brief, solver->grid, inquiry->game) : NULL))
        begin_search(solver, inquiry);
    if (needs_no_search(solver, inquiry))
        return;

    const bool fastest = budget->method == METHOD_FASTEST;
    const Resources resources = {
        .threads = fastest && budget->threads > 1 ? budget->threads : 1,
        .low_priority = budget->low_priority,
        .memory = memory > solver->memory.used ? memory - solver->memory.used : 0,
        .divisible = fastest};
    scheduler_run(&solver->scheduler, &resources, &inquiry->limits);
    report(solver, inquiry, memory);
}

static void ask_within_memory(Solver *solver, Inquiry *inquiry)
{
    if (setjmp(solver->escape) == 0) {
        ask(solver, inquiry);
        pool_drain(&solver->brief);
    } else {
        limits_end(&inquiry->limits, LIMIT_MEMORY);
        drop_everything(solver);
    }
}

static Answer inquire(Solver *solver, const Position *position, const GameSoFar *game,
                      const Budget *budget)
{
    const double start = clock_seconds();
    Inquiry inquiry = {position, game, budget,
                       .limits = {.deadline = budget->seconds > 0 ? start + budget->seconds : 0,
                                  .last_look = start,
                                  .max_positions = budget->positions,
                                  .watch = budget->watch}};
    ask_within_memory(solver, &inquiry);
    Answer answer = inquiry.answer;
    if (answer.verdict == VERDICT_UNKNOWN)
        answer.limit = (Limit)atomic_load(&inquiry.limits.limit);
    answer.positions = atomic_load(&inquiry.limits.positions);
    answer.seconds = clock_seconds() - start;
    return answer;
}

Answer solver_ask(Solver *solver, const Position *position, const Budget *budget)
{
    return inquire(solver, position, NULL, budget);
}

Answer solver_ask_in_game(Solver *solver, const GameSoFar *game, const Budget *budget)
{
    return inquire(solver, game->position, game, budget);
}

void solver_dead_squares(const Level *level, bool *dead)
{
    memset(dead, 0, (size_t)level_squares(level) * sizeof *dead);
    Solver *solver = solver_new(level);
    if (setjmp(solver->escape) == 0) {
        prepare_level(solver);
        EACH_CELL (cell, solver->grid->floor, solver->grid->words)
            dead[grid_square(solver->grid, cell)] = !bits_has(solver->course->live, cell);
    }
    solver_free(solver);
}
