/* Vicinity search: the cheapest way through the positions that differ from a solution's own by a
 * few crates. */
#ifndef SOLVER_OPTIMIZE_VICINITY_H
#define SOLVER_OPTIMIZE_VICINITY_H

#include "rules/random.h"
#include "solver/optimize/push_graph.h"
#include "solver/optimize/quota.h"

enum { VICINITY_MAX_DISPLACED = 8 };

/* A move is worth this much in the ranks that decide which positions are kept. */
enum { RANK_PER_MOVE = 4 };

typedef struct {
    /* What is minimized. */
    uint64_t move_cost;
    uint64_t push_cost; /* on top of the move's */
    int32_t noise;      /* each push from each place also costs a random amount below this */

    /* Where to look. */
    bool backward;
    size_t displaced; /* the most crates that may be off the solution's squares at once */
    size_t width;     /* the positions kept at each line, for each number of displaced crates */

    /* How positions are ranked, beyond the moves made so far. */
    int32_t push_rank;      /* for each push made */
    int32_t potential_rank; /* for each push that the crates still seem to need */
    int32_t approach_rank;  /* for each step from the player to the solution's next push */
    int32_t rank_noise, age_rank;
} VicinityParams;

typedef enum { VICINITY_DONE, VICINITY_STOPPED, VICINITY_OUT_OF_MEMORY } VicinityEnd;

/* Sets `found` to pushes that do what the slice's do, at no greater cost. If it is cut short, they
 * have what it had gained by then. `reach` and `graph` are working space. */
VicinityEnd vicinity_search(const Slice *slice, const VicinityParams *params, Random *random,
                            Quota *quota, PushLines *found);

#endif
