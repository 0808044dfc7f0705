/* Counting work, and noticing when to stop.
 *
 * Searches take turns by work done and never by the clock, which makes one thread's answers
 * repeat. A unit of work is meant to take about ten nanoseconds, whichever search spends it. */
#ifndef SOLVER_SUPPORT_WORK_H
#define SOLVER_SUPPORT_WORK_H

#include "solver/support/question.h"

/* One question's limits, shared by its threads. */
typedef struct {
    double deadline;         /* on clock_seconds(); 0 for none. Only the first thread uses it. */
    double last_look;        /* when the first thread last read the clock */
    uint64_t max_positions;  /* 0 for none */
    Watch *watch;            /* may be NULL */
    atomic_size_t positions; /* not 64 bits everywhere: some machines have no such atomics */
    atomic_int limit;        /* the first Limit reached */
    atomic_bool over;        /* a limit was reached, or there is a verdict */
} Limits;

/* One thread's count of its work. */
typedef struct {
    Limits *limits;
    bool keeps_time; /* whether this is the first thread */
    uint64_t work, next_report;
    uint64_t positions, position_room; /* since the last report, and how many may be */
    bool stopped; /* every search returns as soon as it can, in a state that it can resume from */
    bool halted;  /* `stopped` is set because the search in hand has its verdict */
} WorkCounter;

void limits_end(Limits *limits, Limit limit);

/* Starts counting for a question. The count of work carries on from the last one. */
void work_begin(WorkCounter *counter, Limits *limits, bool keeps_time);

/* Passes the count of positions on, and looks at the limits. */
void work_report(WorkCounter *counter);

static inline void work_halt(WorkCounter *counter)
{
    counter->halted = counter->stopped = true;
}

/* For when the search that has its verdict was only a part of another. */
static inline void work_resume(WorkCounter *counter)
{
    counter->halted = false;
    work_report(counter);
}

static inline void work_spend(WorkCounter *counter, int32_t work)
{
    counter->work += (uint32_t)work;
    if (counter->work >= counter->next_report)
        work_report(counter);
}

static inline void work_count_position(WorkCounter *counter)
{
    if (++counter->positions >= counter->position_room)
        work_report(counter);
}

#endif
