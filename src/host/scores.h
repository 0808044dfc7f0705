/* The shared tables as text. */
#ifndef HOST_SCORES_H
#define HOST_SCORES_H

#include "host/built_in.h"
#include "host/players.h"

/* Appends the tables of the daily runs and of the built-in levels. Each has its leaders, and the
 * viewer's own row. Players who are banned, or whose folders are gone, are left out. */
void scores_describe(Store *host, const BuiltInLevels *built_in, const PlayerId *viewer,
                     Text *lines);

#endif
