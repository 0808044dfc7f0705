/* Counting work, and noticing when to stop. */
#include "solver/support/effort.h"

#include "base/clock.h"

enum { WORK_BETWEEN_REPORTS = 10000 };

void allowance_end(Allowance *allowance, Limit limit)
{
    int none = LIMIT_NONE;
    atomic_compare_exchange_strong(&allowance->limit, &none, (int)limit);
    atomic_store(&allowance->over, true);
}

void effort_begin(Effort *effort, Allowance *allowance)
{
    *effort = (Effort){.allowance = allowance, .work = effort->work};
    effort_report(effort);
}

void effort_report(Effort *effort)
{
    Allowance *allowance = effort->allowance;
    const uint64_t total =
        atomic_fetch_add(&allowance->positions, (size_t)effort->positions) + effort->positions;
    effort->positions = 0;
    effort->position_room = UINT64_MAX;
    effort->next_report = effort->work + WORK_BETWEEN_REPORTS;

    if (allowance->watch) {
        atomic_store(&allowance->watch->positions, (size_t)total);
        if (atomic_load(&allowance->watch->cancel))
            allowance_end(allowance, LIMIT_CANCELLED);
    }
    if (allowance->max_positions > total)
        effort->position_room = allowance->max_positions - total;
    else if (allowance->max_positions > 0)
        allowance_end(allowance, LIMIT_POSITIONS);
    if (allowance->deadline > 0 && clock_seconds() >= allowance->deadline)
        allowance_end(allowance, LIMIT_TIME);
    effort->stopped = atomic_load(&allowance->over);
}
