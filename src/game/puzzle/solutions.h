/* Using a level's solutions, by their numbers in solution_list.h. */
#ifndef GAME_PUZZLE_SOLUTIONS_H
#define GAME_PUZZLE_SOLUTIONS_H

#include "game/puzzle/puzzle_state.h"

/* Makes the outcome a page with a numbered line for each. */
void solutions_list(const PuzzleSession *play, Outcome *outcome);

/* Replays, copies, optimizes or deletes the one with this number, from 1. */
void solutions_use(PuzzleSession *play, Command command, size_t number, Outcome *outcome);

/* Replays the first, or during a replay the next. */
void solutions_replay_next(PuzzleSession *play, Outcome *outcome);

/* Carries on with a command that was waiting for the solver's solution, if that has come. */
void solutions_tick(PuzzleSession *play, Outcome *outcome);

void solutions_free_solver(SolverSolution *solver);

#endif
