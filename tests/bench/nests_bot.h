/* Bots that play nests. Each knows the exact length of the bare puzzle from every position, and
 * sees the monsters only as far as it looks ahead. None takes back a move to dodge a wound. */
#ifndef BENCH_NESTS_BOT_H
#define BENCH_NESTS_BOT_H

#include "game/nests/nests_run.h"
#include "generate/nests/move_table.h"

/* All the floors of one seed, made once for every bot. */
typedef struct {
    uint32_t seed;
    NestsFloor floors[NESTS_FLOORS][STAIRS];
    MoveTable *tables[NESTS_FLOORS][STAIRS];
} BotWorld;

typedef enum { STAIRS_CHOSEN, STAIRS_ALWAYS_QUIET, STAIRS_ALWAYS_LOUD } StairHabit;
typedef enum { HUNT_CHOSEN, HUNT_NEVER, HUNT_ALWAYS } HuntHabit;

typedef struct {
    const char *name;
    int32_t depth; /* turns that it looks ahead */
    StairHabit stairs;
    HuntHabit hunt;
    ToolKind shuns; /* a tool that it never uses */
    bool held;      /* it makes only the pushes of one shortest solution */
    bool blunders;  /* it makes a losing push on each floor, and undoes it eight turns later */
} NestsBot;

typedef struct {
    RunResult result;
    int32_t gold, oil, loud_stairs, blunders;
    int32_t floors_held[TOOL_KINDS], uses[TOOL_KINDS];
} BotReport;

BotReport nests_bot_play(const NestsBot *bot, const BotWorld *world);

#endif
