/* A question about a game under way: from its moves to lines, and from proofs back to moves. */
#ifndef SOLVER_IN_GAME_H
#define SOLVER_IN_GAME_H

#include "solver/search/search.h"

/* The lines belong to the pool. */
GameLines *in_game_read(Pool *pool, const Grid *grid, const GameSoFar *game);

/* A hash of all that in_game_read() reads, but for the player's walks. */
uint64_t in_game_hash(const Grid *grid, const GameLines *lines);

/* If a solution passes through the position after this many of the game's steps, adds to `steps`
 * the shortest rest of one, and returns true. */
bool in_game_continue(Pool *pool, const Grid *grid, const GameLines *lines, size_t made,
                      PushList *steps);

/* Spells and replays a whole solution, from steps that go the way that the game is played. The
 * caller frees it. */
char *in_game_spell_solution(Pool *pool, const Grid *grid, const GameLines *lines,
                             const PushList *steps);

/* Replays the way back that has been found. Returns whether it puts the crates and the player as
 * they were after `move` moves of the game, which it sets. */
bool in_game_replay_way_back(Pool *pool, const Grid *grid, const GameSoFar *game,
                             const GameProofs *proofs, uint32_t *move);

#endif
