/* Frozen crates. Assume that all are frozen, then drop each that has a step not blocked by the
 * rest, until no more can be dropped. */
#include "solver/deadlock/freeze.h"

void freeze_find(const Course *course, const Word *crates, Word *frozen)
{
    const int32_t words = course->grid->words;
    bits_copy(frozen, crates, words);
    for (Word thawed = 1; thawed;) {
        thawed = 0;
        EACH_WORD (i, words) {
            if (!frozen[i])
                continue;
            Word loose = 0;
            EACH_DIRECTION (direction)
                loose |= course->can[direction][i] &
                         ~(bits_beside(frozen, words, i, course->grid->step[direction]) |
                           bits_beside(frozen, words, i, course->stand[direction]));
            thawed |= frozen[i] & loose;
            frozen[i] &= ~loose;
        }
    }
}

/* Whether a cell has a crate that cannot step as things stand, wherever the player is. */
static bool holds_fast(const Course *course, const Word *crates, Cell cell)
{
    if (!bits_has(crates, cell))
        return false;
    EACH_DIRECTION (direction)
        if (bits_has(course->can[direction], cell) &&
            !bits_has(crates, cell + course->grid->step[direction]) &&
            !bits_has(crates, cell + course->stand[direction]))
            return false;
    return true;
}

bool freeze_kills(const Course *course, const Word *crates, Cell moved)
{
    /* Its arrival froze nothing unless it is frozen itself. Nearly always it can step, or the
     * crates that are in its way can. */
    EACH_DIRECTION (direction)
        if (bits_has(course->can[direction], moved) &&
            !holds_fast(course, crates, moved + course->grid->step[direction]) &&
            !holds_fast(course, crates, moved + course->stand[direction]))
            return false;
    Bits frozen;
    freeze_find(course, crates, frozen);
    return !bits_within(frozen, course->goals, course->grid->words);
}

void freeze_blame(const Course *course, const Word *frozen, Word *culprits)
{
    const int32_t words = course->grid->words;
    bits_minus(culprits, frozen, course->goals, words);
    flood(course->grid, culprits, frozen, bits_first(culprits, words));
}
