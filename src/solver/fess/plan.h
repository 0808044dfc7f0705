/* A packing plan: the order in which to bring crates to the goals, with any parking on the way.
 * It is only advice, and may be wrong. */
#ifndef SOLVER_FESS_PLAN_H
#define SOLVER_FESS_PLAN_H

#include "solver/board/course.h"
#include "solver/support/work.h"

enum { MAX_STAGES = 400 };

/* Stage N is the board after N steps of the plan. Stage 0 asks for nothing. */
typedef struct {
    const Grid *grid;
    int32_t stages;
    Word *placed;      /* for each stage, the cells that must hold crates */
    Word *out_of_plan; /* for each stage, the cells from which a crate can reach none that later
                          stages need */
    Word *ever;        /* every cell that some stage asks for */
    Word *resting;     /* goals whose crates the plan leaves alone */
    Distance *to_next; /* for each stage and cell, the steps to where the next crate goes */
    uint8_t *urgency;  /* for each cell, how many times over it is out of plan before the end */
} Plan;

Plan *plan_new(Pool *pool, const Grid *grid);

/* Appends a step. `from` is NO_CELL for a crate that is new to the plan. Steps past MAX_STAGES are
 * dropped. */
void plan_step(Plan *plan, Cell from, Cell to);

/* Works out the rest, after the last step. `distances` is for the course's direction. */
void plan_finish(Plan *plan, Pool *pool, WorkCounter *counter, const Course *course,
                 PushDistances *distances);

static inline Word *plan_placed(const Plan *plan, int32_t stage)
{
    return plan->placed + stage * plan->grid->words;
}

static inline Word *plan_out_of_plan(const Plan *plan, int32_t stage)
{
    return plan->out_of_plan + stage * plan->grid->words;
}

static inline Distance *plan_to_next(const Plan *plan, int32_t stage)
{
    return plan->to_next + stage * plan->grid->cells;
}

/* How far along its plan a position is.
 *
 * Each stage scores its number, less a cost for each fault: a crate that it lacks, or one that it
 * would shut in. The position is at the stage that scores highest. */

typedef struct {
    int32_t stage, score;
} StageScore;

typedef struct {
    const Plan *plan;
    WorkCounter *counter;
    int32_t fault_cost;
    int32_t scores[MAX_STAGES]; /* of the position */

    /* With one crate lifted. */
    int32_t lifted_scores[MAX_STAGES];
    StageScore lifted;
    int32_t rivals[MAX_STAGES], rival_count; /* later stages that one crate could make the best */
} Stages;

void plan_stages_init(Stages *stages, const Plan *plan, int32_t fault_cost, WorkCounter *counter);

/* Scores a position, for the calls below. */
StageScore plan_stages_score(Stages *stages, const Word *crates);

/* The best stage of that position with one of its crates taken off. */
StageScore plan_stages_lift(Stages *stages, Cell crate);

/* The best stage with that crate then put down on `cell`. */
StageScore plan_stages_drop(const Stages *stages, Cell cell);

#endif
