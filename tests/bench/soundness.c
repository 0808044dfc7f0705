/* Trial: no deadlock rule may fire on any position along a real solution.
 *
 * usage: soundness SOURCE      levels with their solutions, such as Debian's cavepacker-data
 *
 * Each level is first searched for a while, so that the patterns learned there are on trial too.
 * The exit status is 1 if a rule fired, or if there was no solution to follow. */
#include <stdio.h>
#include <stdlib.h>

#include "formats/model/solution.h"
#include "rules/move.h"
#include "solver/search/prover.h"
#include "solver/search_thread.h"
#include "store/packs/source.h"

enum { POSITIONS_SEARCHED = 20000, CORE_BUDGET = 30, CORE_EVERY = 16 };

typedef struct {
    long solutions, positions, faults;
} Tally;

/* Going backward, the same positions must be able to return to the start. */
static void follow(SearchThread *thread, const Level *level, const char *moves, Tally *tally)
{
    const SearchContext *forward = team_context(&thread->team, FORWARD),
                        *backward = team_context(&thread->team, BACKWARD);
    const Grid *grid = forward->course->grid;
    MacroGen *generator = macro_gen_new(&thread->search_pool, &thread->counter, forward->course);
    Position position;
    position_start(&position, level);
    for (Move move; !position_solved(&position, level) && move_from_letter(*moves, &move);
         moves++) {
        if (!(move_apply(&position, level, plain_rules(), move) & EVENT_PUSHED))
            continue;
        SearchState state;
        state_from_position(&state, grid, &position);
        const Cell moved = grid_cell(grid, position.player) + grid->step[move];
        tally->positions++;
        tally->faults += !bits_has(forward->course->can[move], moved - grid->step[move]) ||
                         deadlock_after_push(forward->deadlocks, &state, moved) ||
                         deadlock_in_position(forward->deadlocks, &state, moved) ||
                         deadlock_in_position(backward->deadlocks, &state, moved) ||
                         (position.pushes % CORE_EVERY == 0 &&
                          prove_core_dead(forward, generator, &state, CORE_BUDGET));
    }
    tally->solutions++;
}

static void try_level(const Level *level, const char *moves, Tally *tally)
{
    SearchThread thread = {0};
    search_thread_init(&thread);
    const Grid *grid = grid_new(&thread.level_pool, level);
    Position start;
    position_start(&start, level);
    SearchState root;
    state_from_position(&root, grid, &start);
    const Course *course =
        course_new(&thread.level_pool, grid, FORWARD, grid->targets, NULL, NO_CELL);
    const SearchTask task = {
        course, root.crates, grid_cell(grid, start.player), NULL,
        portfolio_for(METHOD_FASTEST, portfolio_task_kind(course, root.crates))};
    search_thread_begin(&thread, &task, 0);
    Limits limited = {.max_positions = POSITIONS_SEARCHED}, unlimited = {0};
    work_begin(&thread.counter, &limited, true);
    search_thread_run(&thread, UINT64_MAX);
    tally->faults += thread.search->verdict == VERDICT_DEAD;
    work_begin(&thread.counter, &unlimited, true);
    follow(&thread, level, moves, tally);
    search_thread_forget(&thread);
}

int main(int count, char **arguments)
{
    Collection *collection = collection_new();
    Text error = {0};
    if (count != 2 || !source_load(collection, arguments[1], NULL, &error)) {
        fprintf(stderr, "%s\n", count == 2 ? text_string(&error) : "usage: soundness SOURCE");
        return 2;
    }
    Tally tally = {0};
    for (size_t index = 0; index < collection_count(collection); index++) {
        const Entry entry = collection_entry(collection, index);
        Problem problem;
        Par par;
        Level *level = entry_level(&entry, &problem);
        const long faults = tally.faults;
        if (level && solution_par(collection, index, level, &par) > 0)
            try_level(level, par.moves, &tally);
        if (tally.faults > faults)
            printf("WRONG: %s:%u\n", entry.file, entry.line);
        level_free(level);
    }
    collection_free(collection);
    printf("%ld solutions, %ld positions, %ld called dead\n", tally.solutions, tally.positions,
           tally.faults);
    return tally.faults > 0 || tally.solutions == 0;
}
