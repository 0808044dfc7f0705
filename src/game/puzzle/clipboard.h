/* Copying from a puzzle, and pasting into it. */
#ifndef GAME_PUZZLE_CLIPBOARD_H
#define GAME_PUZZLE_CLIPBOARD_H

#include "game/puzzle/puzzle_state.h"

void clipboard_copy_board(const PuzzleSession *play, Outcome *outcome);
void clipboard_copy_moves(const PuzzleSession *play, Outcome *outcome);

/* Plays the moves in the text, as imported ones, or opens the levels in it. */
void clipboard_paste(PuzzleSession *play, const char *text, size_t length, Outcome *outcome);

#endif
