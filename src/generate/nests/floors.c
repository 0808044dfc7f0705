/* Making a floor: draw a room, pick starts that are the right number of moves from solved, prove
 * each, and keep the one where the monsters do most to change the pushes. */
#include "generate/nests/floors.h"

#include <string.h>

#include "base/memory.h"
#include "generate/nests/beam.h"
#include "rules/random.h"

enum {
    ROCKS = 9,
    STARTS_TRIED = 4,   /* in each room */
    MOST_DETOUR = 20,   /* turns that a proof may take beyond the shortest plain solution */
    LOUD_EXTRA_MOVES = 8,
    PRIZE_OIL = 30,
};

/* Each floor by the quiet stair. Its monsters are a letter a nest: b for a bat, e for a beetle,
 * o for a boar, and ? for either of the last two. So each kind arrives on a floor of its own. */
static const struct {
    const char *monsters;
    int32_t moves;     /* of the shortest plain solution */
    int32_t spare_oil; /* beyond what the proof burns */
} outlines[NESTS_FLOORS] = {
    {"ee", 22, 50},  {"be", 26, 35},   {"bee", 30, 35},  {"oee", 34, 25},  {"bo?", 38, 25},
    {"b??", 42, 25}, {"eo??", 46, 25}, {"be??", 50, 25}, {"beo?", 54, 25},
};

/* The count that each nest starts with, in the order in which they act. */
static const uint8_t first_counts[MAX_NESTS] = {2, 5, 8, 11};

static const uint8_t refills[STAIRS] = {[STAIR_QUIET] = 8, [STAIR_LOUD] = 5};

/* A stream of its own for each use of a seed, so that no floor depends on another. */
static Random stream_for(uint32_t seed, int32_t use)
{
    Random mixer = {seed};
    mixer.state = random_next(&mixer) + (uint32_t)use;
    return (Random){random_next(&mixer)};
}

static Square pick_square(Random *random, SquareSet set)
{
    for (int32_t skipped = random_pick(random, square_set_count(set)); skipped > 0; skipped--)
        set &= set - 1;
    return square_set_first(set);
}

/* The loud stairs' prizes are dealt from one shuffled pack, so that no tool comes twice. */
static Prize deal_prize(uint32_t seed, int32_t number)
{
    Prize pack[NESTS_FLOORS - 1] = {
        {.tool = TOOL_BELL}, {.tool = TOOL_TAR}, {.tool = TOOL_SMOKE}, {.tool = TOOL_DRUM},
        {.hearts = 1},       {.hearts = 1},      {.oil = PRIZE_OIL},   {.oil = PRIZE_OIL},
    };
    Random random = stream_for(seed, 0);
    for (int32_t i = (int32_t)COUNT_OF(pack) - 1; i > 0; i--) {
        const int32_t other = random_pick(&random, i + 1);
        const Prize swapped = pack[i];
        pack[i] = pack[other];
        pack[other] = swapped;
    }
    return pack[number - 2];
}

/* Whether the floor is all of a piece, and has no dead end to be cornered in. */
static bool is_roomy(SquareSet floor)
{
    for (SquareSet left = floor; left; left &= left - 1)
        if (square_set_count(square_set_beside(left & -left) & floor) < 2)
            return false;
    SquareSet reached = floor & -floor;
    for (SquareSet before = 0; reached != before; reached |= square_set_beside(reached) & floor)
        before = reached;
    return reached == floor;
}

static SquareSet draw_room(Random *random)
{
    SquareSet floor = 0;
    for (int32_t row = 1; row < NESTS_HEIGHT - 1; row++)
        for (int32_t column = 1; column < NESTS_WIDTH - 1; column++)
            floor |= square_set_of(row * NESTS_WIDTH + column);
    /* A rock that would spoil the room is drawn again. A corner of the floor can nearly always be
     * cut, but the count of tries makes sure of an end. */
    for (int32_t rocks = 0, tries = 0; rocks < ROCKS; tries++) {
        const SquareSet smaller = floor & ~square_set_of(pick_square(random, floor));
        if (is_roomy(smaller)) {
            floor = smaller;
            rocks++;
        } else if (tries > 1000) {
            return 0;
        }
    }
    return floor;
}

static SquareSet draw_targets(Random *random, SquareSet floor, int32_t count)
{
    SquareSet targets = 0;
    for (int32_t i = 0; i < count; i++)
        targets |= square_set_of(pick_square(random, floor & ~targets));
    return targets;
}

/* Picks one of the positions that take `moves` to solve, with every nest bare. False if the room
 * has none. */
static bool draw_start(Random *random, const MoveTable *table, SquareSet targets, int32_t moves,
                       NestsFloor *floor)
{
    int32_t seen = 0;
    SquareSet players = 0;
    for (int32_t i = 0; i < move_table_size(table); i++) {
        const SquareSet crates = move_table_crates(table, i);
        const SquareSet fitting = crates & targets ? 0 : move_table_players(table, i, moves);
        if (fitting & ~targets && random_pick(random, ++seen) == 0) {
            floor->crates = crates;
            players = fitting & ~targets;
        }
    }
    if (players)
        floor->player = pick_square(random, players);
    return players != 0;
}

static MonsterKind draw_kind(Random *random, char letter)
{
    if (letter == '?')
        return random_pick(random, 2) ? MONSTER_BOAR : MONSTER_BEETLE;
    return letter == 'b' ? MONSTER_BAT : letter == 'e' ? MONSTER_BEETLE : MONSTER_BOAR;
}

static void draw_nests(Random *random, SquareSet targets, NestsFloor *floor)
{
    for (int32_t i = 0; i < floor->nest_count; i++) {
        Nest *nest = &floor->nests[i];
        nest->square = (uint8_t)pick_square(random, targets);
        nest->kind = (uint8_t)draw_kind(random, outlines[floor->number - 1].monsters[i]);
        nest->count = first_counts[i];
        nest->refill = refills[floor->stair];
        targets &= ~square_set_of(nest->square);
    }
}

/* Proves the floor, and returns how many turns longer the proof gets if it must keep to the pushes
 * of a shortest plain solution. Returns -1 if there is no proof. */
static int32_t prove(NestsFloor *floor, const MoveTable *table, int32_t moves)
{
    const int32_t most_turns = moves + MOST_DETOUR;
    const int32_t length = beam_prove(floor, table, NULL, most_turns, floor->proof);
    if (length == 0)
        return -1;
    floor->oil = length + outlines[floor->number - 1].spare_oil;

    PushPlan plan;
    char unused[NESTS_MAX_PROOF + 1];
    move_table_plan(table, floor->crates, floor->player, &plan);
    const int32_t held = beam_prove(floor, table, &plan, most_turns, unused);
    return held == 0 ? most_turns + 1 - length : held > length ? held - length : 0;
}

/* Draws one room and completes the floor in it. False if it has no start that can be proved. */
static bool try_room(Random *random, MoveTable *table, NestsFloor *floor)
{
    const int32_t moves =
        outlines[floor->number - 1].moves + (floor->stair == STAIR_LOUD ? LOUD_EXTRA_MOVES : 0);
    NestsFloor draft = *floor;
    draft.floor = draw_room(random);
    if (!draft.floor)
        return false;
    const SquareSet targets = draw_targets(random, draft.floor, draft.nest_count);
    move_table_fill(table, draft.floor, targets);

    int32_t best = -1;
    for (int32_t i = 0; i < STARTS_TRIED && draw_start(random, table, targets, moves, &draft); i++) {
        draw_nests(random, targets, &draft);
        const int32_t merit = prove(&draft, table, moves);
        if (merit > best) {
            best = merit;
            *floor = draft;
        }
    }
    return best >= 0;
}

NestsFloor nests_floor_generate(uint32_t seed, int32_t number, Stair stair)
{
    NestsFloor floor = {
        .number = number,
        .stair = stair,
        .nest_count = (int32_t)strlen(outlines[number - 1].monsters),
    };
    if (stair == STAIR_LOUD)
        floor.prize = deal_prize(seed, number);
    Random random = stream_for(seed, number * STAIRS + (int32_t)stair);
    MoveTable *table = move_table_new();
    while (!try_room(&random, table, &floor))
        continue;
    move_table_free(table);
    return floor;
}
