/* The threads of one solver, and their threads. */
#include "solver/scheduler.h"

static SearchThread *least_loaded(const Scheduler *scheduler)
{
    SearchThread *least = scheduler->threads[0];
    for (int32_t i = 1; i < scheduler->active; i++)
        if (scheduler->threads[i]->load < least->load)
            least = scheduler->threads[i];
    return least;
}

void scheduler_assign(Scheduler *scheduler, Pool *pool, Search *search, const Course *forward,
                      Portfolio portfolio, uint32_t threads)
{
    scheduler->active = !portfolio.spare           ? 1
                        : threads < MAX_STRATEGIES ? (int32_t)threads
                                                   : MAX_STRATEGIES;
    while (scheduler->made < scheduler->active) {
        SearchThread *thread = pool_new(pool, 1, sizeof *thread);
        search_thread_init(thread, pool->budget);
        scheduler->threads[scheduler->made++] = thread;
    }
    for (int32_t i = 0; i < scheduler->active; i++)
        search_thread_assign(scheduler->threads[i], search, forward);
    for (int32_t i = 2; i < scheduler->active; i++) {
        StrategySpec spare = *portfolio.spare;
        spare.variant = (uint32_t)i;
        search_thread_enter(scheduler->threads[i], &spare);
    }
    for (int32_t i = 0; i < portfolio.count; i++)
        search_thread_enter(least_loaded(scheduler), &portfolio.specs[i]);
    search->shared = scheduler->active > 1;
}

static void *work(void *argument)
{
    SearchThread *thread = argument;
    if (setjmp(thread->escape) == 0) {
        search_thread_run(thread);
    } else {
        thread->broken = true;
        limits_end(thread->counter.limits, LIMIT_MEMORY);
        work_report(&thread->counter);
    }
    return NULL;
}

void scheduler_run(Scheduler *scheduler, Limits *limits)
{
    pthread_t handles[MAX_STRATEGIES];
    bool started[MAX_STRATEGIES] = {false};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SOLVER_STACK_BYTES);
    for (int32_t i = 0; i < scheduler->active; i++)
        work_begin(&scheduler->threads[i]->counter, limits);
    /* A lone strategy may write to the table directly, with the table's own pool. */
    Search *search = scheduler->threads[0]->contexts[FORWARD].search;
    search->pool.escape = &scheduler->threads[0]->escape;

    /* If the system has no thread to give, the other threads' strategies must do. */
    for (int32_t i = 1; i < scheduler->active; i++)
        started[i] = pthread_create(&handles[i], &attributes, work, scheduler->threads[i]) == 0;
    work(scheduler->threads[0]);
    for (int32_t i = 1; i < scheduler->active; i++) {
        if (started[i])
            pthread_join(handles[i], NULL);
        else
            work(scheduler->threads[i]);
    }
    pthread_attr_destroy(&attributes);
}

bool scheduler_broken(const Scheduler *scheduler)
{
    for (int32_t i = 0; i < scheduler->made; i++)
        if (scheduler->threads[i]->broken)
            return true;
    return false;
}

void scheduler_release(Scheduler *scheduler, bool forget)
{
    for (int32_t i = 0; i < scheduler->made; i++) {
        if (forget || scheduler->threads[i]->broken)
            search_thread_forget(scheduler->threads[i]);
        else
            search_thread_release(scheduler->threads[i]);
    }
}
