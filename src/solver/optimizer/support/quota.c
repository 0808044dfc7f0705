/* Checking the optimizer's limits, and allocating within them. */
#include "solver/optimizer/support/quota.h"

#include <stdlib.h>

#include "base/clock.h"

/* Under a millisecond of work on the largest board that is searched. */
enum { WORK_BETWEEN_CHECKS = 64 };

/* Goes before each block, so that freeing it can give its size back to the quota. */
typedef union {
    size_t bytes;
    max_align_t alignment;
} BlockHeader;

static QuotaState current_state(const Quota *quota)
{
    if (quota->cancel && atomic_load(quota->cancel))
        return QUOTA_CANCELLED;
    if (quota->work >= quota->work_limit)
        return QUOTA_OUT_OF_WORK;
    return clock_seconds() >= quota->deadline ? QUOTA_OUT_OF_TIME : QUOTA_OPEN;
}

bool quota_check(Quota *quota)
{
    if (quota->progress)
        atomic_store_explicit(quota->progress, (size_t)quota->work, memory_order_relaxed);
    if (quota_open(quota))
        quota->state = current_state(quota);
    quota->next_check = quota_open(quota) ? quota->work + WORK_BETWEEN_CHECKS : 0;
    return quota_open(quota);
}

static bool affordable(const Quota *quota, size_t count, size_t size)
{
    return quota->bytes_left >= sizeof(BlockHeader) &&
           count <= (quota->bytes_left - sizeof(BlockHeader)) / size;
}

void *quota_alloc(Quota *quota, size_t count, size_t size)
{
    if (!affordable(quota, count, size))
        return NULL;
    const size_t bytes = sizeof(BlockHeader) + count * size;
    BlockHeader *header = calloc(1, bytes);
    if (!header)
        return NULL;
    header->bytes = bytes;
    quota->bytes_left -= bytes;
    return header + 1;
}

void *quota_grow(Quota *quota, void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    /* The old block still counts here, since realloc() may hold both at once. */
    const size_t count = needed + needed / 2 + 16;
    if (!affordable(quota, count, size))
        return NULL;
    const size_t bytes = sizeof(BlockHeader) + count * size;
    BlockHeader *header = realloc(items ? (BlockHeader *)items - 1 : NULL, bytes);
    if (!header)
        return NULL;
    quota->bytes_left -= bytes - (items ? header->bytes : 0);
    header->bytes = bytes;
    *capacity = count;
    return header + 1;
}

void quota_free(Quota *quota, void *items)
{
    if (!items)
        return;
    BlockHeader *header = (BlockHeader *)items - 1;
    quota->bytes_left += header->bytes;
    free(header);
}
