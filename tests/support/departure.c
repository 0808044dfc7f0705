/* Games that leave a known solution. */
#include "support/departure.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/session/route.h"
#include "rules/move.h"

enum { TRIES = 60 };

typedef struct {
    const Level *level;
    Random *random;
    Departure game;
    Trip *trips; /* the witness */
    int32_t count;
    size_t capacity;
} Player;

/* Walks to the trip and makes it. Adds its moves to `moves`, and returns whether all were legal. */
static bool make_trip(const Level *level, Position *position, const Trip *trip, Text *moves)
{
    const size_t first = moves->length;
    if (!route_walk(level, position, BY_PUSHING, trip->stand, moves))
        return false;
    text_add(moves, trip->moves.bytes);
    return move_replay(position, level, moves->bytes + first) == moves->length - first;
}

static bool can_make(const Level *level, Position *position, const Trip *trips, int32_t count)
{
    Text moves = {0};
    bool legal = true;
    for (int32_t i = 0; i < count && legal; i++)
        legal = make_trip(level, position, &trips[i], &moves);
    text_free(&moves);
    return legal;
}

static bool are_alike(const Level *level, const Position *a, const Position *b)
{
    Text walk = {0};
    const bool alike =
        position_same_crates(a, b, level) && route_walk(level, a, BY_PUSHING, b->player, &walk);
    text_free(&walk);
    return alike;
}

static void insert_trip(Player *player, int32_t index, Trip trip)
{
    player->trips =
        memory_grow(player->trips, &player->capacity, (size_t)player->count + 1, sizeof trip);
    memmove(player->trips + index + 1, player->trips + index,
            (size_t)(player->count++ - index) * sizeof trip);
    player->trips[index] = trip;
}

/* Makes one of the witness's trips now, if those that it overtakes lead to the same end after it.
 */
static bool promote(Player *player, int32_t index)
{
    const Level *level = player->level;
    if (index >= player->count - 1)
        return false;
    Position usual = player->game.position, other = usual;
    Trip *trip = &player->trips[index];
    if (!can_make(level, &other, trip, 1) || !can_make(level, &other, player->trips, index) ||
        !can_make(level, &usual, player->trips, index + 1) || !are_alike(level, &other, &usual))
        return false;
    make_trip(level, &player->game.position, trip, &player->game.moves);
    text_free(&trip->moves);
    memmove(trip, trip + 1, (size_t)(--player->count - index) * sizeof *trip);
    return true;
}

/* Makes a push, if its crate can be sent straight back. The witness then starts with that. */
static bool try_push(Player *player, Square crate, Move direction)
{
    const Level *level = player->level;
    const Position *now = &player->game.position;
    char letter[] = {move_letter(direction, true), '\0'};
    const Trip push = {.stand = level_neighbour(level, crate, move_opposite(direction)),
                       .moves = {.bytes = letter}};
    Position after = *now;
    Text route = {0};
    Trip back = {0};
    bool harmless = level_has(level, push.stand, TILE_FLOOR) && can_make(level, &after, &push, 1) &&
                    route_send(level, &after, BY_PUSHING, level_neighbour(level, crate, direction),
                               crate, &route) &&
                    solution_first_trip(level, &after, text_string(&route), &back);
    harmless = harmless && can_make(level, &after, &back, 1) && are_alike(level, &after, now);
    text_free(&route);
    if (harmless) {
        make_trip(level, &player->game.position, &push, &player->game.moves);
        insert_trip(player, 0, back);
    } else {
        text_free(&back.moves);
    }
    return harmless;
}

static bool stray(Player *player)
{
    const Level *level = player->level;
    for (int32_t tries = 0; tries < TRIES;) {
        const Square crate = random_pick(player->random, level_squares(level));
        if (!position_has_crate(&player->game.position, crate))
            continue;
        if (try_push(player, crate, (Move)random_pick(player->random, DIRECTIONS)))
            return true;
        tries++;
    }
    return false;
}

static void reorder(Player *player, int32_t window)
{
    for (int32_t made = 0; made < window / 3; made++) {
        bool promoted = false;
        for (int32_t tries = 0; tries < TRIES && !promoted; tries++)
            promoted = promote(player, 1 + random_pick(player->random, window - made - 1));
        if (!promoted)
            promote(player, 0);
    }
}

static void drift(Player *player)
{
    enum { STRAYS = 6, MOST_BETWEEN = 3 };
    for (int32_t strays = 0; strays < STRAYS && stray(player);) {
        strays++;
        for (int32_t left = random_pick(player->random, MOST_BETWEEN + 1); left > 0; left--)
            promote(player, strays);
    }
}

static void read_trips(Player *player, const char *solution)
{
    Position along = player->game.position;
    for (Trip trip; !position_solved(&along, player->level) &&
                    solution_first_trip(player->level, &along, solution, &trip);) {
        insert_trip(player, player->count, trip);
        const uint32_t pushes = along.pushes;
        Move move;
        while (along.pushes == pushes && move_from_letter(*solution++, &move))
            move_apply(&along, player->level, plain_rules(), move);
        solution += move_replay(&along, player->level, trip.moves.bytes + 1);
    }
}

Departure departure_make(const Level *level, const char *solution, DepartureKind kind,
                         Random *random)
{
    Player player = {.level = level, .random = random};
    position_start(&player.game.position, level);
    read_trips(&player, solution);
    for (int32_t left = player.count * (5 + random_pick(random, 56)) / 100; left > 0; left--)
        promote(&player, 0);

    if (kind == DEPART_HARMLESS)
        for (int32_t left = 1 + random_pick(random, 3); left > 0; left--)
            stray(&player);
    else if (kind == DEPART_DRIFT)
        drift(&player);
    else
        reorder(&player, kind == DEPART_REORDER ? 12 : 60);

    Position end = player.game.position;
    for (int32_t i = 0; i < player.count; i++) {
        make_trip(level, &end, &player.trips[i], &player.game.witness);
        text_free(&player.trips[i].moves);
    }
    free(player.trips);
    return player.game;
}

void departure_free(Departure *departure)
{
    text_free(&departure->moves);
    text_free(&departure->witness);
}
