/* The messages about a run's result: its summary, the line to share, and the table of best runs. */
#ifndef GAME_NESTS_ENDING_H
#define GAME_NESTS_ENDING_H

#include "game/nests/nests_run.h"
#include "game/session/session.h"

/* How a run that is over came to its end. */
Message ending_fate(const NestsRun *run);

/* Says its counts, its score and its rank. `place` is that in the table of best runs, or 0. */
void ending_summary(const NestsRun *run, size_t place, Outcome *outcome);

/* Appends one line about the run that gives no floor away. */
void ending_share_line(const NestsRun *run, Text *line);

/* Makes the outcome the page of best runs, with the one at `place` marked. */
void ending_best_runs(const SessionContext *context, size_t place, Outcome *outcome);

#endif
