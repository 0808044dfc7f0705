/* Coming to a level and leaving it, and what is said about it. */
#ifndef GAME_PUZZLE_LEVELS_H
#define GAME_PUZZLE_LEVELS_H

#include "game/puzzle/puzzle_state.h"

/* Saves and leaves the open level for the library's current one, if they differ. */
void levels_follow_library(PuzzleSession *play, Outcome *outcome);

/* Goes to the next level, or the one before. */
void levels_turn(PuzzleSession *play, bool forward, Outcome *outcome);

/* Makes the outcome a page with the level's title, author, par and notes. */
void levels_show_notes(const PuzzleSession *play, Outcome *outcome);

/* Frees the open level, without saving it. */
void levels_leave(PuzzleSession *play);

/* Opens the next level that can be played and is not solved, going round from the last to the
 * first. */
void levels_next_unsolved(PuzzleSession *play, Outcome *outcome);

/* Saves the level and opens it again, to take in what has been added to its record. */
void levels_reopen(PuzzleSession *play, Outcome *outcome);

#endif
