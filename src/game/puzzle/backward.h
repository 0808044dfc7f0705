/* Reverse play on the open level. When it meets the start, or any position of the forward game, the
 * two join into a solution. */
#ifndef GAME_PUZZLE_BACKWARD_H
#define GAME_PUZZLE_BACKWARD_H

#include "game/puzzle/puzzle_state.h"

/* Shows the saved reverse game, or a new one, in place of the forward game. */
void backward_enter(PuzzleSession *play, Outcome *outcome);

/* The same for a reverse snapshot that came with the level. It replaces the saved one. */
void backward_enter_snapshot(PuzzleSession *play, const Solution *snapshot, Outcome *outcome);

/* Makes a kept line the reverse game, at this snapshot; or for SIZE_MAX, where it was left. */
void backward_go_to_line(PuzzleSession *play, const Bookmark *line, size_t snapshot,
                         Outcome *outcome);

/* A saved game as a new history, on a level from reverse_level(). */
History *backward_history(const Level *level, const SavedReverse *saved);

/* Shows the forward game again. Does nothing if it is on show. */
void backward_leave(PuzzleSession *play);

/* Returns whether the action means something else in reverse play, and has been dealt with. */
bool backward_act(PuzzleSession *play, const Action *action, Outcome *outcome);

/* Frees the reverse game, which must no longer be the session's board. */
void backward_free(ReverseGame *reverse);

#endif
