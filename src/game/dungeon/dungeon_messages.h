/* What there is to tell of a dungeon run, as messages. */
#ifndef GAME_DUNGEON_DUNGEON_MESSAGES_H
#define GAME_DUNGEON_DUNGEON_MESSAGES_H

#include "game/dungeon/dungeon_run.h"
#include "game/session/session.h"

/* On opening a run. */
void dungeon_say_greet(const DungeonRun *run, Outcome *outcome);

/* What a command brought about. */
void dungeon_say_tell(const DungeonRun *run, DungeonEffect effect, Outcome *outcome);

/* Which moves would be bitten, and what would be safe. Nothing if no bat threatens. */
void dungeon_say_danger(const DungeonRun *run, Outcome *outcome);

/* The floor, the hearts, the gold and the seed. */
void dungeon_say_status(const DungeonRun *run, Outcome *outcome);

/* How a run ended. `place` is in the table of best runs, or 0. */
void dungeon_say_summary(const DungeonRun *run, size_t place, Outcome *outcome);

/* Makes the outcome a page with the best runs of this run's kind. */
void dungeon_say_best_runs(const SessionContext *context, const DungeonRun *run, size_t place,
                           Outcome *outcome);

/* Names the bat, gold, stairs or doorway on a square, or returns SAY_NOTHING. */
Phrase dungeon_say_feature(const DungeonRun *run, Square square);

#endif
