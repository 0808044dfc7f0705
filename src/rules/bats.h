/* The bats' half of a dungeon turn. */
#ifndef RULES_BATS_H
#define RULES_BATS_H

#include "rules/position.h"

/* Within this many squares of the hero, columns plus rows, a bat hunts. */
enum { BAT_SIGHT = 4 };
bool bats_see(const Level *level, Square bat, Square hero);

/* Lets each bat act, in order. Returns whether any bit the hero. Only move_apply() calls it. */
bool bats_act(Position *position, const Level *level);

#endif
