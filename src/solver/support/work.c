/* Counting work, and noticing when to stop. */
#include "solver/support/work.h"

#include "base/clock.h"

enum { WORK_BETWEEN_REPORTS = 10000 };

void limits_end(Limits *limits, Limit limit)
{
    int none = LIMIT_NONE;
    atomic_compare_exchange_strong(&limits->limit, &none, (int)limit);
    atomic_store(&limits->over, true);
}

void work_begin(WorkCounter *counter, Limits *limits, bool keeps_time)
{
    *counter = (WorkCounter){.limits = limits, .keeps_time = keeps_time, .work = counter->work};
    work_report(counter);
}

/* The clock is read thousands of times a second. A long gap between two readings therefore means
 * that the process was suspended, and the search gets that time back. */
static void check_clock(Limits *limits)
{
    const double longest_gap = 0.5, now = clock_seconds();
    if (now - limits->last_look > longest_gap)
        limits->deadline += now - limits->last_look;
    limits->last_look = now;
    if (now >= limits->deadline)
        limits_end(limits, LIMIT_TIME);
}

void work_report(WorkCounter *counter)
{
    Limits *limits = counter->limits;
    const uint64_t total =
        atomic_fetch_add(&limits->positions, (size_t)counter->positions) + counter->positions;
    counter->positions = 0;
    counter->position_room = UINT64_MAX;
    counter->next_report = counter->work + WORK_BETWEEN_REPORTS;

    if (limits->watch) {
        atomic_store(&limits->watch->positions, (size_t)total);
        if (atomic_load(&limits->watch->cancel))
            limits_end(limits, LIMIT_CANCELLED);
    }
    if (limits->max_positions > total)
        counter->position_room = limits->max_positions - total;
    else if (limits->max_positions > 0)
        limits_end(limits, LIMIT_POSITIONS);
    if (counter->keeps_time && limits->deadline > 0)
        check_clock(limits);
    counter->stopped = counter->halted || atomic_load(&limits->over);
}
