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
#include "solver/scheduler.h"
#include "solver/solution/known.h"
#include "solver/solution/shorten.h"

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
    StateTable known;
    Scheduler scheduler;
    Attempts attempts[REMEMBERED_POSITIONS];

    /* The search in hand, if `root` is set. It outlasts its question only if it has no verdict. */
    Pool scratch;
    SearchState *root;
    Method method;
};

Solver *solver_new(const Level *level)
{
    Solver *solver = memory_new(1, sizeof *solver);
    solver->level = level;
    solver->memory.limit = SIZE_MAX;
    solver->pool = solver->scratch = (Pool){.budget = &solver->memory, .escape = &solver->escape};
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

static void drop_search(Solver *solver)
{
    if (solver->root && solver->method == METHOD_FASTEST && !scheduler_winner(&solver->scheduler))
        attempts_at_root(solver)->count = solver->scheduler.next_attempt;
    scheduler_release(&solver->scheduler);
    pool_drain(&solver->scratch);
    solver->root = NULL;
}

static void drop_everything(Solver *solver)
{
    drop_search(solver);
    scheduler_free(&solver->scheduler);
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
    table_init(&solver->known, &solver->pool, grid);
    solver->course = course_new(&solver->pool, grid, FORWARD, grid->targets, NULL, grid->exit);
}

static bool can_carry_on(const Solver *solver, const Position *position, Method method)
{
    if (!solver->root || solver->method != method)
        return false;
    if (method == METHOD_FEWEST_MOVES &&
        solver->scheduler.task.player != grid_cell(solver->grid, position->player))
        return false;
    SearchState state;
    state_from_position(&state, solver->grid, position);
    return state.player == solver->root->player &&
           bits_equal(state.crates, solver->root->crates, solver->grid->words);
}

static void begin_search(Solver *solver, const Position *position, Method method)
{
    drop_search(solver);
    solver->method = method;
    solver->root = pool_new(&solver->scratch, 1, sizeof *solver->root);
    state_from_position(solver->root, solver->grid, position);
    const SearchTask task = {.course = solver->course,
                             .crates = solver->root->crates,
                             .player = grid_cell(solver->grid, position->player),
                             .known = method == METHOD_FASTEST ? &solver->known : NULL,
                             .portfolio =
                                 portfolio_for(method, solver->course, solver->root->crates)};
    scheduler_assign(&solver->scheduler, &task,
                     method == METHOD_FASTEST ? attempts_at_root(solver)->count : 0);
}

/* Returns the length of the part of `moves` that solves the level, or -1 if they do not. */
static ptrdiff_t replay(const Level *level, const Position *from, const char *moves, Answer *answer)
{
    Position position;
    position_copy(&position, from, level);
    const size_t played = move_replay(&position, level, moves);
    answer->moves = position.moves - from->moves;
    answer->pushes = position.pushes - from->pushes;
    return position_solved(&position, level) ? (ptrdiff_t)played : -1;
}

/* "Solvable" is said only of moves that the move function has accepted. */
static void accept_solution(const Solver *solver, const Position *from, const char *moves,
                            Answer *answer)
{
    const ptrdiff_t length = replay(solver->level, from, moves, answer);
    assert(length >= 0);
    if (length >= 0) {
        answer->solution = memory_copy_bytes(moves, (size_t)length);
        answer->verdict = VERDICT_SOLVABLE;
    }
}

static void report_solution(Solver *solver, const Position *position, const SearchContext *context,
                            Answer *answer)
{
    PushList pushes = push_list_trace(context);
    if (solver->method == METHOD_FASTEST || solver->method == METHOD_BFS)
        shorten(&pushes, context);
    accept_solution(solver, position, push_list_spell(&pushes, context), answer);
    drop_search(solver);
    if (answer->solution)
        known_add(&solver->known, position, answer->solution);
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
    report_explanation(solver->grid, &why, answer);
    explain_deadlock(&why, context->pool, context->counter, solver->course, solver->root);
    report_explanation(solver->grid, &why, answer);
    drop_search(solver);
}

/* In a vault, all that is left may be the walk out. */
static bool needs_no_push(Solver *solver, const Position *position, Answer *answer)
{
    if (position->pushes == 0 || !course_done(solver->course, solver->root))
        return false;
    const SearchContext context = {.search = search_new(&solver->scratch, solver->grid,
                                                        solver->root->crates,
                                                        grid_cell(solver->grid, position->player)),
                                   .pool = &solver->scratch};
    accept_solution(solver, position, push_list_spell(&(PushList){0}, &context), answer);
    drop_search(solver);
    return true;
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

static void ask(Solver *solver, const Position *position, const Budget *budget, Limits *limits,
                Answer *answer)
{
    const size_t memory = solver->memory.limit = memory_limit(budget->memory_mib);
    prepare_level(solver);
    if (!can_carry_on(solver, position, budget->method))
        begin_search(solver, position, budget->method);
    if (needs_no_push(solver, position, answer))
        return;
    const bool fastest = budget->method == METHOD_FASTEST;
    const Resources resources = {
        .threads = fastest && budget->threads > 1 ? budget->threads : 1,
        .low_priority = budget->low_priority,
        .memory = memory > solver->memory.used ? memory - solver->memory.used : 0,
        .divisible = fastest};
    scheduler_run(&solver->scheduler, &resources, limits);
    Search *search = scheduler_winner(&solver->scheduler);
    if (!search)
        return;

    /* A verdict must not be lost for want of a little memory to write it up. */
    const size_t held = scheduler_memory(&solver->scheduler);
    solver->memory.limit = (memory > held ? memory - held : 0) + memory / 20;
    WorkCounter counter = {0};
    atomic_store(&limits->over, false);
    work_begin(&counter, limits, true);
    search->player = grid_cell(solver->grid, position->player);
    const SearchContext context = {
        .search = search, .course = solver->course, .pool = &solver->scratch, .counter = &counter};
    if (search->verdict == VERDICT_SOLVABLE)
        report_solution(solver, position, &context, answer);
    else
        report_deadlock(solver, &context, answer);
}

static void ask_within_memory(Solver *solver, const Position *position, const Budget *budget,
                              Limits *limits, Answer *answer)
{
    if (setjmp(solver->escape) == 0) {
        ask(solver, position, budget, limits, answer);
    } else {
        limits_end(limits, LIMIT_MEMORY);
        drop_everything(solver);
    }
}

Answer solver_ask(Solver *solver, const Position *position, const Budget *budget)
{
    const double start = clock_seconds();
    Limits limits = {.deadline = budget->seconds > 0 ? start + budget->seconds : 0,
                     .last_look = start,
                     .max_positions = budget->positions,
                     .watch = budget->watch};
    Answer answer = {0};
    ask_within_memory(solver, position, budget, &limits, &answer);
    if (answer.verdict == VERDICT_UNKNOWN)
        answer.limit = (Limit)atomic_load(&limits.limit);
    answer.positions = atomic_load(&limits.positions);
    answer.seconds = clock_seconds() - start;
    return answer;
}

static void learn(Solver *solver, const Position *position, const char *moves)
{
    if (setjmp(solver->escape) == 0) {
        prepare_level(solver);
        drop_search(solver);
        known_add(&solver->known, position, moves);
    } else {
        drop_everything(solver);
    }
}

void solver_teach(Solver *solver, const Position *position, const char *solution)
{
    Answer counts;
    const ptrdiff_t length = replay(solver->level, position, solution, &counts);
    if (length <= 0)
        return;
    char *moves = memory_copy_bytes(solution, (size_t)length);
    learn(solver, position, moves);
    free(moves);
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
