/* The dungeon's rules. A turn is the player's move, and then each bat's. */
#include "rules/dungeon.h"

#include <stdlib.h>
#include <string.h>

#include "rules/plain.h"

void floor_free(DungeonFloor *floor)
{
    level_free(floor->level);
    floor->level = NULL;
}

void floor_enter(const DungeonFloor *floor, int32_t hearts, int32_t purse, Position *position,
                 DungeonState *state)
{
    position_start(position, floor->level);
    *state = floor->start;
    state->hearts = hearts;
    state->purse = purse;
    state->bonus_open = true;
}

Square floor_door(const DungeonFloor *floor)
{
    for (Square square = 0; square < level_squares(floor->level); square++)
        if (level_has(floor->level, square, TILE_BARRED))
            return square;
    return NO_SQUARE;
}

Level *floor_puzzle(const DungeonFloor *floor)
{
    Level *puzzle = level_copy(floor->level);
    puzzle->exit = floor_door(floor);
    return puzzle;
}

bool dungeon_stairs_open(const Position *position, const Level *level)
{
    return level->stairs != NO_SQUARE && position->crates_home == level->crate_count;
}

void dungeon_restore(DungeonState *state, const DungeonState *snapshot, bool push_undone)
{
    const int32_t hearts = state->hearts;
    const bool bonus_open = state->bonus_open && !push_undone;
    *state = *snapshot;
    state->hearts = hearts;
    state->bonus_open = bonus_open;
}

static int32_t find(const uint16_t *squares, int32_t count, Square square)
{
    for (int32_t i = 0; i < count; i++)
        if (squares[i] == square)
            return i;
    return -1;
}

int32_t dungeon_find_bat(const DungeonState *state, Square square)
{
    return find(state->bats, state->bat_count, square);
}

int32_t dungeon_find_gold(const DungeonState *state, Square square)
{
    return find(state->gold, state->gold_count, square);
}

/* Takes a square out of a list, if it is there, and keeps the order of the rest. */
static bool take(uint16_t *squares, int32_t *count, Square square)
{
    const int32_t index = find(squares, *count, square);
    if (index < 0)
        return false;
    --*count;
    memmove(squares + index, squares + index + 1, (size_t)(*count - index) * sizeof *squares);
    squares[*count] = 0;
    return true;
}

/* Crates block bats as rock does. No bat can move one, so bats never change whether a vault can be
 * solved. */
static bool is_rock(const Position *position, const Level *level, Square square)
{
    return !level_has(level, square, TILE_FLOOR) || position_has_crate(position, square);
}

bool dungeon_bat_sees(const Level *level, Square bat, Square player)
{
    const int32_t columns = level_column(level, player) - level_column(level, bat);
    return abs(columns) + abs(level_row(level, player) - level_row(level, bat)) <= BAT_SIGHT;
}

/* The square that a bat tries to fly to. */
static Square aim(const Position *position, const Level *level, Random *random, Square bat)
{
    if (!dungeon_bat_sees(level, bat, position->player))
        return level_neighbour(level, bat, (Move)random_pick(random, DIRECTIONS));
    const int32_t columns = level_column(level, position->player) - level_column(level, bat);
    const int32_t rows = level_row(level, position->player) - level_row(level, bat);
    if (columns != 0) {
        const Square beside = level_neighbour(level, bat, columns < 0 ? MOVE_LEFT : MOVE_RIGHT);
        if (!is_rock(position, level, beside))
            return beside;
    }
    return rows == 0 ? bat : level_neighbour(level, bat, rows < 0 ? MOVE_UP : MOVE_DOWN);
}

static Events move_bats(const Position *position, const Level *level, DungeonState *state)
{
    Events events = 0;
    for (int32_t i = 0; i < state->bat_count; i++) {
        const Square square = aim(position, level, &state->random, state->bats[i]);
        if (square == position->player) {
            state->hearts -= state->hearts > 0;
            events |= EVENT_BITTEN | (state->hearts == 0 ? EVENT_DIED : 0U);
        } else if (!is_rock(position, level, square) && dungeon_find_bat(state, square) < 0) {
            state->bats[i] = (uint16_t)square;
        }
    }
    return events;
}

static Events pay_to_wait(DungeonState *state)
{
    if (state->purse == 0)
        return 0;
    state->purse--;
    return EVENT_WAITED;
}

static Events after_push(const Position *position, const Level *level, DungeonState *state,
                         Move direction)
{
    const Square crate = level_neighbour(level, position->player, direction);
    const Events crushed = take(state->bats, &state->bat_count, crate) ? EVENT_CRUSHED : 0U;
    if (!state->bonus_open || !position_solved(position, level))
        return crushed;
    state->purse += level->crate_count;
    state->bonus_open = false;
    return crushed | EVENT_BONUS;
}

static Events step(Position *position, const Level *level, DungeonState *state, Move direction)
{
    if (!move_is_step(direction))
        return 0;
    if (take(state->bats, &state->bat_count, level_neighbour(level, position->player, direction)))
        return EVENT_SWATTED;
    Events events = plain_step(position, level, direction);
    if (!events)
        return 0;
    if (events & EVENT_PUSHED)
        events |= after_push(position, level, state, direction);
    if (take(state->gold, &state->gold_count, position->player)) {
        state->purse++;
        events |= EVENT_GOLD;
    }
    if (position->player == level->stairs && dungeon_stairs_open(position, level))
        events |= EVENT_STAIRS;
    return events;
}

static Events take_turn(Position *position, const Level *level, void *untyped, Move move)
{
    DungeonState *state = untyped;
    if (state->hearts == 0)
        return 0;
    const Events events =
        move == MOVE_WAIT ? pay_to_wait(state) : step(position, level, state, move);
    return !events || events & EVENT_STAIRS ? events : events | move_bats(position, level, state);
}

const RuleSet dungeon_rule_set = {"dungeon", 1, sizeof(DungeonState), take_turn, position_solved};
