/* The rows of a level's history: the tree of its lines of play, and then, going forward, its
 * solutions. They count from 0 here, and from 1 for the player. */
#ifndef GAME_PUZZLE_HISTORY_ROWS_H
#define GAME_PUZZLE_HISTORY_ROWS_H

#include "game/puzzle/game_tree.h"
#include "game/puzzle/solution_list.h"

/* Good until the game or the record changes. */
typedef struct {
    GameTree tree;
    SolutionList solutions;
    size_t count;
} HistoryRows;

HistoryRows history_rows_of(const OpenLevel *open);
void history_rows_free(HistoryRows *rows);

/* What a row is. One of these two gives NULL. */
const Branch *history_rows_branch(const HistoryRows *rows, size_t row);
const ListedSolution *history_rows_solution(const HistoryRows *rows, size_t row);

/* Makes the outcome a page with a numbered line for each. */
void history_rows_say(const OpenLevel *open, Outcome *outcome);

/* Goes to a line of play, or replays a solution, at this move; or for SIZE_MAX, at the usual one.
 */
void history_rows_go(PuzzleSession *play, size_t row, size_t move, Outcome *outcome);

/* Goes to a move of the game on show, or of the replay. SIZE_MAX is the last. */
void history_rows_jump(PuzzleSession *play, size_t move, Outcome *outcome);

#endif
