/* The proof that a floor is fair: keys that solve its vault and reach the stairs, unbitten. */
#ifndef GENERATE_PROOF_H
#define GENERATE_PROOF_H

#include "rules/dungeon.h"

/* `solution` solves the vault from its doorway, as if there were no bats. Returns letters of
 * "udlr" for the caller to free, or NULL if a search that keeps `width` lines of play finds none.
 */
char *proof_find(const DungeonFloor *floor, const char *solution, int32_t width);

#endif
