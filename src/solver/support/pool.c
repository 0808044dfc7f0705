/* Memory within a budget. */
#include "solver/support/pool.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct PoolBlock {
    alignas(max_align_t) PoolBlock *next;
    PoolBlock *previous;
    size_t bytes; /* with this header */
};

static void link_block(Pool *pool, PoolBlock *block)
{
    if (block->next)
        block->next->previous = block;
    *(block->previous ? &block->previous->next : &pool->blocks) = block;
}

/* As realloc(), within the budget. */
static void *try_resize(Pool *pool, void *items, size_t bytes)
{
    if (bytes > SIZE_MAX / 4)
        return NULL;
    PoolBlock *old = items ? (PoolBlock *)items - 1 : NULL;
    bytes += sizeof(PoolBlock);
    const size_t added = bytes - (old ? old->bytes : 0);
    enum { RESERVE_PARTS = 32 };
    const size_t limit = pool->budget->limit;
    if (pool->budget->used + added > limit - (pool->expendable ? limit / RESERVE_PARTS : 0))
        return NULL;
    PoolBlock *block = realloc(old, bytes);
    if (!block)
        return NULL;
    pool->budget->used += added;
    if (!items)
        *block = (PoolBlock){.next = pool->blocks};
    block->bytes = bytes;
    link_block(pool, block);
    return block + 1;
}

noreturn void pool_escape(const Pool *pool)
{
    longjmp(*pool->escape, pool->expendable ? EXPENDABLE_POOL_FULL : POOL_FULL);
}

static void *resize(Pool *pool, void *items, size_t count, size_t size)
{
    items = count <= SIZE_MAX / size ? try_resize(pool, items, count * size) : NULL;
    if (!items)
        pool_escape(pool);
    return items;
}

void *pool_new(Pool *pool, size_t count, size_t size)
{
    return memset(resize(pool, NULL, count, size), 0, count * size);
}

void *pool_new_raw(Pool *pool, size_t bytes)
{
    return resize(pool, NULL, bytes, 1);
}

void *pool_grow(Pool *pool, void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    const size_t roomy = needed + needed / 2 + 4;
    items = resize(pool, items, roomy, size);
    *capacity = roomy;
    return items;
}

void pool_free(Pool *pool, void *items)
{
    if (!items)
        return;
    PoolBlock *block = (PoolBlock *)items - 1;
    if (block->next)
        block->next->previous = block->previous;
    *(block->previous ? &block->previous->next : &pool->blocks) = block->next;
    pool->budget->used -= block->bytes;
    free(block);
}

void pool_drain(Pool *pool)
{
    for (; pool->nested; pool->nested = pool->nested->sibling)
        pool_drain(pool->nested);
    for (PoolBlock *block = pool->blocks, *next; block; block = next) {
        next = block->next;
        pool->budget->used -= block->bytes;
        free(block);
    }
    pool->blocks = NULL;
}

Pool *pool_nest(Pool *parent)
{
    Pool *pool = pool_new(parent, 1, sizeof *pool);
    *pool = (Pool){
        .budget = parent->budget, .escape = parent->escape, .expendable = parent->expendable};
    pool->sibling = parent->nested;
    return parent->nested = pool;
}
