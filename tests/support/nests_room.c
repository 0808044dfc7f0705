/* Runs of nests in rooms written on one line. */
#include "support/nests_room.h"

#include <string.h>

NestsFloor nests_room(const char *rows)
{
    static const char nest_letters[] = "beox";
    NestsFloor floor = {.number = 1, .oil = ROOM_OIL};
    Square row_start = NESTS_WIDTH + 1, square = row_start;
    for (const char *at = rows; *at; at++) {
        if (*at == '|') {
            square = row_start += NESTS_WIDTH;
            continue;
        }
        floor.floor |= *at == '#' ? 0 : square_set_of(square);
        floor.crates |= *at == '$' ? square_set_of(square) : 0;
        if (*at == '@')
            floor.player = square;
        const char *nest = strchr(nest_letters, *at);
        if (nest)
            floor.nests[floor.nest_count++] = (Nest){
                .square = (uint8_t)square,
                .kind = *at == 'x' ? MONSTER_BEETLE : (uint8_t)(nest - nest_letters),
                .count = *at == 'x' ? 200 : 1,
                .refill = ROOM_REFILL,
            };
        square++;
    }
    assert_int_equal(square_set_count(floor.crates), floor.nest_count);
    return floor;
}

NestsRun *nests_room_start(const char *rows, ToolKind tool)
{
    NestsFloor floor = nests_room(rows);
    floor.prize.tool = tool;
    NestsRun *run = nests_run_start((NestsKey){.seed = 1, .attempt = 1}, &floor);
    if (tool != TOOL_NONE)
        run->state.supplies.purse = ROOM_GOLD;
    return run;
}

NestsEffect nests_give(NestsRun *run, const char *letters)
{
    NestsEffect effect = {0};
    for (const char *at = letters; *at; at++)
        effect = nests_run_do(run, (NestsCommand)*at);
    return effect;
}

static char letter_at(const NestsRun *run, Square square)
{
    const int32_t monster = nests_monster_at(&run->state, square);
    if (!square_set_has(run->state.floor, square))
        return '#';
    if (square == run->position.player)
        return '@';
    if (monster >= 0)
        return "BEO"[run->state.nests[monster].kind];
    if (position_has_crate(&run->position, square))
        return '$';
    return nests_nest_at(&run->state, square) >= 0 ? 'x' : '.';
}

void assert_room(const NestsRun *run, const char *rows)
{
    Text seen = {0};
    Square row_start = NESTS_WIDTH + 1, square = row_start;
    for (const char *at = rows; *at; at++) {
        if (*at == '|') {
            square = row_start += NESTS_WIDTH;
            text_add_char(&seen, '|');
        } else {
            text_add_char(&seen, letter_at(run, square++));
        }
    }
    assert_string_equal(seen.bytes, rows);
    text_free(&seen);
}
