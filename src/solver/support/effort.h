/* Counting work, and noticing when to stop.
 *
 * Searches take turns by work done and never by the clock, which makes one thread's answers
 * repeat. A unit of work is meant to take about ten nanoseconds, whichever search spends it. */
#ifndef SOLVER_SUPPORT_EFFORT_H
#define SOLVER_SUPPORT_EFFORT_H

#include "solver/solver.h"

/* One question's limits, shared by its threads. */
typedef struct {
    double deadline;         /* on clock_seconds(); 0 for none */
    uint64_t max_positions;  /* 0 for none */
    Watch *watch;            /* may be NULL */
    atomic_size_t positions; /* not 64 bits everywhere: some machines have no such atomics */
    atomic_int limit;        /* the first Limit reached */
    atomic_bool over;        /* a limit was reached, or there is a verdict */
} Allowance;

/* One thread's account. */
typedef struct {
    Allowance *allowance;
    uint64_t work, next_report;
    uint64_t positions, position_room; /* since the last report, and how many may be */
    bool stopped; /* every search returns as soon as it can, in a state that it can resume from */
} Effort;

void allowance_end(Allowance *allowance, Limit limit);

/* Opens the account for a question. Work done carries over. */
void effort_begin(Effort *effort, Allowance *allowance);

/* Passes the count of positions on, and looks at the limits. */
void effort_report(Effort *effort);

static inline void effort_spend(Effort *effort, int32_t work)
{
    effort->work += (uint32_t)work;
    if (effort->work >= effort->next_report)
        effort_report(effort);
}

static inline void effort_count_position(Effort *effort)
{
    if (++effort->positions >= effort->position_room)
        effort_report(effort);
}

#endif
