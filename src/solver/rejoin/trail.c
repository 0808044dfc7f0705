/* Trails. Only one waypoint's crates are held, so a trail of any length is small. */
#include "solver/rejoin/trail.h"

Trail trail_new(Pool *pool, const Grid *grid, const StepLine *line)
{
    Trail trail = {.grid = grid, .line = line, .crates = grid_copy_bits(pool, grid, line->crates)};
    size_t capacity = 0;
    for (size_t i = 0; i < line->steps.count; i++) {
        const Push step = line->steps.pushes[i];
        if (trail.last == 0 || trail.legs[trail.last - 1].to != step.crate) {
            trail.legs =
                pool_grow(pool, trail.legs, &capacity, (size_t)trail.last + 1, sizeof(TrailLeg));
            trail.legs[trail.last++].from = step.crate;
        }
        trail.legs[trail.last - 1].to = step.crate + grid->step[step.direction];
        trail.legs[trail.last - 1].end = i + 1;
    }
    return trail;
}

const Word *trail_crates(Trail *trail, int32_t waypoint)
{
    for (; trail->at < waypoint; trail->at++) {
        bits_remove(trail->crates, trail->legs[trail->at].from);
        bits_add(trail->crates, trail->legs[trail->at].to);
    }
    for (; trail->at > waypoint; trail->at--) {
        bits_remove(trail->crates, trail->legs[trail->at - 1].to);
        bits_add(trail->crates, trail->legs[trail->at - 1].from);
    }
    return trail->crates;
}

void trail_load(Trail *trail, int32_t waypoint, SearchState *state)
{
    state_set(state, trail->grid, trail_crates(trail, waypoint), trail_player(trail, waypoint));
}

int32_t trail_astray(Trail *trail, int32_t waypoint, const Word *crates)
{
    Bits astray;
    bits_minus(astray, crates, trail_crates(trail, waypoint), trail->grid->words);
    return bits_count(astray, trail->grid->words);
}

int32_t trail_most_alike(Trail *trail, int32_t first, int32_t last, const Word *crates)
{
    int32_t best = first, astray = trail_astray(trail, first, crates), fewest = astray;
    for (int32_t waypoint = first; waypoint < last; waypoint++) {
        astray = trail_next_astray(trail, waypoint, crates, astray);
        if (astray <= fewest) {
            fewest = astray;
            best = waypoint + 1;
        }
    }
    return best;
}
