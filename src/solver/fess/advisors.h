/* Advisors. Each wants one kind of haul, and gets the best rated of that kind tried for free. None
 * will undo finished work. */
#ifndef SOLVER_FESS_ADVISORS_H
#define SOLVER_FESS_ADVISORS_H

#include "solver/fess/fess.h"

/* What the advisors are shown. */
typedef struct {
    int32_t spot;
    const State *state;
    Hauls hauls;     /* rated */
    Cell next_crate; /* for ADVISOR_NEXT_CRATE, or NO_CELL */
    /* Whether a haul is worth an advisor's one choice. */
    bool (*is_fruitful)(void *context, const State *state, const Haul *haul);
    void *context;
} Brief;

/* Queues the choices of the advisors that the search's manner seats. */
void advisors_consult(Fess *fess, const Brief *brief);

#endif
