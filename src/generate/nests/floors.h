/* The floors of a run of nests, from its seed and its pact.
 *
 * A floor is the same on every machine for as long as NESTS_GENERATOR_VERSION stands: the
 * arithmetic is integer, work is counted, and nothing here asks the solver. */
#ifndef GENERATE_NESTS_FLOORS_H
#define GENERATE_NESTS_FLOORS_H

#include "generate/nests/outline.h"

/* Raise it whenever any seed would give another floor. */
enum { NESTS_GENERATOR_VERSION = 1 };

/* The floor that a stair leads to, with its proof. `number` is from 1 to outline_floors(), and the
 * first floor has only the quiet stair. Any thread may call it. */
NestsFloor nests_floor_generate(NestsRecipe recipe, int32_t number, Stair stair);

#endif
