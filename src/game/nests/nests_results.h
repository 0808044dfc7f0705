/* Runs of nests that are over, in words: the fate, the line to share, the tables of best runs and
 * the calendar of dailies. */
#ifndef GAME_NESTS_NESTS_RESULTS_H
#define GAME_NESTS_NESTS_RESULTS_H

#include "game/nests/nests_run.h"
#include "game/run/run_session.h"

/* How a run that is over came to its end. */
Message nests_say_fate(const NestsRun *run);

/* Its counts, its score and its rank. */
void nests_say_summary(const RunSession *session, Messages *said);

/* Appends one line about the run that gives no floor away. */
void nests_say_share_line(const NestsRun *run, Text *line);

/* As RunPlay has them. */
Phrase nests_say_best_title(RunKey key);
Phrase nests_say_best_heading(RunKey key);
void nests_say_best_run(size_t place, const RunResult *result, Phrase mark, Messages *said);

/* Every day's result: as months on a screen, and otherwise as a list. */
void nests_say_calendar(const SessionContext *context, Outcome *outcome);

#endif
