/* The shared tables as text. */
#ifndef HOST_SCORES_H
#define HOST_SCORES_H

#include "host/built_in.h"
#include "host/ranking.h"

/* Appends the tables of the daily runs and of the built-in levels. Each has its leaders, and the
 * viewer's own row. Players who are banned, or whose folders are gone, are left out. */
void scores_describe(Store *host, const BuiltInLevels *built_in, const PlayerId *viewer,
                     Text *lines);

/* Who is shown at a place in a table, from 1, and under what name. False if nobody is. */
bool scores_find_row(Store *host, RankingId id, size_t place, PlayerId *player, Text *name);

#endif
