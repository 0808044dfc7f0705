/* Memory within a budget. */
#include "solver/support/pool.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct Block {
    alignas(max_align_t) Block *next;
    Block *previous;
    size_t bytes; /* with this header */
};

static void link_block(Pool *pool, Block *block)
{
    if (block->next)
        block->next->previous = block;
    *(block->previous ? &block->previous->next : &pool->blocks) = block;
}

void *pool_try_resize(Pool *pool, void *items, size_t bytes)
{
    if (bytes > SIZE_MAX / 4)
        return NULL;
    Block *old = items ? (Block *)items - 1 : NULL;
    bytes += sizeof(Block);
    const size_t added = bytes - (old ? old->bytes : 0);
    Block *block = NULL;
    if (atomic_fetch_add(&pool->ration->used, added) + added <= pool->ration->limit)
        block = realloc(old, bytes);
    if (!block) {
        atomic_fetch_sub(&pool->ration->used, added);
        return NULL;
    }
    if (!items)
        *block = (Block){.next = pool->blocks};
    block->bytes = bytes;
    link_block(pool, block);
    return block + 1;
}

noreturn void pool_escape(const Pool *pool)
{
    longjmp(*pool->escape, 1);
}

static void *resize(Pool *pool, void *items, size_t count, size_t size)
{
    items = count <= SIZE_MAX / size ? pool_try_resize(pool, items, count * size) : NULL;
    if (!items)
        pool_escape(pool);
    return items;
}

void *pool_new(Pool *pool, size_t count, size_t size)
{
    return memset(resize(pool, NULL, count, size), 0, count * size);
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
    Block *block = (Block *)items - 1;
    if (block->next)
        block->next->previous = block->previous;
    *(block->previous ? &block->previous->next : &pool->blocks) = block->next;
    atomic_fetch_sub(&pool->ration->used, block->bytes);
    free(block);
}

void pool_drain(Pool *pool)
{
    for (; pool->nested; pool->nested = pool->nested->sibling)
        pool_drain(pool->nested);
    for (Block *block = pool->blocks, *next; block; block = next) {
        next = block->next;
        atomic_fetch_sub(&pool->ration->used, block->bytes);
        free(block);
    }
    pool->blocks = NULL;
}

Pool *pool_nest(Pool *parent)
{
    Pool *pool = pool_new(parent, 1, sizeof *pool);
    *pool = pool_like(parent);
    pool->sibling = parent->nested;
    return parent->nested = pool;
}

Pool pool_like(const Pool *pool)
{
    return (Pool){.ration = pool->ration, .escape = pool->escape};
}
