/* Shortens a solution, and proves it shortest where it can.
 *
 * It plays by the plain rules, which include barred squares and the exit. It keeps nothing between
 * calls, so any number of them may run at once, each on a stack of SOLVER_STACK_BYTES. */
#ifndef SOLVER_OPTIMIZER_H
#define SOLVER_OPTIMIZER_H

#include "solver/solver.h"

/* What "shorter" means. The other count breaks ties. */
typedef enum { METRIC_MOVES, METRIC_PUSHES } Metric;

/* A limit of 0 is no limit. With no limit on time, results repeat exactly. */
typedef struct {
    double seconds;
    uint32_t memory_mib; /* for the searches; a few copies of the board and solution come on top */
    uint64_t positions;  /* a count of work: a core looks at about a million in a second */
    Watch *watch;        /* may be NULL; a signal handler may set its `cancel` */
} OptimizerBudget;

typedef struct {
    char *solution; /* LURD that has been replayed; NULL only if the given moves solve nothing */
    uint32_t moves, pushes;
    uint32_t from_moves, from_pushes; /* of the given solution */
    bool optimal;                     /* proved: no solution is shorter by the metric, ties aside */
    bool tie_break_optimal; /* also proved: none that ties with it has less of the other count */
    Limit limit;            /* what stopped it; LIMIT_NONE if it had nothing left to try */
    uint64_t positions;
    double seconds;
} Optimized;

/* Shortens `solution`, which is LURD that solves the level from `start`. The letters' case is not
 * trusted, and those after the winning move are dropped. All counts leave out the moves that led
 * to `start`.
 *
 * The result is never longer than the given solution. It comes as soon as both counts are proved
 * or there is nothing left to try, and otherwise within a few milliseconds of the budget's end or
 * of being cancelled. Release it with optimized_free(). */
Optimized optimizer_run(const Level *level, const Position *start, const char *solution,
                        Metric metric, const OptimizerBudget *budget);

void optimized_free(Optimized *optimized);

#endif
