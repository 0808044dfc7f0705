/* One shared table on disk: a row for each player, best first. */
#ifndef HOST_RANKING_H
#define HOST_RANKING_H

#include "game/run/run.h"
#include "host/players.h"

enum { RANKING_MAX_ROWS = 200, RANKING_FIGURES = 4 };

/* A level's figures are moves and pushes, and a player's best result stands. A daily run's are
 * those that its kind is ranked by, and a player's first result stands. */
typedef struct {
    const RunKind *kind; /* NULL for a level */
    uint64_t subject;    /* a level's PuzzleId, or a daily's date */
    bool brief; /* the daily is the kind's short one, and not the run whose seed is the date */
} RankingId;

static inline RankingId ranking_of_daily(const RunKind *kind, uint32_t date)
{
    return (RankingId){kind, date, run_daily_key(kind, date).brief};
}

typedef struct {
    PlayerId player;
    uint32_t figures[RANKING_FIGURES]; /* those that are not used are 0 */
} RankingRow;

typedef struct {
    RankingRow rows[RANKING_MAX_ROWS];
    size_t count;
} Ranking;

/* A table that cannot be read is empty. */
StoreResult ranking_load(Store *host, RankingId id, Ranking *ranking);

/* Enters a row if it earns a place. Of equal rows the earlier stays ahead. If the table cannot be
 * written, the row is deferred in the store. */
void ranking_enter(Store *host, RankingId id, const RankingRow *row);

/* Keeps the body of a player's run beside the table, for others to watch, unless one is there. */
void ranking_keep_run(Store *host, RankingId id, const PlayerId *player, const char *saved);

/* Appends that body, if there is one. */
void ranking_load_run(Store *host, RankingId id, const PlayerId *player, Text *saved);

#endif
