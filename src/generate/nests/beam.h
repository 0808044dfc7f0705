/* The proof that a floor is fair: a beam search for turns that cover every nest with no wound. */
#ifndef GENERATE_NESTS_BEAM_H
#define GENERATE_NESTS_BEAM_H

#include "generate/nests/move_table.h"
#include "rules/nests_floor.h"

/* Looks for a proof of at most `most_turns`, itself at most NESTS_MAX_PROOF. The table is that of
 * the floor's room. With a plan, which may be NULL, only its pushes are made, in its order.
 * Returns the proof's length and writes its letters, or returns 0 if it found none. */
int32_t beam_prove(const NestsFloor *floor, const MoveTable *table, const PushPlan *plan,
                   int32_t most_turns, char proof[NESTS_MAX_PROOF + 1]);

#endif
