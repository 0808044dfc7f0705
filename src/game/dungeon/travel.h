/* Looking ahead in a run: which moves would be bitten, and travel that stops for bats. */
#ifndef GAME_DUNGEON_TRAVEL_H
#define GAME_DUNGEON_TRAVEL_H

#include "game/dungeon/dungeon_run.h"

/* What the move would bring about. It gives nothing away: only bats in sight can bite, and they
 * do not fly at random. */
Events dungeon_run_foresee(const DungeonRun *run, Move move);

/* Whether crates stand between the hero and the stairs. */
bool dungeon_run_shut_in(const DungeonRun *run);

typedef enum { GOAL_VAULT, GOAL_STAIRS, GOAL_GOLD } Goal;

/* Appends the way to the vault's doorway, the stairs or the nearest gold. False if there is none.
 */
bool dungeon_run_route(const DungeonRun *run, Goal goal, Text *moves);

/* Plays a route as ordinary turns, and sums their effects. It takes no turn that would be bitten
 * or would swat, and none after one that ends with a bat near. */
DungeonEffect dungeon_run_travel(DungeonRun *run, const char *moves);

/* Plays keys whatever the bats do, passing over those that are refused. */
void dungeon_run_play(DungeonRun *run, const char *keys);

#endif
