/* Looking ahead in a run: which moves would be bitten, and travel that stops for bats. */
#ifndef GAME_DUNGEON_RUN_TRAVEL_H
#define GAME_DUNGEON_RUN_TRAVEL_H

#include "game/dungeon/run.h"

/* What the move would bring about. It gives nothing away: only bats in sight can bite, and they
 * do not fly at random. */
Events run_foresee(const Run *run, Move move);

/* Whether crates stand between the hero and the stairs. */
bool run_shut_in(const Run *run);

typedef enum { GOAL_VAULT, GOAL_STAIRS, GOAL_GOLD } Goal;

/* Appends the way to the vault's doorway, the stairs or the nearest gold. False if there is none.
 */
bool run_route(const Run *run, Goal goal, Text *moves);

/* Plays a route as ordinary turns, and sums their effects. It takes no turn that would be bitten
 * or would swat, and none after one that ends with a bat near. */
Effect run_travel(Run *run, const char *moves);

/* Plays keys whatever the bats do, passing over those that are refused. */
void run_play(Run *run, const char *keys);

#endif
