/* How long a floor takes to make, beside the same floor without a vault, and how far bots get. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bench/bot.h"
#include "bench/sample.h"
#include "generate/floor.h"

enum { FLOOR_SEEDS = 21, RUNS = 30, LAST_FLOOR = 12 };

static double time_floor(uint32_t seed, uint32_t number, bool with_vault, FloorReport *report)
{
    const double start = sample_seconds();
    DungeonFloor floor = floor_generate(seed, number, with_vault, report);
    const double milliseconds = 1000 * (sample_seconds() - start);
    floor_free(&floor);
    return milliseconds;
}

static void measure_floors(uint32_t first, uint32_t last)
{
    Sample bare = {0}, whole = {0}, lines = {0};
    int32_t redraws = 0, dropped = 0;
    for (uint32_t number = first; number <= last; number++) {
        for (uint32_t seed = 1; seed <= FLOOR_SEEDS; seed++) {
            FloorReport report;
            sample_add(&bare, time_floor(seed, number, false, NULL));
            sample_add(&whole, time_floor(seed, number, true, &report));
            sample_add(&lines, report.lines);
            redraws += report.redraws;
            dropped += report.bats_dropped;
            free(report.proof);
        }
    }
    printf("%3u-%-2u %6.0f %6.0f %6.0f %9.2f %8d %13d\n", (unsigned)first, (unsigned)last,
           sample_median(&lines), sample_median(&whole), sample_most(&whole), sample_median(&bare),
           redraws, dropped);
}

static void measure_bot(const Bot *bot)
{
    static const uint32_t marks[] = {1, 3, 6, LAST_FLOOR};
    int survivors[COUNT_OF(marks)] = {0};
    Sample reached = {0};
    for (uint32_t seed = 1; seed <= RUNS; seed++) {
        DungeonRun *run = dungeon_run_new((RunKey){.seed = seed, .first_floor = 1, .vaults = true});
        bot_play(bot, run, LAST_FLOOR);
        sample_add(&reached, run->floor.number);
        for (size_t i = 0; i < COUNT_OF(marks); i++)
            survivors[i] += run->floor.number > marks[i];
        dungeon_run_free(run);
    }
    printf("%-32s %4d %4d %4d %4d %13.0f\n", bot->name, survivors[0], survivors[1], survivors[2],
           survivors[3], sample_median(&reached));
}

int main(void)
{
    static const uint32_t floors[][2] = {{1, 2}, {3, 5}, {6, 8}, {9, 12}, {19, 20}, {39, 40}};
    static const Bot bots[] = {
        {"ignores the warnings", 0, false},
        {"heeds them, never waits", 1, false},
        {"heeds them, and waits", 1, true},
        {"looks 3 turns ahead, and waits", 3, true},
    };
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("Making a floor, in milliseconds of processor time, over %d seeds.\n\n", FLOOR_SEEDS);
    puts("floors  lines median  worst  no vault  redraws  bats dropped");
    for (size_t i = 0; i < COUNT_OF(floors); i++)
        measure_floors(floors[i][0], floors[i][1]);
    printf("\nRuns of %d that got past a floor. They are stopped on floor %d.\n\n", RUNS,
           LAST_FLOOR + 1);
    puts("a bot that                          1    3    6   12  median floor");
    for (size_t i = 0; i < COUNT_OF(bots); i++)
        measure_bot(&bots[i]);
    return 0;
}
