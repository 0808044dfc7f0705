/* A priority queue: the least key comes out first. A zeroed Heap is empty. */
#ifndef SOLVER_SUPPORT_HEAP_H
#define SOLVER_SUPPORT_HEAP_H

#include <stdint.h>

#include "solver/support/pool.h"

typedef struct {
    uint64_t key;
    uint32_t node;
    uint32_t detail; /* for the caller */
} HeapItem;

typedef struct {
    HeapItem *items;
    size_t count, capacity;
} Heap;

void heap_push(Heap *heap, Pool *pool, HeapItem item);

/* The heap must not be empty. */
HeapItem heap_pop(Heap *heap);

#endif
