/* A trail: a line of play cut into legs, each of which moves one crate. The positions between the
 * legs are its waypoints, numbered from 0. */
#ifndef SOLVER_REJOIN_TRAIL_H
#define SOLVER_REJOIN_TRAIL_H

#include "solver/board/line.h"

typedef struct {
    Cell from, to;
    size_t end; /* how many of the line's steps are made by its end */
} TrailLeg;

typedef struct {
    const Grid *grid;
    const StepLine *line;
    TrailLeg *legs; /* leg N leads from waypoint N to the next */
    int32_t last;   /* waypoint; also the number of legs */
    int32_t at;     /* the waypoint whose crates are in `crates` */
    Word *crates;
} Trail;

/* The line must outlive it. */
Trail trail_new(Pool *pool, const Grid *grid, const StepLine *line);

/* A waypoint's crates, good until the next call. It is quick if the last call's was near. */
const Word *trail_crates(Trail *trail, int32_t waypoint);

/* Sets a state to a waypoint, and settles it. */
void trail_load(Trail *trail, int32_t waypoint, SearchState *state);

/* How many of the line's steps lead to a waypoint. */
static inline size_t trail_steps(const Trail *trail, int32_t waypoint)
{
    return waypoint > 0 ? trail->legs[waypoint - 1].end : 0;
}

static inline Cell trail_player(const Trail *trail, int32_t waypoint)
{
    return line_player(trail->line, trail->grid, trail_steps(trail, waypoint));
}

/* How many of these crates are astray: where a waypoint has none. */
int32_t trail_astray(Trail *trail, int32_t waypoint, const Word *crates);

/* Given how many are astray at a waypoint, the same for the next. */
static inline int32_t trail_next_astray(const Trail *trail, int32_t waypoint, const Word *crates,
                                        int32_t astray)
{
    const TrailLeg *leg = &trail->legs[waypoint];
    return astray + bits_has(crates, leg->from) - bits_has(crates, leg->to);
}

/* Of the waypoints from `first` to `last`, the latest of those with the fewest crates astray. */
int32_t trail_most_alike(Trail *trail, int32_t first, int32_t last, const Word *crates);

#endif
