/* Explains a position that is already proved dead: which crates are to blame, and what is at stake.
 * The verdict does not depend on this, but all that it says is proved too. */
#ifndef SOLVER_DEADLOCK_EXPLAIN_H
#define SOLVER_DEADLOCK_EXPLAIN_H

#include "solver/board/course.h"
#include "solver/support/work.h"

typedef struct {
    Reason reason;
    Bits culprits; /* may be empty */
    Stake stake;
    Bits squares; /* those at stake */
} Explanation;

/* Given the reason and the culprits that the proof came with, makes them more exact where a short
 * search can, and fills in the rest. The course is forward, and the state is settled. */
void explain_deadlock(Explanation *why, Pool *pool, WorkCounter *counter, const Course *course,
                      const SearchState *state);

#endif
