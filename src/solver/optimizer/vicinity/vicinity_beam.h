/* A beam search that travels along a solution, and keeps to positions that differ from the
 * solution's own by a few crates. */
#ifndef SOLVER_OPTIMIZER_VICINITY_VICINITY_BEAM_H
#define SOLVER_OPTIMIZER_VICINITY_VICINITY_BEAM_H

#include "solver/optimizer/support/push_graph.h"
#include "solver/optimizer/support/quota.h"

enum { BEAM_MAX_DISPLACED = 3 };

/* Cost is what is minimized. Rank is a guess at how a position will turn out, and decides which
 * ones are kept. Lower is better in both. A step adds this much to the rank. */
enum { RANK_PER_STEP = 4 };

/* What a push adds, the player's step included. */
typedef struct {
    uint64_t cost;
    int32_t rank;
} PushWeight;

typedef struct {
    size_t displaced; /* the most crates that may be off the solution's squares at once */
    size_t width;     /* the positions kept at each line, for each number of displaced crates */
    uint64_t step_cost;
    int32_t approach_rank; /* for each step from the player to the solution's next push */
    int32_t idle_rank;     /* for each of the solution's lines that a position sits out */
} BeamParams;

/* A solution, in the order and direction of the search. */
typedef struct {
    const PushGraph *graph;
    const PushWeight *weights; /* by place * DIRECTIONS + direction */
    const PlaceBits *first_crates;
    SliceSquare first_player, last_player; /* either may be NO_PLACE, for anywhere */
} BeamCourse;

/* Replaces the solution's lines by others that do the same at no greater cost. If it is cut short,
 * they have what it had gained by then. Returns false if memory is what cut it short. */
bool vicinity_beam_search(const BeamCourse *course, const BeamParams *params, Quota *quota,
                          CrateLines *lines);

#endif
