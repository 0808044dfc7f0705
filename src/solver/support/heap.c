/* A priority queue. Four children to a parent make it shallow, and share a cache line. */
#include "solver/support/heap.h"

enum { ARITY = 4 };

void heap_push(Heap *heap, Pool *pool, Ticket ticket)
{
    if (heap->count == heap->capacity)
        heap->tickets =
            pool_grow(pool, heap->tickets, &heap->capacity, heap->count + 1, sizeof ticket);
    size_t at = heap->count++;
    for (; at > 0 && heap->tickets[(at - 1) / ARITY].key > ticket.key; at = (at - 1) / ARITY)
        heap->tickets[at] = heap->tickets[(at - 1) / ARITY];
    heap->tickets[at] = ticket;
}

Ticket heap_pop(Heap *heap)
{
    Ticket *tickets = heap->tickets;
    const Ticket first = tickets[0], last = tickets[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; child = at * ARITY + 1) {
        const size_t end = child + ARITY < heap->count ? child + ARITY : heap->count;
        size_t least = child;
        while (++child < end)
            least = tickets[child].key < tickets[least].key ? child : least;
        if (tickets[least].key >= last.key)
            break;
        tickets[at] = tickets[least];
        at = least;
    }
    tickets[at] = last;
    return first;
}
