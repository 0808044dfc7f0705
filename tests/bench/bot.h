/* A player for tuning the dungeon. It takes all the gold, solves the vault without a slip and goes
 * down, so only bats can end its run. It cannot foresee their random flight. */
#ifndef BENCH_BOT_H
#define BENCH_BOT_H

#include "game/dungeon/dungeon_run.h"

typedef struct {
    const char *name;
    int32_t foresight; /* turns that it looks ahead for bites: 1 is to heed the screen's warning */
    bool waits;
} Bot;

/* Plays until the run is over or has gone below `last_floor`. */
void bot_play(const Bot *bot, DungeonRun *run, uint32_t last_floor);

#endif
