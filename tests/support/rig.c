/* The solver's parts, set up by hand. */
#include "support/rig.h"

#include <stdlib.h>

#include "base/memory.h"
#include "rules/move.h"
#include "solver/optimize/shorten.h"
#include "support/testing.h"

static void reopen(Rig *rig, uint64_t positions)
{
    rig->allowance = (Allowance){.max_positions = positions};
    effort_begin(rig->effort, &rig->allowance);
}

Rig *rig_new(const Level *level)
{
    Rig *rig = memory_new(1, sizeof *rig);
    rig->ration.limit = SIZE_MAX;
    worker_init(&rig->worker, &rig->ration);
    rig->pool = &rig->worker.lasting;
    rig->effort = &rig->worker.effort;
    reopen(rig, 0);
    rig->grid = grid_new(rig->pool, level);
    rig->course =
        course_new(rig->pool, rig->grid, FORWARD, rig->grid->targets, NULL, rig->grid->exit);
    return rig;
}

void rig_free(Rig *rig)
{
    worker_forget(&rig->worker);
    assert_int_equal(atomic_load(&rig->ration.used), 0);
    free(rig);
}

static void assert_solves(const Rig *rig, const Line *line, const Position *from)
{
    Position position;
    position_copy(&position, from, rig->grid->level);
    move_replay(&position, rig->grid->level, line_spell(line, &rig->worker.kits[FORWARD].seeker));
    assert_true(position_solved(&position, rig->grid->level));
}

Verdict rig_run(Rig *rig, const Entrant *entrant, const Position *position, uint64_t positions)
{
    Search search;
    search_init(&search, rig->pool, rig->grid, position);
    worker_assign(&rig->worker, &search, rig->course);
    worker_enter(&rig->worker, entrant);
    reopen(rig, positions);
    worker_run(&rig->worker);
    reopen(rig, 0);
    if (search.verdict == VERDICT_SOLVABLE) {
        const Seeker *seeker = &rig->worker.kits[FORWARD].seeker;
        Line line = line_trace(seeker);
        assert_solves(rig, &line, position);
        const size_t pushes = line.count;
        shorten(&line, seeker);
        assert_in_range(line.count, 1, pushes);
        assert_solves(rig, &line, position);
    }
    worker_release(&rig->worker);
    search_destroy(&search);
    return search.verdict;
}
