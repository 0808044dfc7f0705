/* Macro moves: moves that take one crate any distance while the others stand still.
 * A solution is then tens of moves deep, where it is hundreds of pushes. */
#ifndef SOLVER_BOARD_MACRO_H
#define SOLVER_BOARD_MACRO_H

#include "solver/board/course.h"
#include "solver/support/work.h"

typedef struct {
    Cell from, to;
    Move direction;   /* of the last step */
    int32_t previous; /* the macro move that is one step shorter, or -1 */
    int32_t steps;
    int8_t regions, cuts; /* what it adds to each: see ring.h */
    bool opens;           /* the crate was keeping two regions apart */
    Sides sides;          /* those that the player can walk to at the end */
    uint32_t advisors;    /* this and `rating` are for the caller to fill in */
    uint64_t rating;
} MacroMove;

typedef struct MacroGen MacroGen;

typedef struct {
    MacroMove *items; /* a crate's macro moves are together, shortest first */
    int32_t count;
} MacroList;

MacroGen *macro_gen_new(Pool *pool, WorkCounter *counter, const Course *course);

/* Lists every macro move of the crates in `movers`, from a settled state; one for each place that
 * the crate and the player's region can end in. The list is good until the next call. */
MacroList macro_list(MacroGen *generator, const SearchState *state, const Word *movers);

/* The same for one crate. */
MacroList macro_list_one(MacroGen *generator, const SearchState *state, Cell crate);

/* How many regions of floor a state has, and how many ways round a wall its crates close. */
typedef struct {
    int32_t regions, cuts;
} Connectivity;

Connectivity macro_connectivity(MacroGen *generator, const SearchState *state);

/* Sets `after`, not yet settled, to what follows a macro move. */
static inline void macro_apply(const Course *course, SearchState *after, const SearchState *before,
                               const MacroMove *macro)
{
    state_move(after, before, course->grid, macro->from, macro->to,
               course_player(course, macro->to, macro->direction));
}

#endif
