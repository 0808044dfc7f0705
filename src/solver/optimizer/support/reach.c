/* Breadth-first search of the player's walks. The optimizer spends most of its time here. */
#include "solver/optimizer/support/reach.h"

#include <string.h>

/* Visiting this many places or crates counts as looking at one more position. */
enum { PLACES_PER_WORK = 128 };

static void block_crates(Reach *reach, const Slice *slice, const PlaceBits *crates, uint8_t fill)
{
    memset(reach->distance, fill, slice->places * sizeof reach->distance[0]);
    reach->distance[NO_PLACE] = REACH_BLOCKED;
    reach->crate_count = crates ? places_list(crates, slice->words, reach->crates) : 0;
    for (size_t i = 0; i < reach->crate_count; i++)
        reach->distance[reach->crates[i]] = REACH_BLOCKED;
}

/* Stops early on getting to `goal`, unless that is NO_PLACE. Returns how many places it found. */
static size_t spread(Reach *reach, const Slice *slice, SliceSquare origin, SliceSquare goal)
{
    uint16_t *distance = reach->distance;
    SliceSquare *queue = reach->queue;
    size_t count = 0;
    queue[count++] = origin;
    distance[origin] = 0;
    for (size_t head = 0; head < count && queue[head] != goal; head++) {
        const SliceSquare *neighbours = slice->next[queue[head]];
        const uint16_t further = (uint16_t)(distance[queue[head]] + 1);
#pragma GCC unroll 4
        for (size_t direction = 0; direction < DIRECTIONS; direction++) {
            const SliceSquare next = neighbours[direction];
            if (distance[next] == REACH_CUT_OFF) {
                distance[next] = further;
                queue[count++] = next;
            }
        }
    }
    return count;
}

uint64_t reach_measure(Reach *reach, const Slice *slice, const PlaceBits *crates,
                       SliceSquare player)
{
    block_crates(reach, slice, crates, player == NO_PLACE ? 0 : UINT8_MAX);
    const size_t found = player == NO_PLACE ? 0 : spread(reach, slice, player, NO_PLACE);
    return 1 + (found + reach->crate_count) / PLACES_PER_WORK;
}

/* The search starts at the goal, so that each step of the walk is to a lower distance. */
static bool add_walk(Reach *reach, const Slice *slice, const PlaceBits *crates, SliceSquare player,
                     SliceSquare goal, Steps *steps)
{
    block_crates(reach, slice, crates, UINT8_MAX);
    if (reach->distance[goal] == REACH_BLOCKED)
        return false;
    spread(reach, slice, goal, player);
    if (!reach_has(reach, player))
        return false;
    while (player != goal) {
        Move direction = MOVE_UP;
        while (reach->distance[slice->next[player][direction]] >= reach->distance[player])
            direction++;
        steps_add(steps, direction, false);
        player = slice->next[player][direction];
    }
    return true;
}

bool reach_add_steps(Reach *reach, const Slice *slice, const CrateLines *lines, Steps *steps)
{
    PlaceBits crates[SLICE_MAX_WORDS];
    memcpy(crates, slice->first_crates, sizeof crates);
    SliceSquare player = slice->first_player;
    for (size_t i = 0; i < lines->count; i++) {
        const CrateLine line = lines->items[i];
        const Move direction = (Move)line.direction;
        const SliceSquare behind = slice->next[line.from][move_opposite(direction)];
        if (!places_have(crates, line.from) ||
            !add_walk(reach, slice, crates, player, behind, steps))
            return false;
        for (SliceSquare crate = line.from; crate != line.to;) {
            player = crate;
            crate = slice->next[crate][direction];
            if (reach->distance[crate] == REACH_BLOCKED)
                return false;
            steps_add(steps, direction, true);
        }
        places_move(crates, line);
    }
    return slice->last_player == NO_PLACE ||
           add_walk(reach, slice, crates, player, slice->last_player, steps);
}
