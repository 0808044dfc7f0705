/* A breadth-first search over where one crate is, and from which side it was last pushed. */
#include "generate/styles/delivery.h"

#include <string.h>

typedef struct {
    int16_t crate;    /* where the push leaves it */
    int16_t previous; /* the push before, or -1 */
    Move direction;
} DeliveryPush;

typedef struct {
    const DeliveryRequest *request;
    Squares open; /* with the crate taken off the board */
    Squares seen[DIRECTIONS];
    DeliveryPush *pushes;
    int32_t count;
} DeliverySearch;

/* Whether a push is new and has floor at both ends. The player may still not get to make it. */
static inline bool is_worth_trying(const DeliverySearch *search, Square crate, Move direction)
{
    const Plot *plot = search->request->plot;
    const Square ahead = plot_neighbour(plot, crate, direction);
    return ahead != NO_SQUARE && squares_have(search->open, ahead) &&
           squares_have(search->request->allowed, ahead) &&
           !squares_have(search->seen[direction], ahead) &&
           squares_have_neighbour(plot, search->open, crate, move_opposite(direction));
}

static void add_push(DeliverySearch *search, int32_t previous, Square crate, Move direction)
{
    const Square ahead = crate + search->request->plot->strides[direction];
    squares_flip(search->seen[direction], ahead);
    search->pushes[search->count++] = (DeliveryPush){(int16_t)ahead, (int16_t)previous, direction};
}

/* Whether the player can get behind the crate for the next push without leaving its side. Both
 * pushes have floor at each end, so every square that this looks at is on the plot. */
static bool is_close_by(const DeliverySearch *search, DeliveryPush last, Move direction)
{
    const Plot *plot = search->request->plot;
    const int32_t stride = plot->strides[last.direction];
    if (direction == last.direction)
        return true;
    if (direction != move_opposite(last.direction))
        return squares_have(search->open, last.crate - stride - plot->strides[direction]);
    const Move first_side = direction <= MOVE_DOWN ? MOVE_LEFT : MOVE_UP;
    for (Move side = first_side; side <= first_side + 1; side++) {
        const Square beside = plot_neighbour(plot, last.crate, side);
        if (beside != NO_SQUARE && squares_have(search->open, beside) &&
            squares_have(search->open, beside - stride) &&
            squares_have(search->open, beside + stride))
            return true;
    }
    return false;
}

/* Adds the pushes that can follow one, with a flood fill only if that is needed. */
static void follow(DeliverySearch *search, int32_t index)
{
    const Plot *plot = search->request->plot;
    const DeliveryPush last = search->pushes[index];
    const Square player = last.crate - plot->strides[last.direction];
    Squares region;
    bool flooded = false;
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
        if (!is_worth_trying(search, last.crate, direction))
            continue;
        const int32_t stride = plot->strides[direction];
        const bool near = is_close_by(search, last, direction);
        if (!near && !flooded) {
            squares_flip(search->open, last.crate);
            squares_flood(plot, search->open, player, region);
            squares_flip(search->open, last.crate);
            flooded = true;
        }
        if (near || squares_have(region, last.crate - stride))
            add_push(search, index, last.crate, direction);
    }
}

static Delivery describe(const DeliverySearch *search, int32_t last, PushLine *lines)
{
    const int32_t *strides = search->request->plot->strides;
    const DeliveryPush *pushes = search->pushes;
    Delivery delivery = {.player = pushes[last].crate - strides[pushes[last].direction],
                         .work = search->count};
    for (int32_t i = last; i >= 0; i = pushes[i].previous)
        delivery.pushes++;
    for (int32_t i = last, slot = delivery.pushes; lines && i >= 0; i = pushes[i].previous)
        lines[--slot] =
            (PushLine){pushes[i].crate - strides[pushes[i].direction], pushes[i].direction, 1};
    return delivery;
}

Delivery delivery_find(const DeliveryRequest *request, PushLine *lines)
{
    DeliveryPush pushes[DELIVERY_MAX_PUSHES];
    DeliverySearch search = {.request = request, .pushes = pushes};
    memcpy(search.open, request->open, (size_t)request->plot->words * sizeof(uint64_t));
    squares_flip(search.open, request->crate);
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
        if (is_worth_trying(&search, request->crate, direction) &&
            squares_have(request->region, request->crate - request->plot->strides[direction]))
            add_push(&search, -1, request->crate, direction);
    for (int32_t i = 0; i < search.count; i++) {
        if (squares_have(request->goals, pushes[i].crate))
            return describe(&search, i, lines);
        follow(&search, i);
    }
    return (Delivery){.work = search.count};
}

UNROLLED void find_sources(const Plot *plot, int32_t words, const uint64_t *open,
                           const uint64_t *goals, uint64_t *sources)
{
    Squares found, pushable[DIRECTIONS];
    for (int32_t word = 0; word < words; word++) {
        found[word] = goals[word];
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
            pushable[direction][word] =
                open[word] & squares_facing(plot, words, open, word, move_opposite(direction));
    }
    uint64_t grown;
    do {
        grown = 0;
#pragma GCC unroll 4
        for (int32_t word = 0; word < words; word++) {
            const uint64_t before = found[word];
            found[word] |=
                (pushable[MOVE_UP][word] & squares_facing(plot, words, found, word, MOVE_UP)) |
                (pushable[MOVE_DOWN][word] & squares_facing(plot, words, found, word, MOVE_DOWN)) |
                (pushable[MOVE_LEFT][word] & squares_facing(plot, words, found, word, MOVE_LEFT)) |
                (pushable[MOVE_RIGHT][word] & squares_facing(plot, words, found, word, MOVE_RIGHT));
            grown |= found[word] ^ before;
        }
    } while (grown);
    memcpy(sources, found, (size_t)words * sizeof *found);
}

void delivery_sources(const Plot *plot, const uint64_t *open, const uint64_t *goals,
                      uint64_t *sources)
{
    if (plot->words == 3)
        find_sources(plot, 3, open, goals, sources);
    else if (plot->words == 4)
        find_sources(plot, 4, open, goals, sources);
    else
        find_sources(plot, plot->words, open, goals, sources);
}

/* Taking any crate that can go is exact. Once it has vanished, the player can walk back over its
 * route, so whatever was possible before is still possible, and the order makes no difference. */
int32_t delivery_count_stuck(const Room *room, const uint64_t *crates, Square player)
{
    const Plot *plot = room->plot;
    Squares left = {0}, open = {0}, region;
    for (int32_t word = 0; word < plot->words; word++) {
        left[word] = crates[word] & ~room->targets[word];
        open[word] = room->floor[word] & ~left[word];
    }
    DeliveryRequest request = {plot, open, region, room->floor, room->targets, NO_SQUARE};
    for (bool delivered = true; delivered;) {
        delivered = false;
        squares_flood(plot, open, player, region);
        for (request.crate = squares_next(plot, left, 0); request.crate != NO_SQUARE;
             request.crate = squares_next(plot, left, request.crate + 1)) {
            if (delivery_find(&request, NULL).pushes > 0) {
                squares_flip(left, request.crate);
                squares_flip(open, request.crate);
                delivered = true;
            }
        }
    }
    return squares_count(plot, left);
}
