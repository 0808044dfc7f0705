/* Frozen crates: those that no solution ever moves.
 *
 * Take a set of crates in which each one's every step is blocked by a wall or by another of the
 * set, or leads to a dead square. None of them can be the first to move, so none ever does. If one
 * is off its goal the position is dead, and otherwise they are as good as walls. */
#ifndef SOLVER_DEADLOCK_FREEZE_H
#define SOLVER_DEADLOCK_FREEZE_H

#include "solver/board/course.h"

/* Sets `frozen` to the largest such set. */
void freeze_find(const Course *course, const Word *crates, Word *frozen);

/* Whether a crate cannot step as things stand, wherever the player is. Only then can its arrival
 * have frozen anything. */
static inline bool freeze_possible(const Course *course, const Word *crates, Cell crate)
{
    EACH_DIRECTION (direction)
        if (bits_has(course->can[direction], crate) &&
            !bits_has(crates, crate + course->grid->step[direction]) &&
            !bits_has(crates, crate + course->stand[direction]))
            return false;
    return true;
}

/* Whether the crate that has just arrived on `moved` leaves any frozen off its goal. */
bool freeze_kills(const Course *course, const Word *crates, Cell moved);

/* Of a frozen set with a crate off its goal, sets `culprits` to the first such crate and the
 * frozen ones that it touches, directly or through others. */
void freeze_blame(const Course *course, const Word *frozen, Word *culprits);

#endif
