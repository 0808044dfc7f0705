/* Optimizing one of the level's solutions in the background, and showing what could be saved. */
#ifndef GAME_PUZZLE_IMPROVEMENT_H
#define GAME_PUZZLE_IMPROVEMENT_H

#include "game/puzzle/puzzle_state.h"

/* Starts on a solution. If it is the one last shortened, shows the next place where it saves.
 * `number` is its place in the list of solutions, or 0 if it was not chosen there. */
void improvement_ask(PuzzleSession *play, const char *solution, Command command, size_t number,
                     Outcome *outcome);

/* Reports the result if it has come. With `now_or_never` it stops the work and reports the best so
 * far. A shorter solution joins the player's own, as an aided one. */
void improvement_collect(PuzzleSession *play, bool now_or_never, Outcome *outcome);

void improvement_free(Improvement *improvement);

#endif
