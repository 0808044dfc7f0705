/* One thread's search. */
#include "solver/search_thread.h"

void search_thread_init(SearchThread *thread)
{
    thread->memory.limit = SIZE_MAX;
    thread->level_pool = (Pool){.budget = &thread->memory, .escape = &thread->escape};
    thread->search_pool = thread->strategy_pool = thread->level_pool;
    thread->strategy_pool.expendable = true;
}

void search_thread_begin(SearchThread *thread, const SearchTask *task, uint32_t seed)
{
    search_thread_release(thread);
    thread->table_pool = pool_nest(&thread->search_pool);
    thread->spare_pool = pool_nest(&thread->search_pool);
    thread->table_pool->expendable = thread->spare_pool->expendable = true;
    Search *search = search_new(&thread->search_pool, thread->table_pool, task->course->grid,
                                task->crates, task->player);
    search->seed = seed;
    search->game = task->game;
    search->proofs.steps_kept = task->game ? task->game->played.steps.count : 0;
    if (!thread->deadlocks)
        thread->deadlocks =
            deadlock_new(&thread->level_pool, &thread->counter, task->course, RULE_ALL);
    team_init(&thread->team,
              &(SearchContext){.search = search,
                               .course = task->course,
                               .pool = &thread->strategy_pool,
                               .counter = &thread->counter,
                               .deadlocks = thread->deadlocks},
              &task->portfolio);
    thread->work_at_start = thread->counter.work;
    thread->search = search;
}

void search_thread_renew(SearchThread *thread, uint32_t seed)
{
    thread->work_at_start = thread->counter.work;
    team_dismiss(&thread->team);
    pool_drain(&thread->strategy_pool);
    Pool *full = thread->table_pool;
    thread->table_pool = thread->spare_pool;
    thread->spare_pool = full;
    search_keep_only_leads(thread->search, thread->table_pool);
    pool_drain(full);
    thread->search->seed = seed;
    work_resume(&thread->counter);
}

bool search_thread_run(SearchThread *thread, uint64_t until)
{
    const bool more = team_run(&thread->team, until);
    if (thread->search->verdict != VERDICT_UNKNOWN)
        atomic_store(&thread->counter.limits->over, true);
    return more;
}

void search_thread_release(SearchThread *thread)
{
    pool_drain(&thread->strategy_pool);
    pool_drain(&thread->search_pool);
    thread->counter.halted = false;
    thread->search = NULL;
}

void search_thread_forget(SearchThread *thread)
{
    search_thread_release(thread);
    pool_drain(&thread->level_pool);
    thread->deadlocks = NULL;
}
