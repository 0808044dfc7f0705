/* Hauls: moves that take one crate any distance while the others stand still.
 * A solution is then tens of moves deep, where it is hundreds of pushes. */
#ifndef SOLVER_BOARD_HAULS_H
#define SOLVER_BOARD_HAULS_H

#include "solver/board/course.h"
#include "solver/fess/rating.h"
#include "solver/support/effort.h"

typedef struct {
    Cell from, to;
    Move direction;   /* of the last step */
    int32_t previous; /* the haul that is one step shorter, or -1 */
    int32_t steps;
    int8_t regions, cuts; /* what it adds to each: see ring.h */
    bool opens;           /* the crate was keeping two regions apart */
    Sides sides;          /* those that the player can walk to at the end */
    uint32_t advisors;    /* these two are for the user to fill in */
    Rating rating;
} Haul;

typedef struct Hauler Hauler;

typedef struct {
    Haul *items; /* a crate's hauls are together, shortest first */
    int32_t count;
} Hauls;

Hauler *hauler_new(Pool *pool, Effort *effort, const Course *course);

/* Lists every haul of the crates in `movers`, from a settled state; one for each place that the
 * crate and the player's region can end in. The list is good until the next call. */
Hauls hauler_list(Hauler *hauler, const State *state, const Word *movers);

/* How many regions of floor a state has, and how many ways round a wall its crates close. */
typedef struct {
    int32_t regions, cuts;
} Shape;

Shape hauler_survey(Hauler *hauler, const State *state);

/* Sets `after`, not yet settled, to what follows a haul. */
static inline void haul_apply(const Course *course, State *after, const State *before,
                              const Haul *haul)
{
    state_move(after, before, course->grid, haul->from, haul->to,
               course_player(course, haul->to, haul->direction));
}

#endif
