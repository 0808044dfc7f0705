/* Crate-to-goal matching. What reaches what is worked out once for each set of frozen crates. */
#include "solver/deadlock/matching.h"

enum { CACHE_SHARE = 16, MAX_SLOT_BITS = 13 };

typedef struct {
    Word *frozen;
    Word masks[]; /* for each cell, the goals in reach; the frozen set follows them */
} GoalReach;

struct Matcher {
    Pool *pool;
    WorkCounter *counter;
    const Course *course;
    PushDistances *distances;
    GoalReach **cache;
    size_t slots;
};

Matcher *matcher_new(Pool *pool, WorkCounter *counter, const Course *course)
{
    Matcher *matcher = pool_new(pool, 1, sizeof *matcher);
    *matcher = (Matcher){.pool = pool, .counter = counter, .course = course};
    matcher->distances = distances_new(pool, course->grid, course->way);
    const size_t affordable =
        pool->budget->limit / CACHE_SHARE / ((size_t)course->grid->cells * sizeof(Word));
    matcher->slots = 1;
    for (int32_t bits = 0; bits <= course->goal_count && bits < MAX_SLOT_BITS; bits++)
        matcher->slots *= 2 * matcher->slots <= affordable ? 2 : 1;
    matcher->cache = pool_new(pool, matcher->slots, sizeof(GoalReach *));
    return matcher;
}

static const Word *find_reach(Matcher *matcher, const Word *frozen)
{
    const Grid *grid = matcher->course->grid;
    GoalReach **slot = &matcher->cache[grid_hash(grid, frozen) & (matcher->slots - 1)];
    if (*slot && bits_equal((*slot)->frozen, frozen, grid->words))
        return (*slot)->masks;
    if (!*slot) {
        *slot = pool_new(matcher->pool, 1,
                         sizeof(GoalReach) + (size_t)(grid->cells + grid->words) * sizeof(Word));
        (*slot)->frozen = (*slot)->masks + grid->cells;
    }
    bits_copy((*slot)->frozen, frozen, grid->words);
    Bits floor;
    bits_minus(floor, matcher->course->floor, frozen, grid->words);
    distances_set_floor(matcher->distances, floor);
    distances_reach_goals(matcher->distances, matcher->course->goals, (*slot)->masks);
    work_spend(matcher->counter, 8 * grid->cells);
    return (*slot)->masks;
}

typedef struct {
    const Word *masks;
    int32_t owner[64];
    Word taken, tried_bits, tried_masks;
} Pairing;

/* Kuhn's augmenting path. */
static bool pair(Pairing *pairing, int32_t index)
{
    pairing->tried_masks |= (Word)1 << index;
    const Word mask = pairing->masks[index];
    if (mask & ~pairing->taken) {
        const int32_t bit = word_first(mask & ~pairing->taken);
        pairing->taken |= (Word)1 << bit;
        pairing->owner[bit] = index;
        return true;
    }
    while (mask & ~pairing->tried_bits) {
        const int32_t bit = word_first(mask & ~pairing->tried_bits);
        pairing->tried_bits |= (Word)1 << bit;
        if (pair(pairing, pairing->owner[bit])) {
            pairing->owner[bit] = index;
            return true;
        }
    }
    return false;
}

Word matching_shortfall(const Word *masks, int32_t count)
{
    Pairing pairing = {.masks = masks};
    for (int32_t index = 0; index < count; index++) {
        pairing.tried_bits = pairing.tried_masks = 0;
        if (!pair(&pairing, index))
            return pairing.tried_masks;
    }
    return 0;
}

bool matcher_fails(Matcher *matcher, const Word *crates, const Word *frozen, Word *culprits)
{
    const Course *course = matcher->course;
    const int32_t words = course->grid->words;
    const Word *reach = find_reach(matcher, frozen);
    Bits loose;
    bits_minus(loose, course->floor, frozen, words);
    /* With more goals than bits, all that the masks can prove is a crate that reaches none. */
    const bool exact = bits_count_common(loose, course->goals, words) <= 64;
    bits_and(loose, loose, crates, words);

    Word masks[64];
    Cell cells[64];
    int32_t count = 0;
    EACH_CELL (crate, loose, words) {
        if (exact || (!reach[crate] && count == 0)) {
            cells[count] = crate;
            masks[count++] = reach[crate];
        }
    }
    work_spend(matcher->counter, 5 + words + count / 2);
    const Word shortfall = matching_shortfall(masks, count);
    if (shortfall && culprits) {
        bits_clear(culprits, words);
        for (int32_t i = 0; i < count; i++)
            if (shortfall >> i & 1)
                bits_add(culprits, cells[i]);
    }
    return shortfall != 0;
}

void matcher_short_goals(Matcher *matcher, const Word *crates, const Word *frozen, Word *goals)
{
    const Course *course = matcher->course;
    const int32_t words = course->grid->words;
    const Word *reach = find_reach(matcher, frozen);
    Bits loose, free_goals;
    bits_minus(loose, crates, frozen, words);
    bits_minus(free_goals, course->goals, frozen, words);
    bits_clear(goals, words);
    const int32_t goal_count = bits_count(free_goals, words);
    if (goal_count > 64 || bits_count(loose, words) != goal_count)
        return;

    /* The same pairing from the other side: for each goal, the crates that can reach it. */
    Word suppliers[64] = {0};
    int32_t index = 0;
    EACH_CELL (crate, loose, words) {
        for (int32_t goal = 0; goal < goal_count; goal++)
            suppliers[goal] |= (reach[crate] >> goal & 1) << index;
        index++;
    }
    const Word shortfall = matching_shortfall(suppliers, goal_count);
    index = 0;
    EACH_CELL (goal, free_goals, words)
        if (shortfall >> index++ & 1)
            bits_add(goals, goal);
}
