/* A priority queue. Four children to a parent make it shallow, and share a cache line. */
#include "solver/support/heap.h"

enum { ARITY = 4 };

void heap_push(Heap *heap, Pool *pool, HeapItem item)
{
    if (heap->count == heap->capacity)
        heap->items = pool_grow(pool, heap->items, &heap->capacity, heap->count + 1, sizeof item);
    size_t at = heap->count++;
    for (; at > 0 && heap->items[(at - 1) / ARITY].key > item.key; at = (at - 1) / ARITY)
        heap->items[at] = heap->items[(at - 1) / ARITY];
    heap->items[at] = item;
}

HeapItem heap_pop(Heap *heap)
{
    HeapItem *items = heap->items;
    const HeapItem first = items[0], last = items[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; child = at * ARITY + 1) {
        const size_t end = child + ARITY < heap->count ? child + ARITY : heap->count;
        size_t least = child;
        while (++child < end)
            least = items[child].key < items[least].key ? child : least;
        if (items[least].key >= last.key)
            break;
        items[at] = items[least];
        at = least;
    }
    items[at] = last;
    return first;
}
