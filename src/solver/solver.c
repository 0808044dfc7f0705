/* A question from start to answer: set the search up or carry it on, run it, and check the result.
 */
#include "solver/solver.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "rules/move.h"
#include "solver/optimize/known.h"
#include "solver/optimize/shorten.h"
#include "solver/scheduler.h"

struct Solver {
    const Level *level;
    jmp_buf escape;
    MemoryBudget budget;

    /* For the whole level. `course` is NULL until all of it is ready. */
    Pool pool;
    Grid *grid;
    Course *course;
    StateTable known;
    Scheduler scheduler;

    /* The search in hand. It outlasts its question only while it has no verdict. */
    Search *search;
    Method method;
    uint32_t threads;
    uint32_t attempts; /* that ran out of memory */
    Pool scratch;
};

Solver *solver_new(const Level *level)
{
    Solver *solver = memory_new(1, sizeof *solver);
    solver->level = level;
    solver->budget.limit = SIZE_MAX;
    solver->pool = solver->scratch = (Pool){.budget = &solver->budget, .escape = &solver->escape};
    return solver;
}

static void drop_search(Solver *solver)
{
    scheduler_release(&solver->scheduler, false);
    if (solver->search)
        search_destroy(solver->search);
    solver->search = NULL;
    pool_drain(&solver->scratch);
}

static void drop_everything(Solver *solver)
{
    drop_search(solver);
    scheduler_release(&solver->scheduler, true);
    pool_drain(&solver->pool);
    solver->scheduler = (Scheduler){0};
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

static bool can_carry_on(const Solver *solver, const Position *position, const Budget *budget)
{
    if (!solver->search || solver->method != budget->method || solver->threads != budget->threads)
        return false;
    SearchState state;
    state_from_position(&state, solver->grid, position);
    if (budget->method == METHOD_FEWEST_MOVES &&
        solver->search->player != grid_cell(solver->grid, position->player))
        return false;
    return state.player == solver->search->root.player &&
           bits_equal(state.crates, solver->search->root.crates, solver->grid->words);
}

static void begin_search(Solver *solver, const Position *position, const Budget *budget)
{
    drop_search(solver);
    solver->method = budget->method;
    solver->threads = budget->threads;
    solver->search = pool_new(&solver->scratch, 1, sizeof *solver->search);
    search_init(solver->search, &solver->pool, solver->grid, position);
    solver->search->attempt = solver->attempts;
    if (budget->method == METHOD_FASTEST)
        known_share(&solver->known, &solver->search->table);
    scheduler_assign(&solver->scheduler, &solver->pool, solver->search, solver->course,
                     portfolio_for(budget->method), budget->threads ? budget->threads : 1);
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

static void report_solution(Solver *solver, const Position *position, WorkCounter *counter,
                            Answer *answer)
{
    const SearchContext context = {.search = solver->search,
                                   .course = solver->course,
                                   .pool = &solver->scratch,
                                   .counter = counter};
    PushList line = push_list_trace(&context);
    if (solver->method == METHOD_FASTEST || solver->method == METHOD_BFS)
        shorten(&line, &context);
    accept_solution(solver, position, push_list_spell(&line, &context), answer);
    drop_search(solver);
    if (answer->solution)
        known_add(&solver->known, position, answer->solution);
}

/* An exhausted search blames no crate. A short look for the few that are at fault often does. */
static void find_culprits(Solver *solver, WorkCounter *counter)
{
    enum { BUDGET = 1000 };
    Search *search = solver->search;
    const Grid *grid = solver->grid;
    Deadlocks *deadlocks = deadlock_new(&solver->scratch, counter, solver->course, RULE_ALL);
    if (!deadlock_in_position(deadlocks, &search->root, NO_CELL) &&
        !deadlock_in_subset(deadlocks, &search->root, search->root.crates, grid->floor, BUDGET))
        return;
    if (deadlock_reason(deadlocks) == REASON_PATTERN &&
        bits_equal(deadlock_culprits(deadlocks), search->root.crates, grid->words) &&
        solver->level->crate_count > 3)
        return;
    search->reason = deadlock_reason(deadlocks);
    bits_copy(search->culprits, deadlock_culprits(deadlocks), grid->words);
}

static void report_deadlock(Solver *solver, WorkCounter *counter, Answer *answer)
{
    const Search *search = solver->search;
    answer->verdict = VERDICT_DEAD;
    if (search->reason == REASON_EXHAUSTED)
        find_culprits(solver, counter);
    answer->reason = search->reason;
    /* Each crate on a dead square is to blame by itself; other culprits only as a whole. */
    if (search->reason == REASON_DEAD_SQUARE ||
        bits_count(search->culprits, solver->grid->words) <= MAX_CULPRITS)
        EACH_CELL (crate, search->culprits, solver->grid->words)
            if (answer->culprit_count < MAX_CULPRITS)
                answer->culprits[answer->culprit_count++] = grid_square(solver->grid, crate);
    drop_search(solver);
}

/* In a vault, all that is left may be the walk out. */
static bool needs_no_push(Solver *solver, const Position *position, Answer *answer)
{
    if (position->pushes == 0 || !course_done(solver->course, &solver->search->root))
        return false;
    const SearchContext context = {
        .search = solver->search, .course = solver->course, .pool = &solver->scratch};
    accept_solution(solver, position, push_list_spell(&(PushList){0}, &context), answer);
    drop_search(solver);
    return true;
}

static void ask(Solver *solver, const Position *position, const Budget *budget, Limits *limits,
                Answer *answer)
{
    prepare_level(solver);
    if (!can_carry_on(solver, position, budget))
        begin_search(solver, position, budget);
    solver->search->player = grid_cell(solver->grid, position->player);
    if (needs_no_push(solver, position, answer))
        return;
    scheduler_run(&solver->scheduler, limits);
    if (solver->search->verdict == VERDICT_UNKNOWN) {
        if (scheduler_broken(&solver->scheduler))
            drop_search(solver);
        return;
    }

    /* A verdict must not be lost for want of a little memory to write it up. */
    scheduler_release(&solver->scheduler, false);
    solver->budget.limit += solver->budget.limit < SIZE_MAX / 2 ? solver->budget.limit / 20 : 0;
    WorkCounter counter = {0};
    atomic_store(&limits->over, false);
    work_begin(&counter, limits);
    if (solver->search->verdict == VERDICT_SOLVABLE)
        report_solution(solver, position, &counter, answer);
    else
        report_deadlock(solver, &counter, answer);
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

/* What the searches may allocate: the budget, less a part for the rest of the program. */
static size_t memory_limit(uint32_t mib)
{
    enum { RESERVE = 4 << 20 };
    const uint64_t bytes = (uint64_t)mib << 20;
    if (mib == 0 || bytes > SIZE_MAX / 2)
        return SIZE_MAX;
    return (size_t)(bytes - (bytes / 4 < RESERVE ? bytes / 4 : RESERVE));
}

Answer solver_ask(Solver *solver, const Position *position, const Budget *budget)
{
    const double start = clock_seconds();
    Limits limits = {.deadline = budget->seconds > 0 ? start + budget->seconds : 0,
                     .max_positions = budget->positions,
                     .watch = budget->watch};
    solver->budget.limit = memory_limit(budget->memory_mib);
    Answer answer = {0};
    ask_within_memory(solver, position, budget, &limits, &answer);
    if (answer.verdict == VERDICT_UNKNOWN)
        answer.limit = (Limit)atomic_load(&limits.limit);
    solver->attempts += answer.limit == LIMIT_MEMORY;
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
