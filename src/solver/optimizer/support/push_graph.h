/* How a lone crate can move on a slice, and how far each place is from the goals.
 *
 * A backward graph has the pushes undone: the player pulls, and the goals are where the crates
 * started. The searches treat both kinds alike, and say "push" for either. */
#ifndef SOLVER_OPTIMIZER_SUPPORT_PUSH_GRAPH_H
#define SOLVER_OPTIMIZER_SUPPORT_PUSH_GRAPH_H

#include "solver/optimizer/support/reach.h"

/* What it takes to move a crate one square from some place in some direction. */
typedef struct {
    SliceSquare
        stand; /* where the player must be; NO_PLACE if it is illegal or ends on a dead square */
    SliceSquare clear; /* what must be free: the crate's new place, or in a pull the player's */
} PushEdge;

enum { DEAD_DISTANCE = UINT16_MAX };

typedef struct {
    const Slice *slice;
    bool backward;
    PlaceBits goals[SLICE_MAX_WORDS];
    PushEdge edges[SLICE_MAX_PLACES][DIRECTIONS];

    /* The pushes to the nearest goal, or DEAD_DISTANCE. */
    uint16_t nearest[SLICE_MAX_PLACES];

    /* As `nearest`, but each goal adds a price to its distance, which is higher the more crates
     * compete for it. The sum over the crates, less `total_price`, is a lower bound on pushes. */
    int32_t potential[SLICE_MAX_PLACES];
    int32_t total_price;
} PushGraph;

/* `crates` must be able to reach the goals, of which there may be more than crates. Returns the
 * work that this took, in the quota's units. */
uint64_t push_graph_build(PushGraph *graph, const Slice *slice, bool backward,
                          const PlaceBits *crates, const PlaceBits *goals);

/* Whether the player whose walks are in `reach` can move the crate on this place. */
static inline bool push_graph_allows(const PushGraph *graph, const Reach *reach, SliceSquare crate,
                                     Move direction)
{
    const PushEdge edge = graph->edges[crate][direction];
    const bool is_clear = reach->distance[edge.clear] != REACH_BLOCKED;
    return reach_has(reach, edge.stand) && is_clear;
}

/* Where the player stands after a line. */
static inline SliceSquare push_graph_player_after(const PushGraph *graph, CrateLine line)
{
    const Move direction = (Move)line.direction;
    return graph->slice->next[line.to][graph->backward ? direction : move_opposite(direction)];
}

/* Whether the crate on `moved` completes a 2x2 block of crates and walls, in which some crate is
 * off the goals. No crate in such a block can be pushed again. Always false going backward. */
bool push_graph_frozen(const PushGraph *graph, const PlaceBits *crates, SliceSquare moved);

#endif
