/* The rules of reverse play. */
#include "rules/reverse.h"

Level *reverse_level(const Level *forward)
{
    Level *level = level_copy(forward);
    for (Square square = 0; square < level_squares(level); square++)
        if (level_has(level, square, TILE_FLOOR) &&
            level_has(level, square, TILE_CRATE) != level_has(level, square, TILE_TARGET))
            level->tiles[square] ^= TILE_CRATE | TILE_TARGET;
    return level;
}

bool reverse_from_letter(char letter, Move *move)
{
    if (!move_from_letter(letter, move) || !move_is_step(*move))
        return false;
    if (letter == move_letter(*move, true))
        *move = (Move)(MOVE_PULL_UP + *move);
    return true;
}

static bool can_pull(const Position *position, const Level *level, Move direction)
{
    const Square player = position->player;
    return position_has_crate(position, level_neighbour(level, player, move_opposite(direction))) &&
           !position_has_crate(position, player) &&
           !position_has_crate(position, level_neighbour(level, player, direction));
}

Move reverse_step_or_pull(const Position *position, const Level *level, Move direction)
{
    return can_pull(position, level, direction) ? (Move)(MOVE_PULL_UP + direction) : direction;
}

static Events take_turn(Position *position, const Level *level, void *state, Move move)
{
    (void)state;
    const Move direction = move_direction(move);
    const bool pulls = direction != move;
    if (!move_is_step(direction))
        return 0;
    const Square from = position->player, next = level_neighbour(level, from, direction);
    if (!level_has(level, next, TILE_FLOOR) || (pulls && !can_pull(position, level, direction)) ||
        (position->pushes > 0 && position_has_crate(position, next)))
        return 0;
    position->player = next;
    if (!pulls)
        return EVENT_STEPPED;
    position_set_crate(position, level, level_neighbour(level, from, move_opposite(direction)),
                       false);
    position_set_crate(position, level, from, true);
    position->pushes++;
    return EVENT_STEPPED | EVENT_PUSHED;
}

static bool back_at_the_start(const Position *position, const Level *level)
{
    return position_solved(position, level) && position->player == level->player;
}

const RuleSet reverse_rule_set = {"reverse", 1, 0, take_turn, back_at_the_start};

/* The steps before the first pull only chose where the solution ends, so they are left out. */
size_t reverse_write(const History *history, Text *line)
{
    const size_t length = history_length(history);
    size_t jump = 0;
    while (jump < length && !history_pushed(history, jump))
        jump++;
    text_add_char(line, '[');
    for (size_t i = 0; i <= length; i++) {
        text_add(line, i == jump ? "]" : "");
        if (i < length)
            text_add_char(line, move_letter(move_direction(history_move(history, i)),
                                            history_pushed(history, i)));
    }
    return jump;
}

void reverse_unwind(const History *history, size_t snapshot, Text *moves)
{
    Position position;
    history_read(history, snapshot, &position);
    uint32_t pulls_left = position.pushes;
    for (size_t index = snapshot; pulls_left > 0;) {
        const bool pulled = history_pushed(history, --index);
        const Move direction = move_direction(history_move(history, index));
        text_add_char(moves, move_letter(move_opposite(direction), pulled));
        pulls_left -= pulled;
    }
}
