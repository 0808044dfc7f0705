/* Turning what a game reports into rows of the shared tables.
 *
 * No figure is taken on trust. Each comes from replaying the moves: on the built-in level itself,
 * or on floors that are made afresh from the day's seed. */
#ifndef HOST_RESULTS_H
#define HOST_RESULTS_H

#include "host/built_in.h"
#include "host/ranking.h"

/* Enters an unaided solution, if `level` is a built-in one in any of its forms. */
void results_enter_level(Store *host, const BuiltInLevels *built_in, const PlayerId *player,
                         const Level *level, const char *moves);

/* Enters a run in its saved form, if it is a first attempt at the daily of today or yesterday, has
 * ended, and had no help. Yesterday's counts so that a run may go on past midnight. */
void results_enter_daily(Store *host, const PlayerId *player, const char *kind_name,
                         const char *saved);

#endif
