/* A beam search through the real move function. The hero makes the solution's pushes in their
 * order, and the search is free only in the steps and swats between them. */
#include "generate/proof.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "generate/distance.h"
#include "rules/move.h"

/* What each living bat adds to a position's cost. Swatting one takes a turn and gets no nearer the
 * stairs, so without this the beam would drop every line that swats. */
enum { BAT_COST = 3 };

/* A search that takes this many turns for each of the plain route's is going round in circles. */
enum { PATIENCE = 3 };

/* The walk to one push, or after the last push, to the stairs. */
typedef struct {
    Square stand;
    Move push;
    Distances distances;
    int32_t rest; /* moves from `stand` to the stairs, without bats */
} Leg;

/* One turn of one line of play. */
typedef struct {
    int32_t parent;
    Move move;
} Turn;

typedef struct {
    Turn turn;
    int32_t cost;
    uint32_t key; /* equal for equal positions */
    int32_t slot; /* where its position is kept */
} Candidate;

/* Where one line of play has got to. */
typedef struct {
    DungeonState state;
    Position position; /* last, so that a slot can leave out its unused end */
} Situation;

typedef struct {
    const Level *level;
    size_t slot_size;
    Leg *legs;
    Turn *turns;
    size_t turn_count, turn_capacity;
    int32_t width, count;
    int32_t *beam; /* the last turn of each line of play */
    Candidate *successors;
    uint8_t *positions, *successor_positions; /* a Situation in each slot */
} ProofSearch;

static Leg *plan_legs(const DungeonFloor *floor, const char *solution)
{
    const Level *level = floor->level;
    Leg *legs = memory_new(strlen(solution) + 1, sizeof *legs);
    Position position;
    position_start(&position, level);
    position.player = floor_door(floor);
    for (Move move; move_from_letter(*solution, &move); solution++) {
        if (*solution == move_letter(move, true)) {
            Leg *leg = &legs[position.pushes];
            leg->stand = position.player;
            leg->push = move;
            distance_measure(&leg->distances, level, &position, leg->stand);
        }
        move_apply(&position, level, plain_rules(), move);
    }
    Leg *last = &legs[position.pushes];
    last->stand = level->stairs;
    distance_measure(&last->distances, level, &position, last->stand);
    for (Leg *leg = last; leg > legs; leg--) {
        const Square after = level_neighbour(level, leg[-1].stand, leg[-1].push);
        leg[-1].rest = 1 + leg->distances.steps[after] + leg->rest;
    }
    return legs;
}

static int32_t moves_left(const ProofSearch *search, const Position *position)
{
    const Leg *leg = &search->legs[position->pushes];
    return leg->distances.steps[position->player] + leg->rest;
}

static uint32_t scene_key(const Situation *situation)
{
    const Position *position = &situation->position;
    uint32_t key = situation->state.random.state ^ position->pushes << 16;
    key = key * 31 + (uint32_t)position->player;
    for (int32_t i = 0; i < situation->state.bat_count; i++)
        key = key * 1031 + situation->state.bats[i];
    return key;
}

/* The move's events, or none if it is refused, is bitten or strays from the solution. */
static Events try_move(const ProofSearch *search, Situation *situation, Move move)
{
    Position *position = &situation->position;
    const Leg *leg = &search->legs[position->pushes];
    const bool planned = position->player == leg->stand && move == leg->push;
    const Events events =
        move_apply(position, search->level, dungeon_rules(&situation->state), move);
    return events & EVENT_BITTEN || (events & EVENT_PUSHED && !planned) ? 0 : events;
}

static int32_t add_turn(ProofSearch *search, Turn turn)
{
    search->turns =
        memory_grow(search->turns, &search->turn_capacity, search->turn_count + 1, sizeof turn);
    search->turns[search->turn_count] = turn;
    return (int32_t)search->turn_count++;
}

/* A total order, so that every qsort() gives the same result. Equal positions come together. */
static int compare_candidates(const void *left, const void *right)
{
    const Candidate *a = left, *b = right;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return (a->slot > b->slot) - (a->slot < b->slot);
}

static void keep_best(ProofSearch *search, int32_t successor_count)
{
    const size_t size = search->slot_size;
    qsort(search->successors, (size_t)successor_count, sizeof(Candidate), compare_candidates);
    search->count = 0;
    for (int32_t i = 0; i < successor_count && search->count < search->width; i++) {
        const Candidate *successor = &search->successors[i];
        if (i > 0 && successor->key == successor[-1].key)
            continue;
        memcpy(search->positions + (size_t)search->count * size,
               search->successor_positions + (size_t)successor->slot * size, size);
        search->beam[search->count++] = add_turn(search, successor->turn);
    }
}

/* Plays one more turn in every line. Returns the turn that reached the stairs, or -1. */
static int32_t advance(ProofSearch *search)
{
    const size_t size = search->slot_size;
    int32_t count = 0;
    Situation situation;
    for (int32_t i = 0; i < search->count; i++) {
        for (Move move = MOVE_UP; move <= MOVE_RIGHT; move++) {
            memcpy(&situation, search->positions + (size_t)i * size, size);
            const Events events = try_move(search, &situation, move);
            const Turn turn = {search->beam[i], move};
            if (events & EVENT_STAIRS)
                return add_turn(search, turn);
            if (!events)
                continue;
            const int32_t cost =
                moves_left(search, &situation.position) + BAT_COST * situation.state.bat_count;
            search->successors[count] = (Candidate){turn, cost, scene_key(&situation), count};
            memcpy(search->successor_positions + (size_t)count++ * size, &situation, size);
        }
    }
    keep_best(search, count);
    return -1;
}

static char *spell(const ProofSearch *search, int32_t last, size_t length)
{
    char *letters = memory_new(length + 1, 1);
    for (int32_t turn = last; turn >= 0; turn = search->turns[turn].parent)
        letters[--length] = move_letter(search->turns[turn].move, false);
    return letters;
}

char *proof_find(const DungeonFloor *floor, const char *solution, int32_t width)
{
    const size_t size = offsetof(Situation, position) + position_size(floor->level);
    const size_t successors = (size_t)width * DIRECTIONS;
    ProofSearch search = {
        .level = floor->level,
        .slot_size = size,
        .legs = plan_legs(floor, solution),
        .width = width,
        .count = 1,
        .beam = memory_new((size_t)width, sizeof *search.beam),
        .successors = memory_new(successors, sizeof *search.successors),
        .positions = memory_new((size_t)width, size),
        .successor_positions = memory_new(successors, size),
    };
    Situation start;
    floor_enter(floor, 1, 0, &start.position, &start.state);
    memcpy(search.positions, &start, size);
    search.beam[0] = -1;

    char *proof = NULL;
    const int32_t limit = PATIENCE * (moves_left(&search, &start.position) + start.state.bat_count);
    for (int32_t length = 1; length <= limit && search.count > 0 && !proof; length++) {
        const int32_t last = advance(&search);
        if (last >= 0)
            proof = spell(&search, last, (size_t)length);
    }
    free(search.legs);
    free(search.turns);
    free(search.beam);
    free(search.successors);
    free(search.positions);
    free(search.successor_positions);
    return proof;
}
