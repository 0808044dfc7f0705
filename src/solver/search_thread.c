/* One thread's search. */
#include "solver/search_thread.h"

#include "solver/solution/known.h"

/* Turns lengthen as the search goes on, so that short searches are fair and long ones stay in
 * the cache. */
enum { SHORTEST_TURN = 2000, LONGEST_TURN = 200000 };

void search_thread_init(SearchThread *thread)
{
    thread->memory.limit = SIZE_MAX;
    thread->level_pool = (Pool){.budget = &thread->memory, .escape = &thread->escape};
    thread->search_pool = thread->level_pool;
}

void search_thread_begin(SearchThread *thread, const SearchTask *task, uint32_t seed)
{
    search_thread_release(thread);
    Search *search =
        search_new(&thread->search_pool, task->course->grid, task->crates, task->player);
    search->seed = seed;
    if (task->known)
        known_share(task->known, &search->table);
    thread->contexts[FORWARD] = thread->contexts[BACKWARD] =
        (SearchContext){.search = search,
                        .course = task->course,
                        .pool = &thread->search_pool,
                        .counter = &thread->counter};
    thread->run_count = task->portfolio.count;
    for (int32_t i = 0; i < thread->run_count; i++)
        thread->runs[i] = (StrategyRun){.spec = task->portfolio.specs[i]};
    thread->work_at_start = thread->counter.work;
    thread->search = search;
}

const SearchContext *search_thread_context(SearchThread *thread, Way way)
{
    SearchContext *context = &thread->contexts[way];
    if (context->deadlocks)
        return context;
    if (way == BACKWARD) {
        search_aim_at(context, context->course, &thread->search->root);
        return context;
    }
    if (!thread->deadlocks)
        thread->deadlocks =
            deadlock_new(&thread->level_pool, &thread->counter, context->course, RULE_ALL);
    context->deadlocks = thread->deadlocks;
    return context;
}

/* The strategy that is furthest behind its share, or NULL. */
static StrategyRun *next_run(SearchThread *thread)
{
    StrategyRun *next = NULL;
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; i < thread->run_count; i++) {
        StrategyRun *run = &thread->runs[i];
        const StrategySpec *spec = &run->spec;
        if (run->retired)
            continue;
        const uint64_t owed = run->work + (run->strategy ? run->strategy->next_cost : 0);
        const uint64_t lag = spec->delay + owed / spec->share;
        if (lag < least) {
            least = lag;
            next = run;
        }
    }
    return next;
}

/* NULL if the strategy is of no use here, or one look at the root settles the question. */
static Strategy *make_strategy(SearchThread *thread, const StrategySpec *spec)
{
    SearchContext context = *search_thread_context(thread, spec->way);
    if (spec->rules != RULE_ALL)
        context.deadlocks =
            deadlock_new(&thread->search_pool, &thread->counter, context.course, spec->rules);
    if (spec->both_ways)
        context.other = search_thread_context(thread, way_opposite(spec->way));
    if (spec->way == FORWARD &&
        deadlock_in_position(context.deadlocks, &context.search->root, NO_CELL)) {
        search_prove_dead(&context, deadlock_reason(context.deadlocks),
                          deadlock_culprits(context.deadlocks));
        return NULL;
    }
    return spec->make(&context, spec->variant);
}

static void take_turn(SearchThread *thread, StrategyRun *run)
{
    const StrategySpec *spec = &run->spec;
    const WorkCounter *counter = &thread->counter;
    const uint64_t start = counter->work, earned = run->work / 16;
    const uint64_t turn = SHORTEST_TURN + (earned < LONGEST_TURN ? earned : LONGEST_TURN);
    if (!run->strategy) {
        run->strategy = make_strategy(thread, spec);
        run->retired = !run->strategy;
    }
    while (!counter->stopped && !run->retired && counter->work - start < turn) {
        run->retired = !run->strategy->advance(run->strategy);
        if (run->strategy->next_cost > turn)
            break;
    }
    run->work += counter->work - start;
    if (spec->quota > 0 && run->work >= spec->quota)
        run->retired = true;
}

bool search_thread_run(SearchThread *thread, uint64_t until)
{
    while (!thread->counter.stopped && thread->counter.work < until) {
        StrategyRun *run = next_run(thread);
        if (!run)
            return false;
        take_turn(thread, run);
    }
    return !thread->counter.stopped;
}

void search_thread_release(SearchThread *thread)
{
    pool_drain(&thread->search_pool);
    thread->search = NULL;
}

void search_thread_forget(SearchThread *thread)
{
    search_thread_release(thread);
    pool_drain(&thread->level_pool);
    thread->deadlocks = NULL;
}
