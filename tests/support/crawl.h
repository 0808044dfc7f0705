/* Dungeon runs on floors drawn in the test, with | between rows.
 *
 * The characters are those of `dungeon --print`, and + for a vault's doorway. */
#ifndef SUPPORT_CRAWL_H
#define SUPPORT_CRAWL_H

#include "support/testing.h"

#include "game/dungeon/dungeon_run.h"

/* Bats act in reading order. Below this floor come the real ones of seed 1, without vaults. */
DungeonRun *crawl_start(const char *rows);

/* Gives the orders that these letters stand for in a saved log, and returns the last effect. */
DungeonEffect crawl_give(DungeonRun *run, const char *letters);

/* Fails the test unless the floor looks like these rows, and the hero has this much. */
void assert_crawl(const DungeonRun *run, const char *rows, int32_t hearts, int32_t purse);

#endif
