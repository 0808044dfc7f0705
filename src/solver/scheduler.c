/* The threads of one solver. */
#include "solver/scheduler.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "base/memory.h"

/* The first thread does this much work, about a millisecond's, before it starts each of the others.
 * Most questions are settled sooner, and never pay for a thread. */
enum { WORK_BEFORE_A_THREAD = 100000 };

/* A search that fills its memory with less work than this has too little to be worth repeating. */
enum { LEAST_WORK_TO_RESTART = 500000 };

struct ThreadSlot {
    SearchThread thread;
    const SearchTask *task;
    uint32_t index, attempt;
    bool restarts, renewed, low_priority;
    pthread_t handle;
};

void scheduler_assign(Scheduler *scheduler, const SearchTask *task, uint32_t first_attempt)
{
    scheduler_release(scheduler);
    scheduler->task = *task;
    scheduler->next_attempt = first_attempt;
}

static uint32_t next_seed(ThreadSlot *slot)
{
    return slot->attempt++ * SOLVER_MAX_THREADS + slot->index;
}

/* Deals with a full memory. Returns whether the thread is to go on. */
static bool make_room(ThreadSlot *slot, bool all_is_sound)
{
    SearchThread *thread = &slot->thread;
    if (all_is_sound && thread->search && thread->search->verdict != VERDICT_UNKNOWN) {
        atomic_store(&thread->counter.limits->over, true);
        return false;
    }
    const bool goes_on = slot->restarts && thread->search &&
                         (thread->counter.work - thread->work_at_start >= LEAST_WORK_TO_RESTART);
    if (goes_on && all_is_sound) {
        slot->renewed = true;
        search_thread_renew(thread, next_seed(slot));
        return true;
    }
    /* After a renewal, it may be what was kept that leaves too little room. */
    const bool afresh = goes_on || slot->renewed;
    slot->renewed = false;
    search_thread_forget(thread);
    work_resume(&thread->counter);
    if (!afresh && slot->index == 0)
        limits_end(thread->counter.limits, LIMIT_MEMORY);
    return afresh;
}

/* Runs a thread until its work reaches `until`. Returns whether it can go on after that. */
static bool run_until(ThreadSlot *slot, uint64_t until)
{
    SearchThread *thread = &slot->thread;
    switch (setjmp(thread->escape)) {
    case 0:
        break;
    case EXPENDABLE_POOL_FULL:
        if (!make_room(slot, true))
            return false;
        break;
    default:
        if (!make_room(slot, false))
            return false;
    }
    if (thread->counter.stopped)
        return false;
    if (!thread->search)
        search_thread_begin(thread, slot->task, next_seed(slot));
    return search_thread_run(thread, until);
}

/* A failure leaves the priority as it was, which does no harm. */
static void lower_own_priority(void)
{
#ifdef __linux__
    /* Linux keeps a nice value for each thread, and ignores the priority of an ordinary one. */
    enum { NICER = 10 };
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICER);
#else
    const struct sched_param lowest = {.sched_priority = sched_get_priority_min(SCHED_OTHER)};
    pthread_setschedparam(pthread_self(), SCHED_OTHER, &lowest);
#endif
}

static void *run_extra_thread(void *argument)
{
    ThreadSlot *slot = argument;
    if (slot->low_priority)
        lower_own_priority();
    run_until(slot, UINT64_MAX);
    work_report(&slot->thread.counter);
    return NULL;
}

static bool start_extra_thread(ThreadSlot *slot)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SOLVER_STACK_BYTES);
    const bool started = pthread_create(&slot->handle, &attributes, run_extra_thread, slot) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

/* The first thread leaves room for a second even when it is alone, or it would do other work. */
static size_t memory_share(const Resources *resources, uint32_t index)
{
    if (index >= resources->threads)
        return 0;
    if (!resources->divisible)
        return resources->memory;
    const size_t first = resources->memory / 4 * (resources->threads <= 2 ? 3 : 2);
    return index == 0 ? first : (resources->memory - first) / (resources->threads - 1);
}

static ThreadSlot *prepare_slot(Scheduler *scheduler, uint32_t index, const Resources *resources,
                                Limits *limits)
{
    ThreadSlot *slot = scheduler->slots[index];
    if (!slot) {
        slot = scheduler->slots[index] = memory_new(1, sizeof *slot);
        search_thread_init(&slot->thread);
    }
    slot->task = &scheduler->task;
    slot->index = index;
    slot->renewed = false;
    slot->attempt = scheduler->next_attempt;
    slot->low_priority = resources->low_priority;
    /* With no other limit, only a full memory can end a hopeless search. */
    slot->restarts = resources->divisible && (limits->deadline > 0 || limits->max_positions > 0);
    slot->thread.memory.limit = memory_share(resources, index);
    work_begin(&slot->thread.counter, limits, index == 0);
    return slot;
}

void scheduler_run(Scheduler *scheduler, const Resources *resources, Limits *limits)
{
    /* The budget may be smaller than at the last question, or shared among other threads. */
    for (uint32_t i = 0; i < SOLVER_MAX_THREADS; i++)
        if (scheduler->slots[i] &&
            scheduler->slots[i]->thread.memory.used > memory_share(resources, i))
            search_thread_forget(&scheduler->slots[i]->thread);

    ThreadSlot *first = prepare_slot(scheduler, 0, resources, limits);
    uint32_t running = 1;
    bool more = true;
    while (running < resources->threads && running < SOLVER_MAX_THREADS &&
           (more = run_until(first, first->thread.counter.work + WORK_BEFORE_A_THREAD)) &&
           start_extra_thread(prepare_slot(scheduler, running, resources, limits)))
        running++;
    if (more)
        run_until(first, UINT64_MAX);
    work_report(&first->thread.counter);
    atomic_store(&limits->over, true);

    for (uint32_t i = 0; i < running; i++) {
        if (i > 0)
            pthread_join(scheduler->slots[i]->handle, NULL);
        if (scheduler->slots[i]->attempt > scheduler->next_attempt)
            scheduler->next_attempt = scheduler->slots[i]->attempt;
    }
}

Search *scheduler_winner(const Scheduler *scheduler)
{
    for (int32_t i = 0; i < SOLVER_MAX_THREADS && scheduler->slots[i]; i++) {
        Search *search = scheduler->slots[i]->thread.search;
        if (search && search->verdict != VERDICT_UNKNOWN)
            return search;
    }
    return NULL;
}

const Search *scheduler_first(const Scheduler *scheduler)
{
    return scheduler->slots[0] ? scheduler->slots[0]->thread.search : NULL;
}

size_t scheduler_memory(const Scheduler *scheduler)
{
    size_t bytes = 0;
    for (int32_t i = 0; i < SOLVER_MAX_THREADS && scheduler->slots[i]; i++)
        bytes += scheduler->slots[i]->thread.memory.used;
    return bytes;
}

void scheduler_release(Scheduler *scheduler)
{
    for (int32_t i = 0; i < SOLVER_MAX_THREADS && scheduler->slots[i]; i++)
        search_thread_release(&scheduler->slots[i]->thread);
}

void scheduler_free(Scheduler *scheduler)
{
    for (int32_t i = 0; i < SOLVER_MAX_THREADS && scheduler->slots[i]; i++) {
        search_thread_forget(&scheduler->slots[i]->thread);
        free(scheduler->slots[i]);
    }
    *scheduler = (Scheduler){0};
}
