/* Entering a floor of nests, and playing on a snapshot. */
#include "rules/nests_floor.h"

#include <string.h>

#include "rules/move.h"

bool nests_floor_put(NestsFloor *floor, Square square, char letter)
{
    const int32_t column = square % NESTS_WIDTH, row = square / NESTS_WIDTH;
    if (letter == '#')
        return true;
    if (column == 0 || column == NESTS_WIDTH - 1 || row == 0 || row == NESTS_HEIGHT - 1)
        return false;
    floor->floor |= square_set_of(square);
    if (letter == '$')
        floor->crates |= square_set_of(square);
    else if (letter == '@' && floor->player == NOWHERE)
        floor->player = square;
    else if (letter >= '1' && letter < '1' + MAX_NESTS && !floor->nests[letter - '1'].square)
        floor->nests[letter - '1'].square = (uint8_t)square;
    else
        return letter == '.';
    return true;
}

SquareSet nests_floor_targets(const NestsFloor *floor)
{
    SquareSet targets = 0;
    for (int32_t i = 0; i < floor->nest_count; i++)
        targets |= square_set_of(floor->nests[i].square);
    return targets;
}

Level *nests_floor_level(const NestsFloor *floor)
{
    Level *level = level_new(NESTS_WIDTH, NESTS_HEIGHT);
    for (Square square = 0; square < level_squares(level); square++) {
        if (!square_set_has(floor->floor, square))
            level->tiles[square] = TILE_WALL;
        else if (square_set_has(floor->crates, square))
            level->tiles[square] = TILE_CRATE;
    }
    for (int32_t i = 0; i < floor->nest_count; i++)
        level->tiles[floor->nests[i].square] |= TILE_TARGET;
    level->player = floor->player;
    level_survey(level);
    return level;
}

NestsState nests_floor_state(const NestsFloor *floor, Supplies supplies)
{
    NestsState state = {.floor = floor->floor,
                        .nest_count = (uint8_t)floor->nest_count,
                        .second_rules = floor->second_rules,
                        .pact = floor->pact,
                        .supplies = supplies};
    memcpy(state.nests, floor->nests, sizeof state.nests);
    for (int32_t i = 0; i < floor->nest_count; i++)
        state.nests[i].coin = floor->second_rules;
    return state;
}

NestsSnapshot nests_snapshot(const Position *position, const NestsState *state)
{
    return (NestsSnapshot){nests_crates(position), position->player, position->pushes,
                           position->crates_home, *state};
}

Events nests_snapshot_play(NestsSnapshot *snapshot, const Level *level, Move move)
{
    /* Only the bytes that a room uses are set: a whole Position has room for the largest level. */
    Position position;
    position.player = snapshot->player;
    position.moves = 0;
    position.pushes = snapshot->pushes;
    position.crates_home = snapshot->crates_home;
    for (size_t i = 0; i < sizeof(SquareSet); i++)
        position.crates[i] = (uint8_t)(snapshot->crates >> 8 * i);
    position.crates[sizeof(SquareSet)] = 0; /* the rest of the bottom wall */

    const Events events = move_apply(&position, level, nests_rules(&snapshot->state), move);
    snapshot->crates = nests_crates(&position);
    snapshot->player = position.player;
    snapshot->pushes = position.pushes;
    snapshot->crates_home = position.crates_home;
    return events;
}
