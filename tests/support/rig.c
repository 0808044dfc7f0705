/* The solver's parts, set up by hand. */
#include "support/rig.h"

#include <stdlib.h>

#include "base/memory.h"
#include "rules/move.h"
#include "solver/solution/shorten.h"
#include "support/testing.h"

void rig_allow(Rig *rig, uint64_t positions)
{
    rig->limits = (Limits){.max_positions = positions};
    work_begin(rig->counter, &rig->limits, true);
}

Rig *rig_new(const Level *level)
{
    Rig *rig = memory_new(1, sizeof *rig);
    search_thread_init(&rig->thread);
    rig->pool = &rig->thread.level_pool;
    rig->counter = &rig->thread.counter;
    rig_allow(rig, 0);
    rig->grid = grid_new(rig->pool, level);
    rig->course =
        course_new(rig->pool, rig->grid, FORWARD, rig->grid->targets, NULL, rig->grid->exit);
    return rig;
}

void rig_free(Rig *rig)
{
    search_thread_forget(&rig->thread);
    assert_int_equal(rig->thread.memory.used, 0);
    free(rig);
}

static void assert_solves(const Rig *rig, const PushList *line, const Position *from)
{
    Position position;
    position_copy(&position, from, rig->grid->level);
    StepLine whole = line_parse(rig->pool, rig->grid, from, "", 0);
    whole.steps = *line;
    move_replay(&position, rig->grid->level,
                line_spell(&whole, rig->pool, rig->grid, rig->grid->exit));
    assert_true(position_solved(&position, rig->grid->level));
}

Verdict rig_verdict(Rig *rig, const Position *position)
{
    rig_allow(rig, 0);
    const Verdict verdict = rig->thread.search->verdict;
    if (verdict == VERDICT_SOLVABLE) {
        const SearchContext *context = &rig->thread.team.contexts[FORWARD];
        PushList line = push_list_trace(context);
        assert_solves(rig, &line, position);
        const size_t pushes = line.count;
        shorten(&line, context);
        assert_between(line.count, 1, pushes);
        assert_solves(rig, &line, position);
    }
    search_thread_release(&rig->thread);
    return verdict;
}

Verdict rig_run(Rig *rig, const StrategySpec *spec, const Position *position, uint64_t positions,
                int32_t slices)
{
    SearchState root;
    state_from_position(&root, rig->grid, position);
    const SearchTask task = {
        rig->course, root.crates, grid_cell(rig->grid, position->player), NULL, {{*spec}, 1}};
    search_thread_begin(&rig->thread, &task, 0);
    do {
        rig_allow(rig, positions);
        search_thread_run(&rig->thread, UINT64_MAX);
    } while (--slices > 0 && rig->limits.limit == LIMIT_POSITIONS &&
             rig->thread.search->verdict == VERDICT_UNKNOWN);
    return rig_verdict(rig, position);
}
