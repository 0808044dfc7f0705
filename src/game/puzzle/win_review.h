/* The review of a solution: where it could save moves. Being shown one of those counts as help. */
#ifndef GAME_PUZZLE_WIN_REVIEW_H
#define GAME_PUZZLE_WIN_REVIEW_H

#include "game/puzzle/puzzle_state.h"

/* Finds the shortcuts and sums them up; or with `shows`, replays the next of them. */
void win_review_ask(PuzzleSession *play, const char *solution, bool shows, Outcome *outcome);

/* Whether this is the solution whose shortcuts have been found. */
bool win_review_is_of(const WinReview *review, const char *solution);

/* Says what has been found, if the work is done or `now_or_never` stops it. */
void win_review_collect(PuzzleSession *play, bool now_or_never, Outcome *outcome);

void win_review_free(WinReview *review);

#endif
