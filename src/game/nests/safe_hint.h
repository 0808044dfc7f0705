/* A hint in nests: the start of a way to the end of the floor on which no monster wounds. */
#ifndef GAME_NESTS_SAFE_HINT_H
#define GAME_NESTS_SAFE_HINT_H

#include "game/nests/nests_run.h"
#include "game/scene/scene_board.h"
#include "game/words/message.h"

/* Appends the commands up to the end of the first crate's trip, or the start of a long one. False
 * if no way was found. */
bool safe_hint_find(const NestsRun *run, Text *commands);

/* Names the commands, and counts those that repeat. */
void safe_hint_say(const char *commands, Messages *said);

/* Marks where they take the player, and the crate that they push first. */
void safe_hint_mark(const NestsRun *run, const char *commands, const SceneBoard *board);

#endif
