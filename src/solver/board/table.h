/* A set of positions, each with the one that it was reached from.
 *
 * Positions are compared in full, never by hash alone: a collision must not be able to hide a line
 * of play. The table grows on demand. */
#ifndef SOLVER_BOARD_TABLE_H
#define SOLVER_BOARD_TABLE_H

#include "solver/board/state.h"

/* Counts from 0, in order of arrival. */
typedef uint32_t NodeId;
#define NO_NODE UINT32_MAX

/* It stays where it is for the table's whole life. */
typedef struct {
    NodeId parent;
    Cell player;
    uint32_t tag; /* for the caller; starts as 0 */
    Word crates[];
} TableEntry;

typedef struct {
    uint32_t check; /* part of the hash */
    NodeId after;   /* the node plus one; 0 in an empty slot */
} TableSlot;

typedef struct {
    Pool *pool;
    const Grid *grid;
    size_t entry_bytes;
    int32_t chunk_shift;
    char **chunks;
    size_t chunk_count, chunk_capacity;
    TableSlot *slots;
    uint32_t slot_mask;
    NodeId count;
} StateTable;

void table_init(StateTable *table, Pool *pool, const Grid *grid);
void table_clear(StateTable *table);

/* Finds the position with the state's crates and exact player, or adds it with this parent.
 * Returns whether it is new. */
bool table_add(StateTable *table, const SearchState *state, NodeId parent, NodeId *node);

/* As table_add(), but only looks. NO_NODE if it is not there. */
NodeId table_find(const StateTable *table, const SearchState *state);

static inline uint32_t table_check(uint64_t hash, Cell player)
{
    return (uint32_t)hash + (uint32_t)player * 0x9E3779B1U;
}

/* Starts to fetch the memory that a lookup of this position will need. Only a hint. */
static inline void table_prefetch(const StateTable *table, uint64_t hash, Cell player)
{
    __builtin_prefetch(&table->slots[table_check(hash, player) & table->slot_mask]);
}

/* Adds a position that no search will find. */
NodeId table_append(StateTable *table, const SearchState *state, NodeId parent);

static inline TableEntry *table_entry(const StateTable *table, NodeId node)
{
    const size_t within = node & ((1U << table->chunk_shift) - 1);
    return (TableEntry *)(void *)(table->chunks[node >> table->chunk_shift] +
                                  within * table->entry_bytes);
}

/* How many positions the line that ends in `node` has, from the first that has no parent. */
int32_t table_line_length(const StateTable *table, NodeId node);

/* Those positions, from the first. The list belongs to the pool. */
NodeId *table_list_line(const StateTable *table, Pool *pool, NodeId node);

/* The position `back` moves before `node` on its line, which must be longer than that. */
NodeId table_ancestor(const StateTable *table, NodeId node, int32_t back);

/* Sets a state from a node, and leaves it unsettled. */
void table_recall(const StateTable *table, NodeId node, SearchState *state);

/* Sets a state from a node, and settles it. */
void table_load(const StateTable *table, NodeId node, SearchState *state);

#endif
