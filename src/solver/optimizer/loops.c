/* Removes loops: from each position, the solution goes on as it did the last time it was there. */
#include "solver/optimizer/loops.h"

#include "solver/optimizer/support/slice.h"

/* Following this many steps takes about as long as looking at one position. */
enum { STEPS_PER_WORK = 16 };

typedef struct {
    uint64_t hash;
    size_t next_step; /* after the position's last occurrence; 0 in an empty slot */
} LastVisit;

typedef struct {
    LastVisit *slots;
    size_t mask;
} VisitTable;

/* Follows a solution, hashing how the crates differ from the start. */
typedef struct {
    const Level *level;
    Square player;
    uint64_t crates_hash;
} PositionHasher;

static void follow(PositionHasher *hasher, Step step)
{
    hasher->player = level_neighbour(hasher->level, hasher->player, step_direction(step));
    if (step_pushes(step)) {
        const Square to = level_neighbour(hasher->level, hasher->player, step_direction(step));
        hasher->crates_hash ^= hash_key((uint64_t)hasher->player) ^ hash_key((uint64_t)to);
    }
}

/* The position's slot, which is claimed if it had none. */
static LastVisit *visit_of(const VisitTable *table, const PositionHasher *hasher)
{
    const uint64_t hash =
        hasher->crates_hash ^ hash_key((uint64_t)hasher->player + LEVEL_MAX_SQUARES);
    size_t slot = (size_t)hash & table->mask;
    while (table->slots[slot].next_step != 0 && table->slots[slot].hash != hash)
        slot = (slot + 1) & table->mask;
    table->slots[slot].hash = hash;
    return &table->slots[slot];
}

static bool note_visits(const VisitTable *table, const Steps *solution, PositionHasher hasher,
                        Quota *quota)
{
    for (size_t i = 0; i < solution->count; i++) {
        if (!quota_spend(quota, i % STEPS_PER_WORK == 0))
            return false;
        follow(&hasher, solution->items[i]);
        if (step_pushes(solution->items[i]))
            visit_of(table, &hasher)->next_step = i + 1;
    }
    return true;
}

static void skip_loops(const VisitTable *table, Steps *solution, PositionHasher hasher,
                       Quota *quota)
{
    Steps out = {0};
    size_t i = 0;
    while (i < solution->count && quota_spend(quota, out.count % STEPS_PER_WORK == 0)) {
        const Step step = solution->items[i];
        follow(&hasher, step);
        steps_add(&out, step_direction(step), step_pushes(step));
        i = step_pushes(step) ? visit_of(table, &hasher)->next_step : i + 1;
    }
    steps_append(&out, solution, i, solution->count);
    steps_take(solution, &out);
}

void loops_remove(Steps *solution, const Position *start, const Level *level, Quota *quota)
{
    size_t slots = 1;
    while (slots <= solution->pushes + solution->pushes / 4)
        slots *= 2;
    const VisitTable table = {quota_alloc(quota, slots, sizeof(LastVisit)), slots - 1};
    const PositionHasher hasher = {level, start->player, 0};
    if (table.slots && note_visits(&table, solution, hasher, quota))
        skip_loops(&table, solution, hasher, quota);
    quota_free(quota, table.slots);
}
