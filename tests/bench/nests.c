/* The first rules of nests played by bots, and the time that its floors take to make. cratecrawl(7)
 * has the figures.
 *
 *   nests [SEEDS]    plays seeds 1 to SEEDS, 500 if none is given */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bench/nests_bot.h"

/* The first is the bot that the others are compared with. */
static const NestsBot bots[] = {
    {"3 turns ahead", .depth = 3},
    {"1 turn ahead", .depth = 1},
    {"5 turns ahead", .depth = 5},
    {"held to its pushes", .depth = 3, .held = true},
    {"always quiet", .depth = 3, .stairs = STAIRS_ALWAYS_QUIET},
    {"always loud", .depth = 3, .stairs = STAIRS_ALWAYS_LOUD},
    {"never hunts gold", .depth = 3, .hunt = HUNT_NEVER},
    {"always hunts gold", .depth = 3, .hunt = HUNT_ALWAYS},
    {"a blunder a floor", .depth = 3, .blunders = true},
    {"never rings the bell", .depth = 3, .shuns = TOOL_BELL},
    {"never lays tar", .depth = 3, .shuns = TOOL_TAR},
    {"never blows smoke", .depth = 3, .shuns = TOOL_SMOKE},
    {"never beats the drum", .depth = 3, .shuns = TOOL_DRUM},
};

/* Sums over all seeds. */
typedef struct {
    double wins, past_floor_3, score, wounds, floors, loud_stairs, blunders;
    double floors_held[TOOL_KINDS], uses[TOOL_KINDS];
} BotTotals;

/* Processor time to make what both stairs lead to, which is what a player waits for. */
typedef struct {
    double sum, most;
    int32_t count;
} StairTimes;

static void make_world(BotWorld *world, uint32_t seed, StairTimes *times)
{
    bot_world_begin(world, (NestsRecipe){.seed = seed});
    for (int32_t i = 0; i < NESTS_FLOORS; i++) {
        double milliseconds = 0;
        for (Stair stair = STAIR_QUIET; stair <= (i == 0 ? STAIR_QUIET : STAIR_LOUD); stair++) {
            bot_world_floor(world, i + 1, stair);
            milliseconds += world->milliseconds[i][stair];
        }
        times->sum += milliseconds;
        times->most = milliseconds > times->most ? milliseconds : times->most;
        times->count++;
    }
}

static void add_report(BotTotals *totals, const BotReport *report)
{
    totals->wins += report->result.won;
    totals->past_floor_3 += report->result.floor > 3;
    totals->score += report->result.score;
    totals->wounds += report->result.wounds;
    totals->floors += report->result.floor;
    totals->loud_stairs += report->loud_stairs;
    totals->blunders += report->blunders;
    for (int32_t tool = 0; tool < TOOL_KINDS; tool++) {
        totals->floors_held[tool] += report->floors_held[tool];
        totals->uses[tool] += report->uses[tool];
    }
}

static void print_totals(const BotTotals *totals, double seeds)
{
    printf("%-21s %6s %7s %6s %8s %7s %5s %15s\n", "bot", "wins", "past 3", "score", "to first",
           "wounds", "loud", "blunders/floor");
    for (size_t i = 0; i < COUNT_OF(bots); i++) {
        const BotTotals *sum = &totals[i];
        printf("%-21s %5.1f%% %6.1f%% %6.1f %+7.0f%% %7.1f %5.1f %15.2f\n", bots[i].name,
               100 * sum->wins / seeds, 100 * sum->past_floor_3 / seeds, sum->score / seeds,
               100 * (sum->score / totals->score - 1), sum->wounds / seeds,
               sum->loud_stairs / seeds, sum->blunders / sum->floors);
    }
    for (int32_t tool = TOOL_NONE + 1; tool < TOOL_KINDS; tool++)
        printf("%s: the first bot used it %.0f times on the %.0f floors that it held it\n",
               tool_name((ToolKind)tool), totals->uses[tool], totals->floors_held[tool]);
}

int main(int argc, char **argv)
{
    const uint32_t seeds = argc > 1 ? (uint32_t)strtoul(argv[1], NULL, 10) : 500;
    if (seeds == 0) {
        fputs("usage: nests [SEEDS]\n", stderr);
        return 2;
    }
    BotWorld world = {0};
    BotTotals totals[COUNT_OF(bots)] = {0};
    StairTimes times = {0};
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        make_world(&world, seed, &times);
        for (size_t i = 0; i < COUNT_OF(bots); i++) {
            const BotReport report = nests_bot_play(&bots[i], &world);
            add_report(&totals[i], &report);
        }
    }
    print_totals(totals, seeds);
    printf("making a floor for each stair: mean %.0f ms, most %.0f ms\n", times.sum / times.count,
           times.most);
    bot_world_free(&world);
    return 0;
}
