/* The deadlock rules, applied from cheap to costly. Every one of them is sound: a position that is
 * called dead has no solution. One that passes may still have none. The tests return true for dead.
 */
#ifndef SOLVER_DEADLOCK_DEADLOCK_H
#define SOLVER_DEADLOCK_DEADLOCK_H

#include "solver/board/course.h"
#include "solver/support/work.h"

/* Dead squares always apply. The rest can be chosen, so that each can be tested alone. */
typedef enum {
    RULE_FREEZE = 1 << 0,
    RULE_MATCHING = 1 << 1,
    RULE_CORRAL = 1 << 2,
    RULE_PATTERNS = 1 << 3, /* probes, and what they learn */
    RULE_GOAL_SIDE = 1 << 4,
    RULE_ALL = (1 << 5) - 1,
} DeadlockRule;

typedef struct Deadlocks Deadlocks;

Deadlocks *deadlock_new(Pool *pool, WorkCounter *counter, const Course *course, uint32_t rules);

/* The cheap rules, for a state (settled or not) in which a crate has just arrived on `moved`. */
bool deadlock_after_push(Deadlocks *deadlocks, const SearchState *state, Cell moved);

/* Whether a state, settled or not, holds a pattern that has been learned. */
bool deadlock_known(Deadlocks *deadlocks, const SearchState *state);

/* All the rules, for a settled state. Corrals are probed around `moved`, or all of them if it is
 * NO_CELL. */
bool deadlock_in_position(Deadlocks *deadlocks, const SearchState *state, Cell moved);

/* Sets `movers` to the crates that are worth moving: if there is a solution, one starts so. */
void deadlock_movers(Deadlocks *deadlocks, const SearchState *state, Word *movers);

/* Probes some crates of a state within a zone, and learns the pattern if they are dead. A probe
 * that has failed is repeated only with a much larger budget. With a budget of 0, the probe runs
 * only once the same crates have come up several times. */
bool deadlock_in_subset(Deadlocks *deadlocks, const SearchState *state, const Word *crates,
                        const Word *zone, int32_t budget);

/* After deadlock_known(), deadlock_in_position() or deadlock_in_subset() has said dead: why. */
Reason deadlock_reason(const Deadlocks *deadlocks);

/* Likewise: the crates to blame. */
const Word *deadlock_culprits(const Deadlocks *deadlocks);

#endif
