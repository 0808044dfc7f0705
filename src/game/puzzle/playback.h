/* Watching moves: the solver's, played into the game, or a replay that leaves the game alone. */
#ifndef GAME_PUZZLE_PLAYBACK_H
#define GAME_PUZZLE_PLAYBACK_H

#include "game/puzzle/puzzle_state.h"

/* Plays a solution from the current position into the game. */
void playback_solution(PuzzleSession *play, const char *moves, Outcome *outcome);

/* Replays moves from the start. */
void playback_replay(PuzzleSession *play, const char *moves, Provenance provenance,
                     Message caption);

/* Takes a replay to just after this many of its moves, or to its end. */
void playback_seek(PuzzleSession *play, size_t moves);

/* Returns whether the command is one of those that control playback. */
bool playback_control(PuzzleSession *play, Command command, Outcome *outcome);

/* Plays the moves that are due, and returns when the next is. */
double playback_tick(PuzzleSession *play, double now, Outcome *outcome);

/* Says what is being played, and how. */
void playback_describe(const PuzzleSession *play, Outcome *outcome);

/* Does nothing if there is no playback. */
void playback_stop(PuzzleSession *play);

#endif
