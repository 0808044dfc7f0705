/* The bots: a depth-first search of the next few turns, with costs counted in turns. */
#include "bench/nests_bot.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "generate/nests/floors.h"
#include "rules/random.h"

/* In turns. They come from trials of the bot that looks three turns ahead, on seeds 1 to 100. */
enum { MONSTER_COST = 3, WOUND_COST = 20, DEATH_COST = 1000, DEAD_END_COST = 100000 };
enum { GOLD_WORTH = 10, GOLD_WORTH_TO_A_MISER = 40, OIL_RESERVE = 10, HALF_LAMP_RESERVE = 25 };

enum { SITUATIONS = 4099, TEDIUM = 8 };
enum { TURNS_TO_NOTICE = 8, MOST_TRIES_ON_A_FLOOR = 1000 };

void bot_world_begin(BotWorld *world, NestsRecipe recipe)
{
    world->recipe = recipe;
    memset(world->floors, 0, sizeof world->floors);
}

void bot_world_free(BotWorld *world)
{
    for (int32_t i = 0; i < NESTS_FLOORS * STAIRS; i++)
        move_table_free(world->tables[i / STAIRS][i % STAIRS]);
}

static double thread_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

const NestsFloor *bot_world_floor(BotWorld *world, int32_t number, Stair stair)
{
    NestsFloor *floor = &world->floors[number - 1][stair];
    MoveTable **table = &world->tables[number - 1][stair];
    if (floor->number == number)
        return floor;
    const double start = thread_milliseconds();
    *floor = nests_floor_generate(world->recipe, number, stair);
    world->milliseconds[number - 1][stair] = thread_milliseconds() - start;
    if (!*table)
        *table = move_table_new();
    move_table_fill(*table, floor->floor, nests_floor_targets(floor));
    return floor;
}

typedef struct {
    const NestsBot *bot;
    NestsRun *run;
    const MoveTable *table;
    PushPlan plan;
    int32_t walks[MOVE_TABLE_DEAD]; /* the plan's moves from the square of each push to the end */
    int32_t gold_worth;             /* in turns */
    bool misled;                    /* it has made a losing push, and has not noticed */
    /* How often it has been in each situation() since the crates last got nearer to solved. */
    int32_t visits[SITUATIONS];
    int32_t nearest;
} BotMind;

/* Under the first rules, the player's square. Under the second, where standoffs cost more, a hash
 * that takes in the crates and the monsters too. */
static size_t situation(const NestsSnapshot *game)
{
    if (!game->state.second_rules)
        return (size_t)game->player;
    uint64_t hash = game->crates % SITUATIONS * SQUARE_SET_BITS + (uint64_t)game->player;
    for (const Nest *nest = game->state.nests; nest < game->state.nests + MAX_NESTS; nest++)
        hash = hash * 256 + nest->monster + 64U * (nest->rest > 0) + 128U * nest->aiming;
    return (size_t)(hash % SITUATIONS);
}

static int32_t walk_length(SquareSet open, Square from, Square to)
{
    int32_t steps = 0;
    for (SquareSet reached = square_set_of(from); !square_set_has(reached, to); steps++)
        reached |= square_set_beside(reached) & open;
    return steps;
}

static SquareSet crates_before(const BotMind *mind, int32_t push)
{
    return push == 0 ? mind->run->floor->crates : mind->plan.crates[push - 1];
}

static void make_plan(BotMind *mind)
{
    const NestsFloor *floor = mind->run->floor;
    move_table_plan(mind->table, floor->crates, floor->player, &mind->plan);
    for (int32_t i = 0; i < mind->plan.count; i++)
        mind->walks[i] =
            move_table_distance(mind->table, crates_before(mind, i), mind->plan.from[i]);
}

/* The moves that the bot believes are left, monsters apart, or MOVE_TABLE_DEAD. */
static int32_t moves_left(const BotMind *mind, const NestsSnapshot *game)
{
    if (mind->misled)
        return 0;
    const int32_t exact = move_table_distance(mind->table, game->crates, game->player);
    if (!mind->bot->held || exact == 0 || exact == MOVE_TABLE_DEAD)
        return exact;
    const int32_t push = (int32_t)game->pushes;
    if (push >= mind->plan.count || game->crates != crates_before(mind, push))
        return MOVE_TABLE_DEAD;
    return mind->walks[push] +
           walk_length(game->state.floor & ~game->crates, game->player, mind->plan.from[push]);
}

/* Under a pact, a monster that is out counts against a position. */
static int32_t threat(const NestsSnapshot *game)
{
    int32_t monsters = 0;
    for (int32_t i = 0; game->state.second_rules && i < game->state.nest_count; i++)
        monsters += game->state.nests[i].monster != NOWHERE;
    return MONSTER_COST * monsters;
}

static int32_t least_cost(const BotMind *mind, const NestsSnapshot *game, int32_t depth);

/* What a move costs, with the best that can follow it in `depth` - 1 more turns. */
static int32_t move_cost(const BotMind *mind, const NestsSnapshot *game, Move move, int32_t depth)
{
    NestsSnapshot next = *game;
    const Events events = nests_snapshot_play(&next, mind->run->level, move);
    const int32_t left = events ? moves_left(mind, &next) : MOVE_TABLE_DEAD;
    if (left == MOVE_TABLE_DEAD)
        return DEAD_END_COST;
    const Supplies *before = &game->state.supplies, *after = &next.state.supplies;
    const int32_t gold = mind->bot->hunt == HUNT_FOR_EVER ? (events & EVENT_CRUSHED) != 0
                                                          : after->purse - before->purse;
    const int32_t cost = 1 + WOUND_COST * (before->hearts - after->hearts) -
                         gold * (gold > 0 ? mind->gold_worth : POINTS_PER_GOLD * OIL_PER_POINT);
    if (events & EVENT_DIED)
        return cost + DEATH_COST + depth;
    if (events & EVENT_SOLVED)
        return cost;
    return cost + (depth > 1 ? least_cost(mind, &next, depth - 1)
                             : left + mind->visits[situation(&next)] + threat(&next));
}

static int32_t least_cost(const BotMind *mind, const NestsSnapshot *game, int32_t depth)
{
    int32_t least = DEAD_END_COST;
    for (Move move = MOVE_UP; move <= MOVE_WAIT; move++) {
        const int32_t cost = move_cost(mind, game, move, depth);
        if (cost < least)
            least = cost;
    }
    return least;
}

static int32_t gold_worth(const BotMind *mind, int32_t left)
{
    if (mind->bot->hunt == HUNT_NEVER || mind->bot->hunt == HUNT_ALWAYS)
        return mind->bot->hunt == HUNT_ALWAYS ? GOLD_WORTH_TO_A_MISER : 0;
    return mind->run->state.supplies.oil >
                   left + (mind->run->state.second_rules ? HALF_LAMP_RESERVE : OIL_RESERVE)
               ? GOLD_WORTH
               : 0;
}

/* Smoke pays off later than any bot can see, so it is used by rule: when three nests are soon due.
 */
static bool wants_smoke(const NestsRun *run, Move move, Events events)
{
    if (move < MOVE_FIRST_TOOL || events & EVENT_BITTEN ||
        run->state.supplies.tools[move - MOVE_FIRST_TOOL] != TOOL_SMOKE)
        return false;
    int32_t due = 0;
    for (int32_t i = 0; i < run->state.nest_count; i++) {
        const Nest *nest = &run->state.nests[i];
        due += nest->monster == NOWHERE && nest->count <= 5 &&
               !position_has_crate(&run->position, nest->square);
    }
    return due >= 3;
}

/* Where the pact leaves it no move but one that loses the puzzle, it takes a turn back. */
static NestsCommand choose_command(BotMind *mind)
{
    NestsSnapshot now = nests_snapshot(&mind->run->position, &mind->run->state);
    now.state.pact &= mind->bot->forgets_boon ? PACT_BANES : UINT8_MAX;
    const int32_t left = moves_left(mind, &now);
    if (left < mind->nearest) {
        mind->nearest = left;
        memset(mind->visits, 0, sizeof mind->visits);
    }
    mind->visits[situation(&now)] += now.state.second_rules ? TEDIUM : 1;
    mind->gold_worth = gold_worth(mind, left);

    NestsCommand best = NESTS_UNDO;
    int32_t least = INT32_MAX;
    for (Move move = MOVE_UP; move <= MOVE_SECOND_TOOL; move++) {
        NestsSnapshot next;
        const Events events = nests_run_foresee(mind->run, move, &next);
        if (!events || (move >= MOVE_FIRST_TOOL &&
                        mind->bot->shuns == now.state.supplies.tools[move - MOVE_FIRST_TOOL]))
            continue;
        if (wants_smoke(mind->run, move, events))
            return nests_command_for(move);
        if (moves_left(mind, &next) == MOVE_TABLE_DEAD)
            continue;
        /* It tires of situations in which it has got nowhere, which breaks a standoff. Of moves
         * that cost the same, it takes the one that makes progress now. */
        const int32_t cost =
            move_cost(mind, &now, move, mind->bot->depth) + mind->visits[situation(&next)];
        const int32_t ranked = cost * 256 + moves_left(mind, &next);
        if (ranked < least) {
            least = ranked;
            best = nests_command_for(move);
        }
    }
    return best;
}

/* Makes a push that loses the puzzle without a wound, if there is one. It then plays on, minding
 * only the monsters, and takes all of that back. */
static bool blunder(BotMind *mind)
{
    NestsRun *run = mind->run;
    for (Move move = MOVE_UP; move <= MOVE_RIGHT; move++) {
        NestsSnapshot next;
        const Events events = nests_run_foresee(run, move, &next);
        if (!(events & EVENT_PUSHED) || events & EVENT_BITTEN ||
            moves_left(mind, &next) != MOVE_TABLE_DEAD)
            continue;
        const size_t before = history_cursor(run->history);
        nests_run_do(run, nests_command_for(move));
        const int32_t nearest = mind->nearest;
        mind->misled = true;
        for (int32_t turn = 0; turn < TURNS_TO_NOTICE; turn++)
            nests_run_do(run, choose_command(mind));
        while (history_cursor(run->history) > before && nests_run_do(run, NESTS_UNDO).obeyed)
            continue;
        mind->misled = false;
        mind->nearest = nearest;
        memset(mind->visits, 0, sizeof mind->visits);
        return true;
    }
    return false;
}

static void play_floor(const NestsBot *bot, NestsRun *run, const BotWorld *world, BotReport *report)
{
    const NestsFloor *floor = run->floor;
    BotMind mind = {.bot = bot,
                    .run = run,
                    .table = world->tables[floor->number - 1][floor->stair],
                    .nearest = MOVE_TABLE_DEAD};
    make_plan(&mind);
    const uint8_t *tools = run->state.supplies.tools;
    for (int32_t slot = 0; slot < TOOL_SLOTS; slot++)
        report->floors_held[tools[slot]]++;

    /* The blunder comes at the first chance after a turn in the first third of the floor. */
    Random random = {world->recipe.seed * NESTS_FLOORS + (uint32_t)floor->number};
    int32_t blunder_turn = random_pick(&random, (int32_t)strlen(floor->proof) / 3);
    for (int32_t turn = 0; run->phase == NESTS_PLAYING; turn++) {
        if (bot->blunders && turn >= blunder_turn && blunder(&mind)) {
            blunder_turn = INT32_MAX;
            report->blunders++;
            continue;
        }
        const NestsCommand command =
            turn < MOST_TRIES_ON_A_FLOOR ? choose_command(&mind) : NESTS_GIVE_UP;
        if (command == NESTS_FIRST_TOOL || command == NESTS_SECOND_TOOL)
            report->uses[tools[command == NESTS_SECOND_TOOL]]++;
        nests_run_do(run, command);
    }
    report->oil_left += run->state.supplies.oil;
    report->went_dark |= run->state.supplies.oil == 0;
}

static Stair choose_stair(const NestsBot *bot, const NestsRun *run)
{
    if (bot->stairs != STAIRS_CHOSEN)
        return bot->stairs == STAIRS_ALWAYS_LOUD ? STAIR_LOUD : STAIR_QUIET;
    const int32_t next = run->floor->number + 1;
    const Prize offered = outline_prize(nests_recipe(run->record.key), next), *prize = &offered;
    const Supplies *supplies = &run->state.supplies;
    /* It wants a heart that it has room for, a tool early enough to use, and oil while that is
     * cheap to win. */
    const bool wanted = prize->hearts > 0 ? supplies->hearts < NESTS_MOST_HEARTS
                        : prize->oil > 0  ? supplies->hearts >= NESTS_START_HEARTS && next <= 5
                                          : run->tools_won < TOOL_SLOTS && next <= 7;
    return wanted ? STAIR_LOUD : STAIR_QUIET;
}

BotReport nests_bot_play(const NestsBot *bot, BotWorld *world)
{
    BotReport report = {0};
    const NestsRecipe recipe = world->recipe;
    NestsRun *run = nests_run_start((NestsKey){recipe.seed, 1, false, recipe.pact, recipe.brief},
                                    bot_world_floor(world, 1, STAIR_QUIET));
    for (play_floor(bot, run, world, &report); !nests_run_over(run);
         play_floor(bot, run, world, &report)) {
        const Stair stair = choose_stair(bot, run);
        report.loud_stairs += stair == STAIR_LOUD;
        nests_run_descend(run, bot_world_floor(world, run->floor->number + 1, stair));
    }
    report.result = nests_run_result(run);
    report.gold = run->state.supplies.purse;
    report.oil = run->state.supplies.oil;
    nests_run_free(run);
    return report;
}
