/* One thread's search: the strategies of a portfolio, taking turns by work done. Threads share
 * nothing that changes, so what one does never depends on the others. */
#ifndef SOLVER_SEARCH_THREAD_H
#define SOLVER_SEARCH_THREAD_H

#include "solver/portfolio.h"

enum { MAX_STRATEGIES = 12 };

/* What to search, and how. All that it points to must outlive the search. */
typedef struct {
    const Course *course; /* forward */
    const Word *crates;
    Cell player;
    const StateTable *known; /* positions that are known to be solvable, or NULL */
    Portfolio portfolio;
} SearchTask;

typedef struct {
    StrategySpec spec;
    Strategy *strategy; /* made at its first turn */
    uint64_t work;
    bool retired;
} StrategyRun;

/* It points into itself, so it must not be moved. After a jump to `escape`, the only safe call is
 * search_thread_forget(). */
typedef struct {
    jmp_buf escape;
    MemoryBudget memory;
    WorkCounter counter;

    Pool level_pool; /* for what holds for the whole level: the forward deadlock tests */
    Deadlocks *deadlocks;

    Pool search_pool;
    Search *search; /* NULL if none has begun */
    uint64_t work_at_start;
    SearchContext contexts[2]; /* by Way */
    StrategyRun runs[MAX_STRATEGIES];
    int32_t run_count;
} SearchThread;

/* Sets up a zeroed thread, with no limit on memory. */
void search_thread_init(SearchThread *thread);

/* Replaces the thread's search with a new one. */
void search_thread_begin(SearchThread *thread, const SearchTask *task, uint32_t seed);

/* The search's context for a direction, made on first use. */
const SearchContext *search_thread_context(SearchThread *thread, Way way);

/* Gives the strategies turns until the thread's work reaches `until`, and returns true. Returns
 * false sooner if the counter is stopped, or no strategy has more to try. */
bool search_thread_run(SearchThread *thread, uint64_t until);

/* Drops the search, and keeps what was learned about the level. */
void search_thread_release(SearchThread *thread);

/* Frees all that the thread holds. It can be used again. */
void search_thread_forget(SearchThread *thread);

#endif
