/* Making a floor: draw a room, pick a start that is the right number of moves from solved, and
 * prove it. Of several such drafts, keep the one where the monsters do most to change the pushes.
 */
#include "generate/nests/floors.h"

#include <string.h>

#include "base/memory.h"
#include "generate/nests/beam.h"
#include "rules/random.h"

enum {
    MOST_DETOUR = 20,      /* turns that a proof may take beyond the shortest plain solution */
    MOST_ROCK_TRIES = 200, /* in one room */
    FIRST_HATCH_TURNS = 2,
    PRIZE_OIL = 40,
};

typedef struct {
    /* A letter for each nest, in order: b for a bat, e for a beetle, o for a boar, and ? for a
     * beetle or a boar. Each kind of monster arrives on a floor of its own, and no room has
     * more than one bat or two boars. */
    const char *monsters;
    int32_t rocks;
    int32_t moves;     /* of the shortest plain solution */
    int32_t spare_oil; /* beyond what the proof burns */
    int32_t hatch_gap; /* turns between one nest's first hatching and the next nest's */
    int32_t refill;
    int32_t drafts; /* how many are made, of which the fiercest is kept */
} NestsOutline;

static NestsOutline outline_for(const NestsFloor *floor)
{
    static const NestsOutline quiet[NESTS_FLOORS] = {
        /* monsters, rocks, moves, spare oil, hatch gap, refill, drafts */
        {"ee", 9, 22, 50, 8, 8, 1},     /* floor 1 */
        {"be", 9, 26, 35, 3, 8, 3},     /* floor 2 */
        {"bee", 9, 30, 35, 3, 8, 4},    /* floor 3 */
        {"oee", 11, 34, 25, 2, 6, 5},   /* floor 4 */
        {"bo?", 11, 38, 25, 2, 6, 6},   /* floor 5 */
        {"b??", 11, 42, 25, 2, 6, 7},   /* floor 6 */
        {"eoe?", 11, 46, 25, 2, 6, 8},  /* floor 7 */
        {"be??", 11, 50, 25, 2, 6, 9},  /* floor 8 */
        {"beo?", 11, 54, 25, 2, 6, 10}, /* floor 9 */
    };
    NestsOutline plan = quiet[floor->number - 1];
    if (floor->stair == STAIR_LOUD) {
        plan.moves += 8;
        plan.spare_oil -= 10;
        plan.hatch_gap = 1;
        plan.refill = 3;
        plan.drafts *= 2;
    }
    return plan;
}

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

/* Drops rocks at random, but none that would spoil the room. Returns 0 if too few fit. */
static SquareSet draw_room(Random *random, int32_t rock_count)
{
    SquareSet floor = 0;
    for (int32_t row = 1; row < NESTS_HEIGHT - 1; row++)
        for (int32_t column = 1; column < NESTS_WIDTH - 1; column++)
            floor |= square_set_of(row * NESTS_WIDTH + column);
    for (int32_t rocks = 0, tries = 0; rocks < rock_count; tries++) {
        const SquareSet smaller = floor & ~square_set_of(pick_square(random, floor));
        if (is_roomy(smaller)) {
            floor = smaller;
            rocks++;
        } else if (tries > MOST_ROCK_TRIES) {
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
    const NestsOutline plan = outline_for(floor);
    for (int32_t i = 0; i < floor->nest_count; i++) {
        Nest *nest = &floor->nests[i];
        nest->square = (uint8_t)pick_square(random, targets);
        nest->kind = (uint8_t)draw_kind(random, plan.monsters[i]);
        nest->count = (uint8_t)(FIRST_HATCH_TURNS + i * plan.hatch_gap);
        nest->refill = (uint8_t)plan.refill;
        targets &= ~square_set_of(nest->square);
    }
}

/* Proves the floor, and returns how fierce it is: the turns that the monsters add for a player who
 * keeps to the pushes of a shortest plain solution. So the fiercest floors are those where the
 * fight changes the pushes. Returns -1 if there is no proof. */
static int32_t prove(NestsFloor *floor, const MoveTable *table, int32_t moves)
{
    const int32_t most_turns = moves + MOST_DETOUR;
    const int32_t length = beam_prove(floor, table, NULL, most_turns, floor->proof);
    if (length == 0)
        return -1;
    floor->oil = length + outline_for(floor).spare_oil;

    PushPlan plan;
    char unused[NESTS_MAX_PROOF + 1];
    move_table_plan(table, floor->crates, floor->player, &plan);
    const int32_t held = beam_prove(floor, table, &plan, most_turns, unused);
    return (held == 0 ? most_turns + 1 : held > length ? held : length) - moves;
}

/* Draws rooms until one has a start that can be proved, and completes the floor in it. Returns how
 * fierce it is. */
static int32_t draw_floor(Random *random, MoveTable *table, NestsFloor *floor)
{
    const NestsOutline plan = outline_for(floor);
    for (;;) {
        floor->floor = draw_room(random, plan.rocks);
        if (!floor->floor)
            continue;
        const SquareSet targets = draw_targets(random, floor->floor, floor->nest_count);
        move_table_fill(table, floor->floor, targets);
        if (!draw_start(random, table, targets, plan.moves, floor))
            continue;
        draw_nests(random, targets, floor);
        const int32_t fierceness = prove(floor, table, plan.moves);
        if (fierceness >= 0)
            return fierceness;
    }
}

NestsFloor nests_floor_generate(uint32_t seed, int32_t number, Stair stair)
{
    NestsFloor floor = {.number = number, .stair = stair};
    const NestsOutline plan = outline_for(&floor);
    floor.nest_count = (int32_t)strlen(plan.monsters);
    if (stair == STAIR_LOUD)
        floor.prize = deal_prize(seed, number);
    Random random = stream_for(seed, number * STAIRS + (int32_t)stair);
    MoveTable *table = move_table_new();
    NestsFloor draft = floor;
    for (int32_t i = 0, best = -1; i < plan.drafts; i++) {
        const int32_t fierceness = draw_floor(&random, table, &draft);
        if (fierceness > best) {
            best = fierceness;
            floor = draft;
        }
    }
    move_table_free(table);
    return floor;
}
