/* One thread's share of the searching: some of the portfolio's strategies, taking turns by work
 * done. */
#ifndef SOLVER_SEARCH_THREAD_H
#define SOLVER_SEARCH_THREAD_H

#include "solver/portfolio.h"

typedef struct {
    StrategySpec spec;
    Strategy *strategy; /* made at its first turn */
    uint64_t work;
    bool retired;
} StrategyRun;

/* It must stay where it is. */
typedef struct {
    jmp_buf escape;
    WorkCounter counter;
    Pool level_pool;  /* for what holds for the whole level: the forward deadlock tests */
    Pool search_pool; /* for what belongs to one search */
    Deadlocks *deadlocks;
    bool
        broken; /* memory ran out in the middle of something; only search_thread_forget() is safe */
    SearchContext contexts[2]; /* by Way */
    StrategyRun runs[MAX_STRATEGIES];
    int32_t run_count;
    uint32_t load; /* the sum of their shares */
} SearchThread;

/* The thread must be zeroed. */
void search_thread_init(SearchThread *thread, MemoryBudget *budget);

/* Sets a thread to a search, with no strategies. Allocates nothing. */
void search_thread_assign(SearchThread *thread, Search *search, const Course *forward);
void search_thread_enter(SearchThread *thread, const StrategySpec *spec);

/* The thread's tools for a way, made on first use. May jump to the thread's escape. */
const SearchContext *search_thread_kit(SearchThread *thread, Way way);

/* Runs the strategies until the counter is stopped or none has more to try. */
void search_thread_run(SearchThread *thread);

/* Drops the strategies; the second also drops what was learned about the level. */
void search_thread_release(SearchThread *thread);
void search_thread_forget(SearchThread *thread);

#endif
