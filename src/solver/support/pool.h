/* Memory within a budget.
 *
 * A pool owns every block that it gave out, so a whole search is released in one call. When the
 * budget or the system says no, the pool jumps to its `escape` instead of returning. The searches
 * therefore never check an allocation; in return, whoever catches the jump must not use again
 * anything that was being changed. A pool belongs to one thread. */
#ifndef SOLVER_SUPPORT_POOL_H
#define SOLVER_SUPPORT_POOL_H

#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdnoreturn.h>

/* The budget that the pools of one thread share. */
typedef struct {
    size_t used;
    size_t limit;
} MemoryBudget;

/* What a jump gives setjmp(). An expendable pool leaves a little of the budget unused, so it is
 * nearly always such a pool that runs out, and then all that is in the others is still sound. */
enum { POOL_FULL = 1, EXPENDABLE_POOL_FULL };

typedef struct PoolBlock PoolBlock;

typedef struct Pool Pool;
struct Pool {
    MemoryBudget *budget;
    jmp_buf *escape;
    bool expendable; /* see POOL_FULL */
    PoolBlock *blocks;
    Pool *nested, *sibling;
};

/* Zeroed room for `count` items. */
void *pool_new(Pool *pool, size_t count, size_t size);

/* Returns `items` (which may be NULL), moved if need be, with room for `needed` items. New room
 * is not zeroed. */
void *pool_grow(Pool *pool, void *items, size_t *capacity, size_t needed, size_t size);

/* Room that is not zeroed. */
void *pool_new_raw(Pool *pool, size_t bytes);

/* Jumps, as if the budget had run out. */
noreturn void pool_escape(const Pool *pool);

void pool_free(Pool *pool, void *items);

/* Frees every block. The pool can be used again. */
void pool_drain(Pool *pool);

/* A pool that can be drained by itself, and that goes when its parent is drained. */
Pool *pool_nest(Pool *parent);

#endif
