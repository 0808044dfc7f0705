/* Crate-to-goal matching, with frozen crates as walls.
 *
 * A solution takes each crate to a goal of its own, and never moves a frozen one. So if the crates
 * cannot be paired with goals that each could reach alone among those walls, there is none. */
#ifndef SOLVER_DEADLOCK_MATCHING_H
#define SOLVER_DEADLOCK_MATCHING_H

#include "solver/board/course.h"
#include "solver/support/work.h"

typedef struct Matcher Matcher;

Matcher *matcher_new(Pool *pool, WorkCounter *counter, const Course *course);

/* `frozen` must all be on goals. If there is no pairing, returns true and sets `culprits`, unless
 * it is NULL, to crates that reach too few goals between them. */
bool matcher_fails(Matcher *matcher, const Word *crates, const Word *frozen, Word *culprits);

/* After matcher_fails() has failed with these arguments: sets `goals` to some that too few crates
 * can reach. It may be left empty if there are more than 64 goals. */
void matcher_short_goals(Matcher *matcher, const Word *crates, const Word *frozen, Word *goals);

/* Pairs each of `count` (up to 64) masks with a bit of its own. Returns 0, or else a set of masks,
 * a bit each, that have too few bits between them. */
Word matching_shortfall(const Word *masks, int32_t count);

#endif
