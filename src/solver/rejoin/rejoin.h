/* Rejoining a known solution, from a game that has left it.
 *
 * If the position is too far from every solution, it goes back to where the game left one, and
 * repairs that solution along the player's own line, a leg at a time. It never claims a proof. */
#ifndef SOLVER_REJOIN_REJOIN_H
#define SOLVER_REJOIN_REJOIN_H

#include "solver/team/portfolio.h"

/* Adds to a portfolio the strategies that can use what is known of this game. */
void rejoin_enlist(Portfolio *portfolio, const GameLines *game);

#endif
