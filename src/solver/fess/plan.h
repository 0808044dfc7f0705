/* A packing plan: the order in which to bring crates to the goals, with any parking on the way.
 * It is only advice, and may be wrong. */
#ifndef SOLVER_FESS_PLAN_H
#define SOLVER_FESS_PLAN_H

#include "solver/board/course.h"
#include "solver/support/effort.h"

enum { MAX_STAGES = 400 };

/* Stage N is the board after N steps of the plan. Stage 0 asks for nothing. */
typedef struct {
    const Grid *grid;
    int32_t stages;
    Word *placed;      /* for each stage, the cells that must hold crates */
    Word *doomed;      /* for each stage, the cells from which no later step can be served */
    Word *ever;        /* every cell that some stage asks for */
    Word *resting;     /* goals whose crates the plan leaves alone */
    Distance *to_next; /* for each stage and cell, the steps to where the next crate goes */
    uint8_t *urgency;  /* for each cell, how many times over it is doomed before the end */
} Plan;

Plan *plan_new(Pool *pool, const Grid *grid);

/* Appends a step. `from` is NO_CELL for a crate that is new to the plan. Steps past MAX_STAGES are
 * dropped. */
void plan_step(Plan *plan, Cell from, Cell to);

/* Works out the rest, after the last step. `lone` is for the course's way. */
void plan_finish(Plan *plan, Pool *pool, Effort *effort, const Course *course, Lone *lone);

static inline Word *plan_placed(const Plan *plan, int32_t stage)
{
    return plan->placed + stage * plan->grid->words;
}

static inline Word *plan_doomed(const Plan *plan, int32_t stage)
{
    return plan->doomed + stage * plan->grid->words;
}

static inline Distance *plan_to_next(const Plan *plan, int32_t stage)
{
    return plan->to_next + stage * plan->grid->cells;
}

#endif
