/* One thread's share of the searching. */
#include "solver/worker.h"

#include "solver/deadlock/freeze.h"

/* Turns lengthen as the search goes on, so that short searches are fair and long ones stay in
 * the cache. */
enum { SHORTEST_TURN = 2000, LONGEST_TURN = 200000 };

void worker_init(Worker *worker, Ration *ration)
{
    worker->lasting = worker->passing = (Pool){.ration = ration, .escape = &worker->escape};
}

void worker_assign(Worker *worker, Search *search, const Course *forward)
{
    worker->kits[FORWARD] = (Kit){.seeker = {search, forward, &worker->passing, &worker->effort}};
    worker->kits[BACKWARD] = worker->kits[FORWARD];
    worker->runner_count = 0;
    worker->load = 0;
}

void worker_enter(Worker *worker, const Entrant *entrant)
{
    worker->runners[worker->runner_count++] = (Runner){.entrant = *entrant};
    worker->load += entrant->share;
}

/* Going backward, the goals are the root's crates, and those frozen there are never pulled. */
static void make_backward_kit(Worker *worker, Kit *kit)
{
    const Search *search = kit->seeker.search;
    Bits fixed;
    freeze_find(kit->seeker.course, search->root.crates, fixed);
    bits_and(fixed, fixed, search->grid->targets, search->grid->words);
    kit->seeker.course = course_new(&worker->passing, search->grid, BACKWARD, search->root.crates,
                                    fixed, search->player);
    kit->judge = judge_new(&worker->passing, &worker->effort, kit->seeker.course, RULE_ALL);
}

const Kit *worker_kit(Worker *worker, Way way)
{
    Kit *kit = &worker->kits[way];
    if (kit->judge)
        return kit;
    if (way == BACKWARD) {
        make_backward_kit(worker, kit);
        return kit;
    }
    if (!worker->judge)
        worker->judge = judge_new(&worker->lasting, &worker->effort, kit->seeker.course, RULE_ALL);
    kit->judge = worker->judge;
    return kit;
}

/* The lane that is furthest behind its share, or NULL. */
static Runner *next_runner(Worker *worker)
{
    const Ration *ration = worker->passing.ration;
    const bool tight = atomic_load(&ration->used) > ration->limit / 3 * 2;
    Runner *next = NULL;
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; i < worker->runner_count; i++) {
        Runner *runner = &worker->runners[i];
        const Entrant *entrant = &runner->entrant;
        if (runner->retired)
            continue;
        /* When memory is tight, what is left goes to the lanes that make it last. */
        const uint64_t lag = entrant->delay + runner->work / entrant->share +
                             (tight && entrant->hungry ? UINT64_MAX / 2 : 0);
        if (lag < least) {
            least = lag;
            next = runner;
        }
    }
    return next;
}

/* NULL if the lane is of no use here, or one look at the root settles the question. */
static Lane *make_lane(Worker *worker, const Entrant *entrant)
{
    Kit kit = *worker_kit(worker, entrant->way);
    if (entrant->rules != RULE_ALL)
        kit.judge = judge_new(&worker->passing, &worker->effort, kit.seeker.course, entrant->rules);
    if (entrant->both_ways)
        kit.other = worker_kit(worker, way_opposite(entrant->way));
    if (entrant->way == FORWARD && judge_position(kit.judge, &kit.seeker.search->root, NO_CELL)) {
        search_prove_dead(&kit.seeker, judge_reason(kit.judge), judge_culprits(kit.judge));
        return NULL;
    }
    return entrant->make(&kit, entrant->variant);
}

static void take_turn(Worker *worker, Runner *runner)
{
    const Entrant *entrant = &runner->entrant;
    const Effort *effort = &worker->effort;
    const uint64_t start = effort->work, earned = runner->work / 16;
    const uint64_t turn = SHORTEST_TURN + (earned < LONGEST_TURN ? earned : LONGEST_TURN);
    if (!runner->lane) {
        runner->lane = make_lane(worker, entrant);
        runner->retired = !runner->lane;
    }
    while (!effort->stopped && !runner->retired && effort->work - start < turn)
        runner->retired = !runner->lane->advance(runner->lane);
    runner->work += effort->work - start;
    if (entrant->quota > 0 && runner->work >= entrant->quota)
        runner->retired = true;
}

void worker_run(Worker *worker)
{
    Runner *runner;
    while (!worker->effort.stopped && (runner = next_runner(worker)) != NULL)
        take_turn(worker, runner);
    effort_report(&worker->effort);
}

void worker_release(Worker *worker)
{
    pool_drain(&worker->passing);
    worker->runner_count = 0;
}

void worker_forget(Worker *worker)
{
    worker_release(worker);
    pool_drain(&worker->lasting);
    worker->judge = NULL;
    worker->broken = false;
}
