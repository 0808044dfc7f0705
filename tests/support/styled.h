/* What levels in the generator's styles must be like, checked without the generator's own code. */
#ifndef SUPPORT_STYLED_H
#define SUPPORT_STYLED_H

#include "rules/level.h"

/* How many crates are left after taking them to targets one at a time, with no other moved, if
 * each vanishes on a target. It tries every move through the move function. */
int32_t styled_count_stuck(const Level *level);

/* Fails the test unless the moves solve the level with their last letter. */
void assert_solves(const Level *level, const char *solution);

/* Fails the test unless the level has 8 to 16 crates, none of them at home, has all its targets in
 * one block, fits the screen, and cannot be solved one crate at a time. */
void assert_warehouse(const Level *level);

/* Fails the test unless the level is small, looks the same in some other orientation but for the
 * player, and cannot be solved one crate at a time. */
void assert_pattern(const Level *level);

#endif
