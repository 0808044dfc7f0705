/* Corrals: each is grown until the rule holds for it or cannot. */
#include "solver/deadlock/corral.h"

#include "solver/deadlock/freeze.h"

enum { NOT_A_CORRAL = INT32_MAX, MAX_TRIED = 24 };

void corral_outline(const Grid *grid, const SearchState *state, Cell cell, Word *room, Word *area)
{
    bits_minus(area, grid->floor, state->crates, grid->words);
    flood(grid, room, area, cell);
    grid_widen(grid, area, room);
    bits_and(area, area, grid->floor, grid->words);
}

/* Adds a cell that the player cannot reach: a crate, or a whole room with its crates. */
static void annex(const Grid *grid, const SearchState *state, Word *area, Cell cell)
{
    bits_add(area, cell);
    if (!bits_has(state->crates, cell)) {
        Bits room, more;
        corral_outline(grid, state, cell, room, more);
        bits_or(area, area, more, grid->words);
    }
}

/* Whether a push freezes one of the corral's own crates off its goal. No solution makes such a
 * push, so it does not matter where it leads. */
static bool is_fatal(const Course *course, Word *crates, Cell from, Cell to)
{
    bits_remove(crates, from);
    bits_add(crates, to);
    const bool fatal = freeze_kills(course, crates, to);
    bits_remove(crates, to);
    bits_add(crates, from);
    return fatal;
}

/* For each direction, the cells from which a crate can be pushed within the player's region. */
typedef struct {
    Bits crates[DIRECTIONS];
} OuterPushes;

static void find_outer_pushes(const Course *course, const SearchState *state, OuterPushes *outer)
{
    const int32_t words = course->grid->words;
    EACH_WORD (i, words) {
        EACH_DIRECTION (direction) {
            const int32_t step = course->grid->step[direction];
            outer->crates[direction][i] = course->can[direction][i] &
                                          bits_beside(state->reach, words, i, step) &
                                          bits_beside(state->reach, words, i, -step);
        }
    }
}

/* Whether any of a corral's crates has a push that does not go into it, and is not fatal. */
static bool leaks(const Course *course, const OuterPushes *outer, Word *crates)
{
    EACH_WORD (i, course->grid->words) {
        EACH_DIRECTION (direction) {
            for (Word left = crates[i] & outer->crates[direction][i]; left; left &= left - 1) {
                const Cell crate = i * 64 + word_first(left);
                if (!is_fatal(course, crates, crate, crate + course->grid->step[direction]))
                    return true;
            }
        }
    }
    return false;
}

/* Grows `area` until the rule holds. Returns how many pushes that leaves, or NOT_A_CORRAL. */
static int32_t close_corral(const Course *course, WorkCounter *counter, const SearchState *state,
                            const OuterPushes *outer, Word *area)
{
    const Grid *grid = course->grid;
    for (;;) {
        Bits crates;
        bits_and(crates, area, state->crates, grid->words);
        if (leaks(course, outer, crates))
            return NOT_A_CORRAL;
        int32_t pushes = 0;
        bool grown = false;
        EACH_CELL (crate, crates, grid->words) {
            work_spend(counter, 2);
            EACH_DIRECTION (direction) {
                const Cell to = crate + grid->step[direction],
                           stand = crate - grid->step[direction];
                if (!bits_has(course->can[direction], crate) || bits_has(area, stand) ||
                    bits_has(crates, to))
                    continue;
                const bool ready = bits_has(state->reach, stand);
                if (ready && bits_has(area, to)) {
                    pushes++;
                } else if (!bits_has(outer->crates[direction], crate) &&
                           !is_fatal(course, crates, crate, to)) {
                    annex(grid, state, area, ready ? to : stand);
                    grown = true;
                }
            }
        }
        if (!grown)
            return pushes;
        if (counter->stopped)
            return NOT_A_CORRAL;
    }
}

static bool needs_work(const Course *course, const SearchState *state, const Word *area, bool whole)
{
    Word amiss = 0;
    EACH_WORD (i, course->grid->words)
        amiss |=
            area[i] & (state->crates[i] ^ course->goals[i]) & (whole ? ~(Word)0 : state->crates[i]);
    return amiss != 0;
}

void corral_movers(const Course *course, WorkCounter *counter, const SearchState *state, bool whole,
                   Word *movers)
{
    const Grid *grid = course->grid;
    const int32_t words = grid->words;
    bits_copy(movers, state->crates, words);
    if (course->way != FORWARD)
        return;
    Bits unseen, room, area;
    EACH_WORD (i, words)
        unseen[i] = grid->floor[i] & ~state->crates[i] & ~state->reach[i];
    OuterPushes outer;
    int32_t fewest = NOT_A_CORRAL;
    for (int32_t tried = 0; tried < MAX_TRIED && fewest > 1; tried++) {
        const Cell cell = bits_first(unseen, words);
        if (cell == NO_CELL)
            break;
        if (tried == 0)
            find_outer_pushes(course, state, &outer);
        corral_outline(grid, state, cell, room, area);
        bits_minus(unseen, unseen, room, words);
        work_spend(counter, flood_work(grid));
        const int32_t pushes = close_corral(course, counter, state, &outer, area);
        if (pushes < fewest && needs_work(course, state, area, whole)) {
            fewest = pushes;
            bits_and(movers, area, state->crates, words);
        }
    }
}
