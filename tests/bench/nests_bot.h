/* Bots that play nests. Each knows the exact length of the bare puzzle from every position, and
 * sees the monsters only as far as it looks ahead. None takes back a move to dodge a wound. */
#ifndef BENCH_NESTS_BOT_H
#define BENCH_NESTS_BOT_H

#include "game/nests/nests_run.h"
#include "generate/nests/move_table.h"

/* The floors of one run. Each is made when a bot first goes there, and is kept for the others. */
typedef struct {
    NestsRecipe recipe;
    NestsFloor floors[NESTS_FLOORS][STAIRS]; /* numbered 0 until they are made */
    MoveTable *tables[NESTS_FLOORS][STAIRS];
    double milliseconds[NESTS_FLOORS][STAIRS]; /* of processor time, that each took to make */
} BotWorld;

/* The world may be zeroed, or be that of another run. */
void bot_world_begin(BotWorld *world, NestsRecipe recipe);
void bot_world_free(BotWorld *world);
const NestsFloor *bot_world_floor(BotWorld *world, int32_t number, Stair stair);

typedef enum { STAIRS_CHOSEN, STAIRS_ALWAYS_QUIET, STAIRS_ALWAYS_LOUD } StairHabit;
/* One that hunts for ever goes on crushing monsters that have no coin left. */
typedef enum { HUNT_CHOSEN, HUNT_NEVER, HUNT_ALWAYS, HUNT_FOR_EVER } HuntHabit;

typedef struct {
    const char *name;
    int32_t depth; /* turns that it looks ahead */
    StairHabit stairs;
    HuntHabit hunt;
    ToolKind shuns;    /* a tool that it never uses */
    bool held;         /* it makes only the pushes of one shortest solution */
    bool forgets_boon; /* it plans as if its pact had none */
    bool blunders;     /* it makes a losing push on each floor, and undoes it eight turns later */
} NestsBot;

typedef struct {
    RunResult result;
    int32_t gold, oil, loud_stairs, blunders;
    int32_t oil_left; /* at the end of each floor, in all */
    bool went_dark;
    int32_t floors_held[TOOL_KINDS], uses[TOOL_KINDS];
} BotReport;

BotReport nests_bot_play(const NestsBot *bot, BotWorld *world);

#endif
