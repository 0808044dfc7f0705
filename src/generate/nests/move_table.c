/* The backward search. It has one entry for each arrangement of the crates, and moves all the
 * player's squares in that arrangement at once, as a set. */
#include "generate/nests/move_table.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Four crates on MOVE_TABLE_MAX_AREA squares have 52,360 arrangements, so there is always a free
 * slot, and an entry's number fits 16 bits. */
enum { SLOT_BITS = 16, SLOTS = 1 << SLOT_BITS };

typedef struct {
    SquareSet crates;
    SquareSet reached;     /* the player's squares that have a distance */
    SquareSet frontier[2]; /* those to expand at the current distance and the next, by parity */
    uint8_t farthest;
    uint8_t distances[SQUARE_SET_BITS];
} CrateLayout;

struct MoveTable {
    SquareSet floor;
    CrateLayout *entries;
    size_t count, capacity;
    uint16_t slots[SLOTS]; /* open addressing; each is an entry's index plus 1, or 0 */
    /* The entries that have a frontier, by parity likewise. */
    uint16_t queues[2][SLOTS];
    size_t queued[2];
};

MoveTable *move_table_new(void)
{
    return memory_new(1, sizeof(MoveTable));
}

void move_table_free(MoveTable *table)
{
    if (table)
        free(table->entries);
    free(table);
}

/* The slot that holds the arrangement, or the free one where it belongs. */
static size_t find_slot(const MoveTable *table, SquareSet crates)
{
    size_t slot = (size_t)(crates * UINT64_C(0x9E3779B97F4A7C15) >> (64 - SLOT_BITS));
    while (table->slots[slot] && table->entries[table->slots[slot] - 1].crates != crates)
        slot = (slot + 1) % SLOTS;
    return slot;
}

static size_t find_or_add(MoveTable *table, SquareSet crates)
{
    const size_t slot = find_slot(table, crates);
    if (!table->slots[slot]) {
        table->entries =
            memory_grow(table->entries, &table->capacity, table->count + 1, sizeof(CrateLayout));
        table->entries[table->count++] = (CrateLayout){.crates = crates};
        table->slots[slot] = (uint16_t)table->count;
    }
    return table->slots[slot] - 1U;
}

/* Gives a distance to those of the player's squares that have none yet, and queues them. */
static void reach(MoveTable *table, size_t index, SquareSet players, int32_t distance)
{
    CrateLayout *entry = &table->entries[index];
    const int32_t parity = distance % 2;
    players &= ~entry->reached;
    if (!players)
        return;
    if (!entry->frontier[parity])
        table->queues[parity][table->queued[parity]++] = (uint16_t)index;
    entry->frontier[parity] |= players;
    entry->reached |= players;
    entry->farthest = (uint8_t)distance;
    for (; players; players &= players - 1)
        entry->distances[square_set_first(players)] = (uint8_t)distance;
}

/* Takes back one move, a step or a push, from each square of an entry's frontier. */
static void expand(MoveTable *table, size_t index, int32_t distance)
{
    CrateLayout *entry = &table->entries[index];
    const SquareSet crates = entry->crates, players = entry->frontier[distance % 2];
    const SquareSet open = table->floor & ~crates;
    entry->frontier[distance % 2] = 0;
    reach(table, index, square_set_beside(players) & open, distance + 1);
    for (SquareSet left = players & square_set_beside(crates); left; left &= left - 1) {
        const Square player = square_set_first(left);
        for (Move push = MOVE_UP; push <= MOVE_RIGHT; push++) {
            const SquareSet crate = crates & square_set_of(nests_neighbour(player, push));
            const SquareSet behind =
                open & square_set_of(nests_neighbour(player, move_opposite(push)));
            if (crate && behind)
                reach(table, find_or_add(table, crates ^ crate ^ square_set_of(player)), behind,
                      distance + 1);
        }
    }
}

bool move_table_has_room(SquareSet floor, SquareSet targets)
{
    const int32_t crates = square_set_count(targets);
    return crates < 4 || (crates == 4 && square_set_count(floor) <= MOVE_TABLE_MAX_AREA);
}

void move_table_fill(MoveTable *table, SquareSet floor, SquareSet targets)
{
    assert(move_table_has_room(floor, targets));
    table->floor = floor;
    table->count = table->queued[0] = table->queued[1] = 0;
    memset(table->slots, 0, sizeof table->slots);
    reach(table, find_or_add(table, targets), floor & ~targets, 0);
    for (int32_t distance = 0; distance + 1 < MOVE_TABLE_DEAD; distance++) {
        const int32_t parity = distance % 2;
        for (size_t i = 0; i < table->queued[parity]; i++)
            expand(table, table->queues[parity][i], distance);
        table->queued[parity] = 0;
    }
}

int32_t move_table_distance(const MoveTable *table, SquareSet crates, Square player)
{
    const uint16_t number = table->slots[find_slot(table, crates)];
    if (!number || !square_set_has(table->entries[number - 1].reached, player))
        return MOVE_TABLE_DEAD;
    return table->entries[number - 1].distances[player];
}

int32_t move_table_size(const MoveTable *table)
{
    return (int32_t)table->count;
}

SquareSet move_table_crates(const MoveTable *table, int32_t index)
{
    return table->entries[index].crates;
}

SquareSet move_table_players(const MoveTable *table, int32_t index, int32_t distance)
{
    const CrateLayout *entry = &table->entries[index];
    SquareSet players = 0;
    for (SquareSet left = entry->farthest < distance ? 0 : entry->reached; left; left &= left - 1)
        if (entry->distances[square_set_first(left)] == distance)
            players |= square_set_of(square_set_first(left));
    return players;
}

void move_table_plan(const MoveTable *table, SquareSet crates, Square player, PushPlan *plan)
{
    plan->count = 0;
    for (int32_t left = move_table_distance(table, crates, player); left > 0; left--) {
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            const Square next = nests_neighbour(player, direction);
            SquareSet after = crates;
            if (square_set_has(crates, next))
                after ^= square_set_of(next) | square_set_of(nests_neighbour(next, direction));
            /* A move into rock or a blocked push leads to no position of the table. */
            if (move_table_distance(table, after, next) != left - 1)
                continue;
            if (after != crates) {
                plan->from[plan->count] = player;
                plan->crates[plan->count++] = after;
            }
            crates = after;
            player = next;
            break;
        }
    }
}
