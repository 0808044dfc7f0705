/* A run of nests as it is saved, and its text form, which cratecrawl-nests(6) describes.
 *
 * It holds each floor as it was entered, and every command. So it replays the same whatever the
 * keys are bound to, and whatever a later generator would make of its seed. */
#ifndef STORE_RUNS_NESTS_RECORD_H
#define STORE_RUNS_NESTS_RECORD_H

#include "generate/nests/outline.h"
#include "store/runs/run_files.h"

/* A key has one file, for its latest attempt. It stays when that ends, to mark the next attempt
 * as practice. */
extern const RunFiles nests_files;

typedef struct {
    uint32_t seed;
    uint32_t attempt; /* at this seed, from 1; every later one is practice */
    bool daily;       /* it began on the day whose date is its seed */
    Pact pact;        /* NO_PACT under the first rules */
    bool brief;
} NestsKey;

RunKey nests_run_key(NestsRecipe recipe);

static inline NestsRecipe nests_recipe(NestsKey key)
{
    return (NestsRecipe){key.seed, key.pact, key.brief};
}

/* The dates of the dailies that have a result, latest first, for the caller to free. */
uint32_t *nests_list_dailies(Store *store, size_t *count);

typedef struct {
    NestsKey key;
    uint32_t generator; /* the NESTS_GENERATOR_VERSION that made the first floor */
    NestsFloor floors[NESTS_FLOORS];
    int32_t floor_count;
    Text log; /* a letter for each command: see NestsCommand */
} NestsRecord;

void nests_record_free(NestsRecord *record);

void nests_record_format(Text *body, const NestsRecord *record);

/* Checks that the floors are sound, but not that the log replays. On failure the record is empty.
 */
RunParse nests_record_parse(NestsRecord *record, const char *body);

#endif
