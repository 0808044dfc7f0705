/* A set of positions: entries in chunks, found through an open-addressed index. */
#include "solver/board/table.h"

#include <string.h>

enum { FIRST_SLOTS = 256, CHUNK_BYTES = 32 << 10 };

void table_init(StateTable *table, Pool *pool, const Grid *grid)
{
    *table = (StateTable){.pool = pool, .grid = grid, .slot_mask = FIRST_SLOTS - 1};
    table->entry_bytes = sizeof(TableEntry) + (size_t)grid->words * sizeof(Word);
    while (table->entry_bytes << (table->chunk_shift + 1) <= CHUNK_BYTES)
        table->chunk_shift++;
    table->slots = pool_new(pool, FIRST_SLOTS, sizeof *table->slots);
}

void table_clear(StateTable *table)
{
    if (table->slot_mask >= FIRST_SLOTS) {
        TableSlot *slots = pool_new(table->pool, FIRST_SLOTS, sizeof *slots);
        pool_free(table->pool, table->slots);
        table->slots = slots;
        table->slot_mask = FIRST_SLOTS - 1;
    } else if (table->count > 0) {
        memset(table->slots, 0, FIRST_SLOTS * sizeof *table->slots);
    }
    while (table->chunk_count > 1)
        pool_free(table->pool, table->chunks[--table->chunk_count]);
    table->count = 0;
}

static void add_chunk(StateTable *table)
{
    table->chunks = pool_grow(table->pool, table->chunks, &table->chunk_capacity,
                              table->chunk_count + 1, sizeof *table->chunks);
    char *chunk = pool_new_raw(table->pool, table->entry_bytes << table->chunk_shift);
    table->chunks[table->chunk_count++] = chunk;
}

static void double_slots(StateTable *table)
{
    if (table->slot_mask >= 1U << 30)
        pool_escape(table->pool);
    const uint32_t mask = 2 * table->slot_mask + 1;
    TableSlot *slots = pool_new(table->pool, (size_t)mask + 1, sizeof *slots);
    for (uint32_t old = 0; old <= table->slot_mask; old++) {
        if (!table->slots[old].after)
            continue;
        uint32_t at = table->slots[old].check & mask;
        while (slots[at].after)
            at = (at + 1) & mask;
        slots[at] = table->slots[old];
    }
    pool_free(table->pool, table->slots);
    table->slots = slots;
    table->slot_mask = mask;
}

/* The position's slot, or the empty one where it belongs. */
static TableSlot *find_slot(const StateTable *table, const SearchState *state)
{
    const uint32_t check = table_check(state->hash, state->player);
    for (uint32_t at = check;; at++) {
        TableSlot *slot = &table->slots[at & table->slot_mask];
        if (!slot->after)
            return slot;
        if (slot->check != check)
            continue;
        const TableEntry *entry = table_entry(table, slot->after - 1);
        if (entry->player == state->player &&
            bits_equal(entry->crates, state->crates, table->grid->words))
            return slot;
    }
}

NodeId table_find(const StateTable *table, const SearchState *state)
{
    return find_slot(table, state)->after - 1;
}

NodeId table_append(StateTable *table, const SearchState *state, NodeId parent)
{
    if (table->count >> table->chunk_shift == table->chunk_count)
        add_chunk(table);
    TableEntry *entry = table_entry(table, table->count);
    *entry = (TableEntry){.parent = parent, .player = state->player};
    bits_copy(entry->crates, state->crates, table->grid->words);
    return table->count++;
}

bool table_add(StateTable *table, const SearchState *state, NodeId parent, NodeId *node)
{
    if (table->count >= table->slot_mask / 4 * 3)
        double_slots(table);
    TableSlot *slot = find_slot(table, state);
    const bool fresh = !slot->after;
    if (fresh)
        *slot = (TableSlot){table_check(state->hash, state->player),
                            table_append(table, state, parent) + 1};
    *node = slot->after - 1;
    return fresh;
}

int32_t table_line_length(const StateTable *table, NodeId node)
{
    int32_t length = 0;
    for (; node != NO_NODE; node = table_entry(table, node)->parent)
        length++;
    return length;
}

NodeId *table_list_line(const StateTable *table, Pool *pool, NodeId node)
{
    int32_t length = table_line_length(table, node);
    NodeId *line = pool_new(pool, (size_t)length, sizeof *line);
    for (; node != NO_NODE; node = table_entry(table, node)->parent)
        line[--length] = node;
    return line;
}

NodeId table_ancestor(const StateTable *table, NodeId node, int32_t back)
{
    for (; back > 0; back--)
        node = table_entry(table, node)->parent;
    return node;
}

void table_recall(const StateTable *table, NodeId node, SearchState *state)
{
    const TableEntry *entry = table_entry(table, node);
    bits_copy(state->crates, entry->crates, table->grid->words);
    state->hash = grid_hash(table->grid, entry->crates);
    state->player = entry->player;
}

void table_load(const StateTable *table, NodeId node, SearchState *state)
{
    table_recall(table, node, state);
    state_settle(state, table->grid);
}
