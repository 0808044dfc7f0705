/* Which crates stand in each other's way: one does if, as a wall, it would cut the other off from
 * some of its goals. */
#ifndef SOLVER_FESS_HOTSPOTS_H
#define SOLVER_FESS_HOTSPOTS_H

#include "solver/board/course.h"
#include "solver/support/work.h"

typedef struct {
    const Course *course;
    Word *blocks;  /* for each cell, the cells that a crate there is in the way of */
    Word *blocked; /* for each cell, the cells that are in its way */

    /* For the survey. */
    Word *unseen;
    Word *before, *after; /* for each cell, its goals without the wall and with it */
} Hotspots;

/* On a board too large to afford the survey, nothing is in anything's way. */
void hotspots_init(Hotspots *hotspots, Pool *pool, const Course *course, PushDistances *distances);

/* Tries one more cell as a wall. False when all have been tried. */
bool hotspots_survey(Hotspots *hotspots, WorkCounter *counter, PushDistances *distances);

/* How many of `others` a crate on `cell` is in the way of, plus how many are in its way. */
static inline int32_t hotspots_at(const Hotspots *hotspots, const Word *others, Cell cell)
{
    if (!hotspots->blocks)
        return 0;
    const int32_t words = hotspots->course->grid->words;
    return bits_count_common(hotspots->blocks + cell * words, others, words) +
           bits_count_common(hotspots->blocked + cell * words, others, words);
}

#endif
