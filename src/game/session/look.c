/* Describing the board. */
#include "game/session/look.h"

#include <stdlib.h>

#include "base/memory.h"

/* A list that goes on much longer is of no use to a listener. */
enum { MOST_LISTED = 24 };

/* Words do not tell rock from wall, nor one floor from another. */
static Piece piece_at(const SceneBoard *board, Place place, bool with_player)
{
    SceneSquare square = scene_board_at(board, place);
    if (square.piece == PIECE_PLAYER && !with_player)
        square.piece = square.marks & MARK_ON_CRATE ? PIECE_CRATE : PIECE_NONE;
    const Piece piece = square.marks & MARK_WALLED_OFF ? PIECE_OUTSIDE : square_piece(square);
    if (piece == PIECE_ROCK || !region_holds(board->region, place))
        return PIECE_WALL;
    return piece == PIECE_GROUND ? PIECE_FLOOR : piece;
}

static const char *name_beneath(const SceneBoard *board, Place place)
{
    return piece_info(piece_at(board, place, false))->name;
}

const char *look_name(const SceneBoard *board, Place place)
{
    return piece_info(piece_at(board, place, true))->name;
}

void look_at(const SceneBoard *board, Place place, Outcome *outcome)
{
    outcome_say(outcome,
                SAY_SQUARE_HOLDS(place, look_name(board, place), place_from(board->here, place)));
}

void look_whereabouts(const SceneBoard *board, Message (*say)(Place, Message), Outcome *outcome)
{
    outcome_say(outcome,
                say(board->here, message_if(piece_at(board, board->here, false) != PIECE_FLOOR,
                                            SAY_STANDING_ON(name_beneath(board, board->here)))));
}

static void look_toward(const SceneBoard *board, Move way, Outcome *outcome)
{
    Place place = place_beside(board->here, way);
    int32_t floor = 0;
    for (; piece_at(board, place, false) == PIECE_FLOOR; floor++)
        place = place_beside(place, way);
    const Piece piece = piece_at(board, place, false);
    const char *name = piece_info(piece)->name;
    const Message beyond =
        message_if(piece != PIECE_WALL && piece != PIECE_OUTSIDE,
                   SAY_AND_BEYOND(place, name_beneath(board, place_beside(place, way))));
    outcome_say(outcome, floor > 0 ? SAY_WAY_CLEAR(way, floor, name, beyond)
                                   : SAY_WAY_TAKEN(way, name, beyond));
}

/* The order in which kinds of thing are listed. */
typedef enum { LISTED_CRATE, LISTED_TARGET, LISTED_FEATURE, LISTED_CRATE_HOME } Listed;

typedef struct {
    Listed kind;
    int32_t distance, index;
} Sighting;

static int compare_sightings(const void *left, const void *right)
{
    const Sighting *a = left, *b = right;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return a->distance != b->distance ? a->distance - b->distance : a->index - b->index;
}

static void list_things(const SceneBoard *board, Outcome *outcome)
{
    Sighting *sightings = memory_new((size_t)region_size(board->region), sizeof *sightings);
    size_t count = 0;
    for (int32_t i = 0; i < region_size(board->region); i++) {
        const Place place = region_place(board->region, i), offset = place_from(board->here, place);
        const Piece piece = piece_at(board, place, false);
        const Listed kind = piece == PIECE_CRATE        ? LISTED_CRATE
                            : piece == PIECE_TARGET     ? LISTED_TARGET
                            : piece == PIECE_CRATE_HOME ? LISTED_CRATE_HOME
                                                        : LISTED_FEATURE;
        if (piece != PIECE_FLOOR && piece != PIECE_WALL && piece != PIECE_OUTSIDE)
            sightings[count++] = (Sighting){kind, abs(offset.column) + abs(offset.row), i};
    }
    qsort(sightings, count, sizeof *sightings, compare_sightings);

    for (size_t i = 0, first = 0; i < count; i++) {
        first = sightings[i].kind == sightings[first].kind ? first : i;
        const Place place = region_place(board->region, sightings[i].index);
        if (i - first < MOST_LISTED)
            outcome_say(outcome, SAY_THING_AT(name_beneath(board, place), place,
                                              place_from(board->here, place)));
        else if (i + 1 == count || sightings[i + 1].kind != sightings[i].kind)
            outcome_say(outcome, SAY_MORE_FURTHER_OFF(i + 1 - first - MOST_LISTED));
    }
    free(sightings);
}

void look_around(const SceneBoard *board, Outcome *outcome)
{
    look_whereabouts(board, SAY_YOU_STAND, outcome);
    for (Move way = MOVE_UP; way <= MOVE_RIGHT; way++)
        look_toward(board, way, outcome);
    list_things(board, outcome);
}

void look_row(const SceneBoard *board, int32_t row, Outcome *outcome)
{
    const int32_t width = board->region.width;
    outcome_say(outcome, SAY_ROW_BEGINS(row + 1));
    for (Place first = {0, row}, last = first; first.column < width; first.column = ++last.column) {
        const Piece piece = piece_at(board, first, true);
        const char *name = piece_info(piece)->name;
        while (last.column + 1 < width &&
               piece_at(board, place_beside(last, MOVE_RIGHT), true) == piece)
            last.column++;
        if (piece != PIECE_OUTSIDE)
            outcome_say(outcome, message_continuing(place_equal(first, last)
                                                        ? SAY_ROW_SQUARE(first, name)
                                                        : SAY_ROW_RUN(first, last, name)));
    }
}
