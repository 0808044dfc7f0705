/* Turning and mirroring. */
#include "rules/orientation.h"

#include "rules/move.h"

enum { FULL_TURN = 4 };

Orientation orientation_at(int32_t index)
{
    return (Orientation){(uint8_t)(index % FULL_TURN), index >= FULL_TURN};
}

/* Every orientation with a mirror in it is a reflection, and so undoes itself. */
Orientation orientation_inverse(Orientation orientation)
{
    if (!orientation.mirrored)
        orientation.quarter_turns = (uint8_t)((FULL_TURN - orientation.quarter_turns) % FULL_TURN);
    return orientation;
}

/* A clockwise turn after a mirror is the same as an anticlockwise turn before it. */
Orientation orientation_compose(Orientation first, Orientation second)
{
    const int32_t more = first.mirrored ? FULL_TURN - second.quarter_turns : second.quarter_turns;
    return (Orientation){(uint8_t)((first.quarter_turns + more) % FULL_TURN),
                         first.mirrored != second.mirrored};
}

Square orientation_square(Orientation orientation, int32_t width, int32_t height, Square square)
{
    if (square == NO_SQUARE)
        return NO_SQUARE;
    int32_t column = square % width, row = square / width;
    for (int32_t turn = 0; turn < orientation.quarter_turns; turn++) {
        const int32_t old_column = column, old_width = width;
        column = height - 1 - row;
        row = old_column;
        width = height;
        height = old_width;
    }
    return row * width + (orientation.mirrored ? width - 1 - column : column);
}

Move orientation_move(Orientation orientation, Move move)
{
    static const Move clockwise[DIRECTIONS] = {[MOVE_UP] = MOVE_RIGHT,
                                               [MOVE_RIGHT] = MOVE_DOWN,
                                               [MOVE_DOWN] = MOVE_LEFT,
                                               [MOVE_LEFT] = MOVE_UP};
    if (!move_is_step(move))
        return move;
    for (int32_t turn = 0; turn < orientation.quarter_turns; turn++)
        move = clockwise[move];
    const bool sideways = move == MOVE_LEFT || move == MOVE_RIGHT;
    return orientation.mirrored && sideways ? move_opposite(move) : move;
}

void orientation_letters(Orientation orientation, char *letters)
{
    for (Move move; *letters; letters++)
        if (move_from_letter(*letters, &move))
            *letters = move_letter(orientation_move(orientation, move),
                                   *letters == move_letter(move, true));
}

Level *orientation_level(Orientation orientation, const Level *level)
{
    const int32_t width = level->width, height = level->height;
    Level *oriented =
        orientation_swaps_sides(orientation) ? level_new(height, width) : level_new(width, height);
    for (Square square = 0; square < level_squares(level); square++)
        oriented->tiles[orientation_square(orientation, width, height, square)] =
            level->tiles[square];
    oriented->player = orientation_square(orientation, width, height, level->player);
    oriented->exit = orientation_square(orientation, width, height, level->exit);
    oriented->stairs = orientation_square(orientation, width, height, level->stairs);
    oriented->crate_count = level->crate_count;
    oriented->target_count = level->target_count;
    return oriented;
}
