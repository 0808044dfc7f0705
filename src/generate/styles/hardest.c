/* A small room is searched backward in full, and the start that needs the most lines and switches
 * is taken. A larger one is left to scatter.h. */
#include "generate/styles/hardest.h"

#include <stdlib.h>

#include "base/memory.h"
#include "generate/draft.h"
#include "generate/shape.h"
#include "generate/styles/scatter.h"

enum { MAX_TARGETS = 100 };

enum { FULL_POSITIONS = 200000, SCATTER_POSITIONS = 400000 };

/* The merit of a start. */
enum { LINE_MERIT = 4, SWITCH_MERIT = 10, HOME_COST = 45 };

/* The best start of a breadth-first search, or 0 if no crate can be pulled. */
static int32_t choose_start(Pulls *pulls)
{
    pulls_minimize_switches(pulls);
    int32_t best = 0, best_merit = INT32_MIN;
    for (int32_t i = 0; i < pulls_count(pulls); i++) {
        const Pulled pulled = pulls_position(pulls, i);
        const int32_t merit = LINE_MERIT * pulled.lines + SWITCH_MERIT * pulled.switches -
                              HOME_COST * pulled.crates_home;
        if (pulled.lines > 0 && merit > best_merit) {
            best = i;
            best_merit = merit;
        }
    }
    return best;
}

/* A copy of the author's level, with the crates and the player of a position. */
static Generated build(const Level *level, const Room *room, const Pulls *pulls, int32_t position)
{
    const Pulled start = pulls_position(pulls, position);
    const Square player = squares_next(room->plot, start.region, 0);
    PushLine *lines = memory_new((size_t)start.lines, sizeof *lines);
    const int32_t line_count = pulls_solution(pulls, position, lines);
    Generated generated = draft_play(room, start.crates, player, lines, line_count);
    free(lines);

    level_free(generated.level);
    generated.level = level_copy(level);
    const FloorBox box = shape_floor_box(level);
    for (Square square = 0; square < box.width * box.height; square++) {
        const Square place =
            level_square(level, box.left + square % box.width, box.top + square / box.width);
        if (squares_have(room->floor, square))
            generated.level->tiles[place] =
                (uint8_t)((level->tiles[place] & ~TILE_CRATE) |
                          squares_have(start.crates, square) * TILE_CRATE);
        if (square == player)
            generated.level->player = place;
    }
    level_survey(generated.level);
    return generated;
}

static bool read_room(Room *room, Plot *plot, const Level *level, Text *objection)
{
    Squares crates;
    Square player;
    if (!level_has(level, level->player, TILE_FLOOR))
        text_add(objection, "put the player in the room first");
    else if (level->exit != NO_SQUARE)
        text_add(objection, "the room has an exit, as only a vault does");
    else if (level->target_count < 1 || level->target_count > MAX_TARGETS)
        text_format(objection, "the room has %d targets, and needs from 1 to %d",
                    level->target_count, MAX_TARGETS);
    else if (!room_from_level(room, plot, crates, &player, level))
        text_format(objection,
                    "the room is too large: its floor must fit a rectangle of %d squares, with no "
                    "side over %d",
                    ROOM_MAX_SQUARES, ROOM_MAX_SIDE);
    else
        return true;
    return false;
}

HardestResult hardest_start(const Level *level, const atomic_bool *cancel, Generated *generated,
                            Text *objection)
{
    Plot plot;
    Room room;
    if (!read_room(&room, &plot, level, objection))
        return HARDEST_REFUSED;
    Pulls *pulls = pulls_new(&plot, SCATTER_POSITIONS);
    pulls_explore(pulls, &room, MAX_LINES, FULL_POSITIONS);
    int32_t position = generate_cancelled(cancel) ? 0 : choose_start(pulls);
    /* A search that was cut short will still do, if it got every crate well away. */
    const Pulled start = pulls_position(pulls, position);
    const bool exact = pulls_count(pulls) < FULL_POSITIONS ||
                       (start.crates_home == 0 && start.lines >= 4 * level->target_count);
    if (!exact)
        position = scatter_search(pulls, &room, SCATTER_POSITIONS, cancel);

    HardestResult result = HARDEST_FOUND;
    if (generate_cancelled(cancel)) {
        result = HARDEST_CANCELLED;
    } else if (position == 0) {
        text_add(objection, "no crate could be pushed onto any of these targets");
        result = HARDEST_REFUSED;
    } else {
        *generated = build(level, &room, pulls, position);
        if (!exact)
            generated->lines = 0;
    }
    pulls_free(pulls);
    return result;
}
