/* The bats' half of a dungeon turn. Only move_apply() calls it. */
#ifndef RULES_BATS_H
#define RULES_BATS_H

#include "rules/position.h"

/* Within this many squares of the hero, columns plus rows, a bat hunts. */
enum { BAT_SIGHT = 4 };

/* Lets each bat act, in order. Returns whether any bit the hero. */
bool bats_act(Position *position, const Level *level);

#endif
