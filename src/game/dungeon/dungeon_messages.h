/* What there is to tell of a dungeon run, as messages. */
#ifndef GAME_DUNGEON_DUNGEON_MESSAGES_H
#define GAME_DUNGEON_DUNGEON_MESSAGES_H

#include "game/dungeon/dungeon_run.h"
#include "game/run/run_session.h"

/* On opening a run. */
void dungeon_say_greet(const DungeonRun *run, Outcome *outcome);

/* What a command brought about. */
void dungeon_say_tell(const DungeonRun *run, DungeonEffect effect, Outcome *outcome);

/* Which moves would be bitten, and what would be safe. Nothing if no bat threatens. */
void dungeon_say_danger(const DungeonRun *run, Messages *said);

/* The floor, the hearts, the gold and the seed. */
void dungeon_say_status(const DungeonRun *run, Outcome *outcome);

/* How a run ended. */
void dungeon_say_summary(const RunSession *session, Messages *said);

/* As RunPlay has them. */
Phrase dungeon_say_best_title(RunKey key);
Phrase dungeon_say_best_heading(RunKey key);
void dungeon_say_best_run(size_t place, const RunResult *result, Phrase mark, Messages *said);

#endif
