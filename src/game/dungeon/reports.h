/* What there is to tell of a dungeon run, as messages. */
#ifndef GAME_DUNGEON_REPORTS_H
#define GAME_DUNGEON_REPORTS_H

#include "game/dungeon/run.h"
#include "game/session/session.h"

/* On opening a run. */
void reports_greet(const Run *run, Outcome *outcome);

/* What a command brought about. */
void reports_tell(const Run *run, Effect effect, Outcome *outcome);

/* Which moves would be bitten, and what would be safe. Nothing if no bat threatens. */
void reports_danger(const Run *run, Outcome *outcome);

/* The floor, the hearts, the gold and the seed. */
void reports_status(const Run *run, Outcome *outcome);

/* How a run ended. `place` is in the table of best runs, or 0. */
void reports_summary(const Run *run, size_t place, Outcome *outcome);

/* Makes the outcome a page with the best runs of this run's kind. */
void reports_best_runs(const SessionContext *context, const Run *run, size_t place,
                       Outcome *outcome);

/* Names the bat, gold, stairs or doorway on a square, or returns SAY_NOTHING. */
Phrase reports_feature(const Run *run, Square square);

#endif
