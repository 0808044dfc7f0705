/* The files that every kind of run has: one for each run, the table of best runs, and the list of
 * the unfinished ones. cratecrawl(5) describes them. */
#ifndef STORE_RUNS_RUN_FILES_H
#define STORE_RUNS_RUN_FILES_H

#include "store/disk/store.h"

/* What tells one run from another of its kind. Each key has files of its own. */
typedef struct {
    uint32_t seed;
    uint32_t first_floor;
    bool vaults;   /* only the dungeon can do without */
    uint32_t pact; /* a Pact, for the second rules of nests; or 0 */
    bool brief;    /* it has the few floors of a daily under those rules */
} RunKey;

/* The key of a run for which nothing but the seed was chosen. */
static inline RunKey run_key(uint32_t seed)
{
    return (RunKey){.seed = seed, .first_floor = 1, .vaults = true};
}

bool run_key_equal(RunKey a, RunKey b);

/* How a run stands. What its kind does not count is 0. */
typedef struct {
    RunKey key;
    uint32_t attempt; /* at this key, from 1 */
    bool daily;
    bool practice; /* it is not ranked, because the player has tried it before */
    bool over, won;
    uint32_t generator, floor, gold, score, turns, bats, wounds;
    uint32_t par;   /* of the floors that were reached, under the second rules of nests */
    uint32_t hints; /* any of these keeps it out of a host's tables */
    uint32_t date;  /* YYYYMMDD in UTC, once it is among the best */
} RunResult;

/* The members of a RunResult that can be saved. A list of them ends with RUN_NO_FIELD. */
typedef enum {
    RUN_NO_FIELD,
    RUN_SEED,
    RUN_FIRST_FLOOR,
    RUN_VAULTS,
    RUN_ATTEMPT,
    RUN_DAILY,
    RUN_WON,
    RUN_GENERATOR,
    RUN_FLOOR,
    RUN_GOLD,
    RUN_SCORE,
    RUN_TURNS,
    RUN_BATS,
    RUN_WOUNDS,
    RUN_HINTS,
    RUN_DATE,
    RUN_PACT, /* from here on, a field that is 0 is not written */
    RUN_BRIEF,
    RUN_PAR,
    RUN_COINS,
    RUN_FIELDS,
} RunField;

uint32_t run_field(const RunResult *result, RunField field);

static inline bool run_more_is_better(RunField field)
{
    return field != RUN_TURNS;
}

typedef enum {
    RUN_UNFINISHED,
    RUN_ENDED, /* the last attempt to end. A kind may use one file for this and the above */
    RUN_BEST,
    RUN_LIST,
} RunFile;

enum { RUN_NAME_BYTES = 64 };

/* How one kind of run is saved. */
typedef struct {
    /* The result may point into `name`. */
    StoreFile (*file)(RunFile which, RunKey key, char name[RUN_NAME_BYTES]);
    RunField listed[RUN_FIELDS]; /* an entry in the list of unfinished runs */
    RunField best[RUN_FIELDS];   /* an entry in the table of best runs */
    RunField order[RUN_FIELDS];  /* what ranks runs, the weightiest first */
} RunFiles;

typedef enum { RUN_PARSED, RUN_GARBLED, RUN_RULES_UNKNOWN } RunParse;

/* The table of best runs */

enum { BEST_RUNS = 10 };

typedef struct {
    RunResult runs[BEST_RUNS]; /* best first */
    size_t count;
} BestRuns;

/* The table in which a run with this key would be. */
BestRuns run_best_load(Store *store, const RunFiles *files, RunKey key);

/* Enters an ended run, unless it is there already. Returns its place from 1, or 0 if it did not
 * make the table. Practice never does, nor a run that skipped floors. */
size_t run_best_add(Store *store, const RunFiles *files, const RunResult *result);

/* The list of unfinished runs */

/* Puts a key at the head of the list, or takes it out. */
void run_list_set(Store *store, const RunFiles *files, RunKey key, bool unfinished);

/* The keys, the one saved last first, for the caller to free. */
RunKey *run_list_load(Store *store, const RunFiles *files, size_t *count);

#endif
