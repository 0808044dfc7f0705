/* Importing and exporting a file without leaving the game. */
#ifndef GAME_PUZZLE_TRANSFER_H
#define GAME_PUZZLE_TRANSFER_H

#include "game/puzzle/puzzle_state.h"

/* Moves that come with no board are tried on the levels of the pack being played. */
void transfer_import(PuzzleSession *play, const char *source, Outcome *outcome);

/* It never replaces a file. */
void transfer_export(PuzzleSession *play, const char *path, Outcome *outcome);

#endif
