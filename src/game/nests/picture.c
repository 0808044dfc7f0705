/* A room of nests as plain text. */
#include "game/nests/picture.h"

static char monster_letter(const Nest *nest)
{
    return (nest->rest > 0 ? "beo" : "BEO")[nest->kind];
}

static char occupant(const Position *position, const NestsState *state, Square square)
{
    const int32_t monster = nests_monster_at(state, square);
    if (!square_set_has(state->floor, square))
        return '#';
    if (square == position->player)
        return '@';
    if (monster >= 0)
        return monster_letter(&state->nests[monster]);
    return position_has_crate(position, square) ? '$' : ' ';
}

static char ground(const Position *position, const NestsState *state, Square square)
{
    if (!square_set_has(state->floor, square))
        return '#';
    if (nests_nest_at(state, square) >= 0)
        return 'x';
    for (int32_t i = 0; i < state->nest_count; i++)
        if (square_set_has(nests_charge_line(state, position, &state->nests[i]), square))
            return '!';
    return square_set_has(state->tar, square) ? '~' : ' ';
}

static void add_nest(Text *row, const Position *position, const Nest *nest)
{
    text_format(row, "  %c%d: %s nest, ", 'A' + nest->square % NESTS_WIDTH,
                nest->square / NESTS_WIDTH + 1, monster_name((MonsterKind)nest->kind));
    if (nest->monster != NOWHERE)
        text_add(row, "hatched");
    else if (position_has_crate(position, nest->square))
        text_add(row, "shut");
    else
        text_format(row, "count %d", nest->count);
}

void nests_picture(Text *rows, const Position *position, const NestsState *state)
{
    text_add(rows, " ");
    for (int32_t column = 0; column < NESTS_WIDTH; column++)
        text_format(rows, " %c", 'A' + column);
    text_add_char(rows, '\n');
    for (int32_t row = 0; row < NESTS_HEIGHT; row++) {
        text_format(rows, "%d ", row + 1);
        for (Square square = row * NESTS_WIDTH; square < (row + 1) * NESTS_WIDTH; square++) {
            text_add_char(rows, occupant(position, state, square));
            text_add_char(rows, ground(position, state, square));
        }
        if (row > 0 && row <= state->nest_count)
            add_nest(rows, position, &state->nests[row - 1]);
        text_add_char(rows, '\n');
    }
}

void nests_picture_legend(Text *lines)
{
    text_add(lines, "@ you  $ crate  x nest  ! a boar's line  ~ tar\n"
                    "B bat  E beetle  O boar, in small letters while they rest\n");
}
