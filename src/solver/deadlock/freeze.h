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

/* Whether the crate that has just arrived on `moved` leaves any frozen off its goal. */
bool freeze_kills(const Course *course, const Word *crates, Cell moved);

/* Of a frozen set with a crate off its goal, sets `culprits` to the first such crate and the
 * frozen ones that it touches, directly or through others. */
void freeze_blame(const Course *course, const Word *frozen, Word *culprits);

#endif
