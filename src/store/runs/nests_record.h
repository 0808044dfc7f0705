/* A run of nests as it is saved, and its text form, which cratecrawl-nests(6) describes.
 *
 * It holds each floor as it was entered, and every command. So it replays the same whatever the
 * keys are bound to, and whatever a later generator would make of its seed. */
#ifndef STORE_RUNS_NESTS_RECORD_H
#define STORE_RUNS_NESTS_RECORD_H

#include "base/text.h"
#include "rules/nests_floor.h"

/* What tells one run from another. */
typedef struct {
    uint32_t seed;
    uint32_t attempt; /* at this seed, from 1; every later one is practice */
    bool daily;       /* it began on the day whose date is its seed */
} NestsKey;

typedef struct {
    NestsKey key;
    uint32_t generator; /* the NESTS_GENERATOR_VERSION that made the first floor */
    NestsFloor floors[NESTS_FLOORS];
    int32_t floor_count;
    Text log; /* a letter for each command: see game/nests/run.h */
} NestsRecord;

void nests_record_free(NestsRecord *record);

void nests_record_format(Text *body, const NestsRecord *record);

/* Checks that the floors are sound, but not that the log replays. On failure the record is empty.
 */
bool nests_record_parse(NestsRecord *record, const char *body);

/* A key's lines, with which an entry in the table of best runs starts too. */
void nests_key_format(Text *body, NestsKey key);

/* Reads those lines at `*at`, and steps past them. */
bool nests_key_parse(NestsKey *key, const char **at);

/* Reads a line whose number is from 0 to `most`, and steps past it. A missing line gives 0. */
bool nests_take_number(const char **at, const char *key, int32_t most, int32_t *number);

#endif
