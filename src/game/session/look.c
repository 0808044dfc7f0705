/* Describing the board. */
#include "game/session/look.h"

#include <stdlib.h>

#include "base/memory.h"

/* A list that goes on much longer is of no use to a listener. */
enum { MOST_LISTED = 24 };

static Phrase feature_at(const Scenery *scenery, Square square)
{
    return scenery->feature ? scenery->feature(scenery->context, square) : SAY_NOTHING;
}

/* What is on a square, leaving the player out. */
static Phrase name_beneath(const Scenery *scenery, Square square)
{
    const Level *level = scenery->viewpoint.level;
    if (square == NO_SQUARE || level_has(level, square, TILE_WALL))
        return SAY_WALL;
    if (!level_has(level, square, TILE_FLOOR))
        return SAY_OUTSIDE;
    const bool target = level_has(level, square, TILE_TARGET);
    if (position_has_crate(scenery->position, square))
        return target ? SAY_CRATE_HOME : SAY_CRATE;
    const Phrase feature = feature_at(scenery, square);
    return feature != SAY_NOTHING ? feature : target ? SAY_TARGET : SAY_FLOOR;
}

Phrase look_name(const Scenery *scenery, Square square)
{
    const Phrase name = name_beneath(scenery, square);
    if (square != scenery->position->player)
        return name;
    return name == SAY_TARGET ? SAY_YOU_ON_TARGET : SAY_YOU;
}

static Place from_player(const Scenery *scenery, Place place)
{
    return place_from(viewpoint_place(scenery->viewpoint, scenery->position->player), place);
}

void look_at(const Scenery *scenery, Square square, Outcome *outcome)
{
    const Place place = viewpoint_place(scenery->viewpoint, square);
    outcome_say(outcome,
                SAY_SQUARE_HOLDS(place, look_name(scenery, square), from_player(scenery, place)));
}

static void say_whereabouts(const Scenery *scenery, Message (*say)(Place, Message),
                            Outcome *outcome)
{
    const Square player = scenery->position->player;
    const Phrase beneath = name_beneath(scenery, player);
    outcome_say(outcome, say(viewpoint_place(scenery->viewpoint, player),
                             message_if(beneath != SAY_FLOOR, SAY_STANDING_ON(beneath))));
}

static void look_toward(const Scenery *scenery, Move way, Outcome *outcome)
{
    const Level *level = scenery->viewpoint.level;
    const Move direction = viewpoint_move(scenery->viewpoint, way);
    Square square = level_neighbour(level, scenery->position->player, direction);
    int32_t floor = 0;
    for (; name_beneath(scenery, square) == SAY_FLOOR; floor++)
        square = level_neighbour(level, square, direction);
    const Phrase name = name_beneath(scenery, square);
    const Message beyond = message_if(
        level_has(level, square, TILE_FLOOR),
        SAY_AND_BEYOND(viewpoint_place(scenery->viewpoint, square),
                       name_beneath(scenery, level_neighbour(level, square, direction))));
    outcome_say(outcome, floor > 0 ? SAY_WAY_CLEAR(way, floor, name, beyond)
                                   : SAY_WAY_TAKEN(way, name, beyond));
}

void look_around(const Scenery *scenery, Outcome *outcome)
{
    say_whereabouts(scenery, SAY_YOU_STAND, outcome);
    for (Move way = MOVE_UP; way <= MOVE_RIGHT; way++)
        look_toward(scenery, way, outcome);
}

/* The order in which kinds of thing are listed. */
typedef enum { LISTED_CRATE, LISTED_TARGET, LISTED_FEATURE, LISTED_CRATE_HOME, NOT_LISTED } Listed;

typedef struct {
    Listed kind;
    int32_t distance;
    Square square;
} Sighting;

static Listed listed_as(Phrase name)
{
    switch (name) {
    case SAY_CRATE:
        return LISTED_CRATE;
    case SAY_TARGET:
        return LISTED_TARGET;
    case SAY_CRATE_HOME:
        return LISTED_CRATE_HOME;
    case SAY_FLOOR:
    case SAY_WALL:
    case SAY_OUTSIDE:
        return NOT_LISTED;
    default:
        return LISTED_FEATURE;
    }
}

static int compare_sightings(const void *left, const void *right)
{
    const Sighting *a = left, *b = right;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return a->distance != b->distance ? a->distance - b->distance : a->square - b->square;
}

void look_list(const Scenery *scenery, Outcome *outcome)
{
    const Level *level = scenery->viewpoint.level;
    const Square player = scenery->position->player;
    Sighting *sightings = memory_new((size_t)level_squares(level), sizeof *sightings);
    size_t count = 0;
    for (Square square = 0; square < level_squares(level); square++) {
        const Listed kind = listed_as(name_beneath(scenery, square));
        const int32_t distance = abs(level_column(level, square) - level_column(level, player)) +
                                 abs(level_row(level, square) - level_row(level, player));
        if (kind != NOT_LISTED)
            sightings[count++] = (Sighting){kind, distance, square};
    }
    qsort(sightings, count, sizeof *sightings, compare_sightings);
    for (size_t i = 0, first = 0; i < count; i++) {
        first = sightings[i].kind == sightings[first].kind ? first : i;
        const Place place = viewpoint_place(scenery->viewpoint, sightings[i].square);
        const Message message = SAY_THING_AT(name_beneath(scenery, sightings[i].square), place,
                                             from_player(scenery, place));
        if (i - first < MOST_LISTED)
            outcome_say(outcome, message);
        else if (i + 1 == count || sightings[i + 1].kind != sightings[i].kind)
            outcome_say(outcome, SAY_MORE_FURTHER_OFF(i + 1 - first - MOST_LISTED));
    }
    free(sightings);
}

void look_row(const Scenery *scenery, int32_t row, Outcome *outcome)
{
    const Viewpoint viewpoint = scenery->viewpoint;
    outcome_say(outcome, SAY_ROW_BEGINS(row + 1));
    for (Place first = {0, row}, last = first; first.column < viewpoint_width(viewpoint);
         first.column = ++last.column) {
        const Phrase name = look_name(scenery, viewpoint_square(viewpoint, first));
        while (last.column + 1 < viewpoint_width(viewpoint) &&
               look_name(scenery, viewpoint_square(viewpoint, place_beside(last, MOVE_RIGHT))) ==
                   name)
            last.column++;
        if (name != SAY_OUTSIDE)
            outcome_say(outcome, message_continuing(place_equal(first, last)
                                                        ? SAY_ROW_SQUARE(first, name)
                                                        : SAY_ROW_RUN(first, last, name)));
    }
}

void look_changes(const Scenery *scenery, const Position *before, Outcome *outcome)
{
    const Position *now = scenery->position;
    const Level *level = scenery->viewpoint.level;
    if (now->player != before->player)
        say_whereabouts(scenery, SAY_YOU_MOVED, outcome);
    if (position_same_crates(now, before, level))
        return;
    Places moved = {0};
    bool home = false;
    for (Square square = 0; square < level_squares(level); square++) {
        if (position_has_crate(now, square) && !position_has_crate(before, square)) {
            places_add(&moved, viewpoint_place(scenery->viewpoint, square));
            home = level_has(level, square, TILE_TARGET);
        }
    }
    outcome_say(outcome,
                message_continuing(
                    moved.count == 1
                        ? SAY_CRATE_MOVED(moved.items[0], home ? SAY_ON_A_TARGET : SAY_NOTHING)
                        : SAY_CRATES_MOVED(moved)));
}
