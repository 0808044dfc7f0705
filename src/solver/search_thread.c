/* One thread's share of the searching. */
#include "solver/search_thread.h"

#include "solver/deadlock/freeze.h"

/* Turns lengthen as the search goes on, so that short searches are fair and long ones stay in
 * the cache. */
enum { SHORTEST_TURN = 2000, LONGEST_TURN = 200000 };

void search_thread_init(SearchThread *thread, MemoryBudget *budget)
{
    thread->level_pool = thread->search_pool = (Pool){.budget = budget, .escape = &thread->escape};
}

void search_thread_assign(SearchThread *thread, Search *search, const Course *forward)
{
    thread->contexts[FORWARD] = (SearchContext){.search = search,
                                                .course = forward,
                                                .pool = &thread->search_pool,
                                                .counter = &thread->counter};
    thread->contexts[BACKWARD] = thread->contexts[FORWARD];
    thread->run_count = 0;
    thread->load = 0;
}

void search_thread_enter(SearchThread *thread, const StrategySpec *spec)
{
    thread->runs[thread->run_count++] = (StrategyRun){.spec = *spec};
    thread->load += spec->share;
}

/* Going backward, the goals are the root's crates, and those frozen there are never pulled. */
static void make_backward_context(SearchThread *thread, SearchContext *context)
{
    const Search *search = context->search;
    Bits fixed;
    freeze_find(context->course, search->root.crates, fixed);
    bits_and(fixed, fixed, search->grid->targets, search->grid->words);
    context->course = course_new(&thread->search_pool, search->grid, BACKWARD, search->root.crates,
                                 fixed, search->player);
    context->deadlocks =
        deadlock_new(&thread->search_pool, &thread->counter, context->course, RULE_ALL);
}

const SearchContext *search_thread_kit(SearchThread *thread, Way way)
{
    SearchContext *context = &thread->contexts[way];
    if (context->deadlocks)
        return context;
    if (way == BACKWARD) {
        make_backward_context(thread, context);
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
    const MemoryBudget *budget = thread->search_pool.budget;
    const bool tight = atomic_load(&budget->used) > budget->limit / 3 * 2;
    StrategyRun *next = NULL;
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; i < thread->run_count; i++) {
        StrategyRun *run = &thread->runs[i];
        const StrategySpec *spec = &run->spec;
        if (run->retired)
            continue;
        /* When memory is tight, what is left goes to the strategies that make it last. */
        const uint64_t lag =
            spec->delay + run->work / spec->share + (tight && spec->hungry ? UINT64_MAX / 2 : 0);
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
    SearchContext context = *search_thread_kit(thread, spec->way);
    if (spec->rules != RULE_ALL)
        context.deadlocks =
            deadlock_new(&thread->search_pool, &thread->counter, context.course, spec->rules);
    if (spec->both_ways)
        context.other = search_thread_kit(thread, way_opposite(spec->way));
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
    while (!counter->stopped && !run->retired && counter->work - start < turn)
        run->retired = !run->strategy->advance(run->strategy);
    run->work += counter->work - start;
    if (spec->quota > 0 && run->work >= spec->quota)
        run->retired = true;
}

void search_thread_run(SearchThread *thread)
{
    StrategyRun *run;
    while (!thread->counter.stopped && (run = next_run(thread)) != NULL)
        take_turn(thread, run);
    work_report(&thread->counter);
}

void search_thread_release(SearchThread *thread)
{
    pool_drain(&thread->search_pool);
    thread->run_count = 0;
}

void search_thread_forget(SearchThread *thread)
{
    search_thread_release(thread);
    pool_drain(&thread->level_pool);
    thread->deadlocks = NULL;
    thread->broken = false;
}
