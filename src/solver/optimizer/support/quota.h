/* What the optimizer may still spend: time, work and memory. */
#ifndef SOLVER_OPTIMIZER_SUPPORT_QUOTA_H
#define SOLVER_OPTIMIZER_SUPPORT_QUOTA_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { QUOTA_OPEN, QUOTA_OUT_OF_TIME, QUOTA_OUT_OF_WORK, QUOTA_CANCELLED } QuotaState;

typedef struct {
    double deadline;           /* by clock_seconds() */
    uint64_t work_limit;       /* in positions looked at */
    size_t bytes_left;         /* for quota_alloc() */
    const atomic_bool *cancel; /* may be NULL */
    atomic_size_t *progress;   /* where `work` is shown to other threads; may be NULL */

    uint64_t work;
    uint64_t next_check; /* the work at which the limits are next looked at */
    QuotaState state;
} Quota;

/* Looks at the limits now. False once any of them has been reached. */
bool quota_check(Quota *quota);

/* Counts work, and looks at the limits now and then. False once it is time to stop. */
static inline bool quota_spend(Quota *quota, uint64_t work)
{
    quota->work += work;
    return quota->work < quota->next_check || quota_check(quota);
}

static inline bool quota_open(const Quota *quota)
{
    return quota->state == QUOTA_OPEN;
}

/* Zeroed room for `count` items, or NULL if the quota or the system has too little left. */
void *quota_alloc(Quota *quota, size_t count, size_t size);

/* Returns `items`, moved if need be, with room for at least `needed`; new room is not zeroed.
 * If there is too little memory it returns NULL, and `items` stays as it was. */
void *quota_grow(Quota *quota, void *items, size_t *capacity, size_t needed, size_t size);

/* Releases what either of those returned, or NULL. */
void quota_free(Quota *quota, void *items);

#endif
