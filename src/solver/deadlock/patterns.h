/* Learned deadlocks: a few crates, and the region that the player is in when only they are there.
 *
 * A pattern is stored only once it is proved that its crates cannot all reach goals even with the
 * others gone. More crates can only be in the way, so any position that holds it is dead. */
#ifndef SOLVER_DEADLOCK_PATTERNS_H
#define SOLVER_DEADLOCK_PATTERNS_H

#include "solver/board/state.h"
#include "solver/support/work.h"

typedef struct Patterns Patterns;

Patterns *patterns_new(Pool *pool, WorkCounter *counter, const Grid *grid);

/* Stores a settled state that is proved dead, and has at least one crate. */
void patterns_add(Patterns *patterns, const SearchState *state);

/* The crates of a pattern that the state holds, or NULL; good until the next is added. The state
 * need not be settled. Only patterns with a crate on `moved` are tried, or all if it is NO_CELL. */
const Word *patterns_match(const Patterns *patterns, const SearchState *state, Cell moved);

#endif
