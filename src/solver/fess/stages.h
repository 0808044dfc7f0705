/* How far along its plan a position is.
 *
 * Each stage scores its number, less a cost for each fault: a crate that it lacks, or one that it
 * would shut in. The position is at the stage that scores highest. */
#ifndef SOLVER_FESS_STAGES_H
#define SOLVER_FESS_STAGES_H

#include "solver/fess/plan.h"
#include "solver/fess/tactics.h"

typedef struct {
    int32_t stage, score;
} Standing;

typedef struct {
    const Plan *plan;
    Effort *effort;
    int32_t lack_cost, doom_cost;
    int32_t scores[MAX_STAGES]; /* of the position */

    /* With one crate lifted. */
    int32_t lifted_scores[MAX_STAGES];
    Standing lifted;
    int32_t rivals[MAX_STAGES], rival_count; /* later stages that one crate could make the best */
} Stages;

void stages_init(Stages *stages, const Plan *plan, const Packing *packing, Effort *effort);

/* Scores a position, for the calls below. */
Standing stages_score(Stages *stages, const Word *crates);

/* Where the position stands without one of its crates; and then with that crate put down. */
Standing stages_lift(Stages *stages, Cell crate);
Standing stages_drop(const Stages *stages, Cell cell);

#endif
