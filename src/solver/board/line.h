/* A line of play, as a list of steps: pushes going forward, and pulls going backward. */
#ifndef SOLVER_BOARD_LINE_H
#define SOLVER_BOARD_LINE_H

#include "solver/board/distances.h"
#include "solver/board/state.h"

typedef struct {
    Cell crate;
    Move direction; /* in which the crate moves */
} Push;

/* A zeroed PushList is empty. */
typedef struct {
    Push *pushes;
    size_t count, capacity;
} PushList;

void push_list_add(PushList *list, Pool *pool, Push push);

/* Adds the steps of `more` from `first` up to `end`. */
void push_list_append(PushList *list, Pool *pool, const PushList *more, size_t first, size_t end);

/* Turns pushes into the pulls that undo them, or the other way round. */
void push_list_reverse(PushList *list, const Grid *grid);

typedef struct {
    Way way;
    const Word *crates; /* before the first step */
    Cell player;
    PushList steps;
} StepLine;

/* The pushes of LURD moves, which must be legal. */
StepLine line_parse(Pool *pool, const Grid *grid, const Position *from, const char *moves,
                    size_t count);

/* The same line, played from its end in the opposite way. */
StepLine line_reversed(Pool *pool, const Grid *grid, const StepLine *line);

/* Where the player stands after this many steps. */
Cell line_player(const StepLine *line, const Grid *grid, size_t steps);

/* Sets a state to the position after this many steps, and settles it. */
void line_load(const StepLine *line, const Grid *grid, size_t steps, SearchState *state);

/* Whether the line is ever in a settled state with a step still to make. If so, sets `steps` to how
 * many it has made by the last such time. */
bool line_passes(const StepLine *line, const Grid *grid, const SearchState *state, size_t *steps);

#endif
