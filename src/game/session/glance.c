/* The two deadlocks that need no search. */
#include "game/session/glance.h"

#include "base/memory.h"
#include "solver/solver.h"

/* Whether the block that has `square` at one corner is all walls and crates, one of them off its
 * target. The position has no crate on `square`, and there is supposed to be one. */
static bool block_freezes(const Level *level, const Position *position, Square square,
                          Move vertical, Move sideways)
{
    const Square above = level_neighbour(level, square, vertical);
    const Square others[] = {above, level_neighbour(level, square, sideways),
                             above == NO_SQUARE ? NO_SQUARE
                                                : level_neighbour(level, above, sideways)};
    bool off_target = !level_has(level, square, TILE_TARGET);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (position_has_crate(position, others[i]))
            off_target |= !level_has(level, others[i], TILE_TARGET);
        else if (level_has(level, others[i], TILE_FLOOR))
            return false;
    }
    return off_target;
}

void glance_find_losses(const Level *level, const Position *position, Square crate, bool *lost)
{
    Position without;
    position_copy(&without, position, level);
    position_set_crate(&without, level, crate, false);
    solver_dead_squares(level, lost);
    for (Square square = 0; square < level_squares(level); square++)
        for (Move vertical = MOVE_UP; vertical <= MOVE_DOWN; vertical++)
            for (Move sideways = MOVE_LEFT; sideways <= MOVE_RIGHT; sideways++)
                lost[square] |= block_freezes(level, &without, square, vertical, sideways);
}
