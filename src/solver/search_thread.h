/* One thread's search: a team of strategies, and the memory that they use. Threads share
 * nothing that changes, so what one does never depends on the others. */
#ifndef SOLVER_SEARCH_THREAD_H
#define SOLVER_SEARCH_THREAD_H

#include "solver/team/team.h"

/* What to search, and how. All that it points to must outlive the search. */
typedef struct {
    const Course *course; /* forward */
    const Word *crates;
    Cell player;
    const GameLines *game; /* or NULL */
    Portfolio portfolio;
} SearchTask;

/* It points into itself, so it must not be moved. After a jump to `escape`, the only safe call is
 * search_thread_forget() or, if an expendable pool was full, search_thread_renew(). */
typedef struct {
    jmp_buf escape;
    MemoryBudget memory;
    WorkCounter counter;

    Pool level_pool; /* for what holds for the whole level: the forward deadlock tests */
    Deadlocks *deadlocks;

    Pool search_pool;              /* likewise for one question */
    Pool strategy_pool;            /* expendable */
    Pool *table_pool, *spare_pool; /* expendable, and nested in the search's */
    Search *search;                /* NULL if none has begun */
    uint64_t work_at_start;
    Team team;
} SearchThread;

/* Sets up a zeroed thread, with no limit on memory. */
void search_thread_init(SearchThread *thread);

/* Replaces the thread's search with a new one. */
void search_thread_begin(SearchThread *thread, const SearchTask *task, uint32_t seed);

/* Makes room for the search to go on, with a new seed. It keeps the learned deadlocks and the
 * leads, and drops the other positions. */
void search_thread_renew(SearchThread *thread, uint32_t seed);

/* As team_run(). A verdict also stops the other threads. */
bool search_thread_run(SearchThread *thread, uint64_t until);

/* Drops the search, and keeps what was learned about the level. */
void search_thread_release(SearchThread *thread);

/* Frees all that the thread holds. It can be used again. */
void search_thread_forget(SearchThread *thread);

#endif
