/* An open-addressed table of positions, and a binary heap of their estimates. */
#include "solver/optimizer/exact/exact_store.h"

#include <string.h>

enum { FIRST_SLOTS = 256, MOST_NODES = 1 << 28 };

/* Moving this many positions to a larger table counts as looking at one. */
enum { REHASHES_PER_WORK = 16 };

typedef struct {
    SolutionLength estimate;
    uint32_t index;
} QueuedNode;

typedef struct {
    ExactNode node;
    PlaceBits crates[];
} StoredNode;

struct ExactStore {
    Quota *quota;
    size_t words;
    size_t most_nodes;

    unsigned char *nodes; /* StoredNode, each of `node_size` bytes */
    size_t node_size, count, capacity;

    /* Indexes of nodes. 0 is an empty slot: the start is left out, since coming back to it after
     * a push may solve the level where the start does not. */
    uint32_t *slots;
    size_t slot_count;

    QueuedNode *heap; /* a node is in it once for each shorter way that was found to it */
    size_t heap_count, heap_capacity;
};

static StoredNode *stored(const ExactStore *store, size_t index)
{
    return (void *)&store->nodes[index * store->node_size];
}

const ExactNode *exact_store_node(const ExactStore *store, uint32_t index)
{
    return &stored(store, index)->node;
}

const PlaceBits *exact_store_crates(const ExactStore *store, uint32_t index)
{
    return stored(store, index)->crates;
}

static size_t home_slot(const ExactStore *store, const PlaceBits *crates, SliceSquare player)
{
    uint64_t hash = hash_key(player);
    for (size_t word = 0; word < store->words; word++)
        hash = hash_key(hash ^ crates[word]);
    return (size_t)hash & (store->slot_count - 1);
}

/* The position's slot: the one that it has, or else an empty one. */
static uint32_t *find_slot(const ExactStore *store, const PlaceBits *crates, SliceSquare player)
{
    size_t slot = home_slot(store, crates, player);
    for (; store->slots[slot] != 0; slot = (slot + 1) & (store->slot_count - 1)) {
        const StoredNode *other = stored(store, store->slots[slot]);
        if (other->node.push.from == player &&
            memcmp(other->crates, crates, store->words * sizeof *crates) == 0)
            break;
    }
    return &store->slots[slot];
}

static bool grow_table(ExactStore *store)
{
    quota_free(store->quota, store->slots);
    store->slot_count = store->slot_count ? 2 * store->slot_count : FIRST_SLOTS;
    store->slots = quota_alloc(store->quota, store->slot_count, sizeof *store->slots);
    if (!store->slots)
        return false;
    for (uint32_t index = 1; index < store->count; index++) {
        if (!quota_spend(store->quota, index % REHASHES_PER_WORK == 0))
            return false;
        const StoredNode *entry = stored(store, index);
        size_t slot = home_slot(store, entry->crates, entry->node.push.from);
        while (store->slots[slot] != 0)
            slot = (slot + 1) & (store->slot_count - 1);
        store->slots[slot] = index;
    }
    return true;
}

/* Makes room for one more node, in the table and in the queue. */
static bool make_room(ExactStore *store)
{
    if (store->count >= store->most_nodes || store->heap_count >= store->most_nodes)
        return false;
    unsigned char *nodes = quota_grow(store->quota, store->nodes, &store->capacity,
                                      store->count + 1, store->node_size);
    if (!nodes)
        return false;
    store->nodes = nodes;
    QueuedNode *heap = quota_grow(store->quota, store->heap, &store->heap_capacity,
                                  store->heap_count + 1, sizeof *heap);
    if (!heap)
        return false;
    store->heap = heap;
    return 2 * store->count < store->slot_count || grow_table(store);
}

static void enqueue(ExactStore *store, QueuedNode entry)
{
    size_t at = store->heap_count++;
    for (; at > 0 && store->heap[(at - 1) / 2].estimate > entry.estimate; at = (at - 1) / 2)
        store->heap[at] = store->heap[(at - 1) / 2];
    store->heap[at] = entry;
}

static QueuedNode dequeue(ExactStore *store)
{
    QueuedNode *heap = store->heap;
    const QueuedNode first = heap[0], last = heap[--store->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < store->heap_count; child = 2 * at + 1) {
        child += child + 1 < store->heap_count && heap[child + 1].estimate < heap[child].estimate;
        if (heap[child].estimate >= last.estimate)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return first;
}

static uint32_t append(ExactStore *store, ExactNode node, const PlaceBits *crates)
{
    StoredNode *entry = stored(store, store->count);
    entry->node = node;
    memcpy(entry->crates, crates, store->words * sizeof *crates);
    return (uint32_t)store->count++;
}

bool exact_store_offer(ExactStore *store, ExactNode node, const PlaceBits *crates,
                       SolutionLength estimate)
{
    if (!make_room(store))
        return false;
    uint32_t *slot = find_slot(store, crates, node.push.from);
    if (*slot == 0)
        *slot = append(store, node, crates);
    else if (node.length < stored(store, *slot)->node.length)
        stored(store, *slot)->node = node;
    else
        return true;
    enqueue(store, (QueuedNode){estimate, *slot});
    return true;
}

bool exact_store_take(ExactStore *store, uint32_t *index, SolutionLength *estimate)
{
    while (store->heap_count > 0) {
        const QueuedNode entry = dequeue(store);
        ExactNode *node = &stored(store, entry.index)->node;
        if (!node->expanded) {
            node->expanded = true;
            *index = entry.index;
            *estimate = entry.estimate;
            return true;
        }
    }
    return false;
}

ExactStore *exact_store_new(Quota *quota, const Slice *slice, size_t bytes)
{
    ExactStore *store = quota_alloc(quota, 1, sizeof *store);
    if (!store)
        return NULL;
    store->quota = quota;
    store->words = slice->words;
    store->node_size = sizeof(StoredNode) + slice->words * sizeof(PlaceBits);
    /* The arrays have up to half as much again to spare, and the table up to four slots a node. */
    const size_t fit =
        bytes / ((store->node_size + sizeof(QueuedNode)) * 3 / 2 + 4 * sizeof(uint32_t));
    store->most_nodes = fit < MOST_NODES ? fit : MOST_NODES;
    if (!make_room(store)) {
        exact_store_free(store);
        return NULL;
    }
    const ExactNode start = {.push = {.from = slice->first_player}};
    enqueue(store, (QueuedNode){0, append(store, start, slice->first_crates)});
    return store;
}

void exact_store_free(ExactStore *store)
{
    if (!store)
        return;
    quota_free(store->quota, store->nodes);
    quota_free(store->quota, store->slots);
    quota_free(store->quota, store->heap);
    quota_free(store->quota, store);
}
