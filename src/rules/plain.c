/* The plain rules. */
#include "rules/plain.h"

static bool push_crate(Position *position, const Level *level, Square crate, Move direction)
{
    const Square behind = level_neighbour(level, crate, direction);
    if (!level_has(level, behind, TILE_FLOOR) || level_has(level, behind, TILE_BARRED) ||
        position_has_crate(position, behind))
        return false;
    position_set_crate(position, level, crate, false);
    position_set_crate(position, level, behind, true);
    position->pushes++;
    return true;
}

Events plain_step(Position *position, const Level *level, Move direction)
{
    if (!move_is_step(direction))
        return 0;
    const Square next = level_neighbour(level, position->player, direction);
    const bool pushes = position_has_crate(position, next);
    if (!level_has(level, next, TILE_FLOOR) ||
        (pushes && !push_crate(position, level, next, direction)))
        return 0;
    position->player = next;
    return EVENT_STEPPED | (pushes ? EVENT_PUSHED : 0U);
}

static Events take_turn(Position *position, const Level *level, void *state, Move move)
{
    (void)state;
    return plain_step(position, level, move);
}

const RuleSet plain_rule_set = {"plain", 1, 0, take_turn, position_solved};
