/* A dungeon run as it is saved, and its text form, which cratecrawl(5) describes.
 *
 * It holds each floor as it was entered and the commands given there. So it replays the same
 * whatever the keys are bound to, and whatever a later generator would make of its seed. */
#ifndef STORE_RUNS_DUNGEON_RECORD_H
#define STORE_RUNS_DUNGEON_RECORD_H

#include "base/text.h"
#include "rules/dungeon.h"

enum { DUNGEON_FILE_VERSION = 2 };

/* What tells one run from another. */
typedef struct {
    uint32_t seed;
    uint32_t first_floor;
    bool vaults;
} RunKey;

/* The hero's visit to one floor. */
typedef struct {
    DungeonFloor floor;
    uint32_t generator; /* the GENERATOR_VERSION that made it */
    Text log;           /* a letter for each command: see game/dungeon/run.c */
} FloorVisit;

typedef struct {
    RunKey key;
    uint32_t earlier_attempts; /* how many runs with this key had ended when this one began */
    const RuleSet *rules;      /* what it is played by, from start to end */
    FloorVisit *visits;
    size_t count, capacity;
} DungeonRecord;

/* Adds a visit with an empty log, and takes the floor over. A record that has no rule set yet gets
 * the one for new runs. */
FloorVisit *dungeon_record_add(DungeonRecord *record, DungeonFloor floor, uint32_t generator);
void dungeon_record_free(DungeonRecord *record);

void dungeon_record_format(Text *body, const DungeonRecord *record);

typedef enum { RUN_PARSED, RUN_GARBLED, RUN_RULES_UNKNOWN } RunParse;

/* Reads a body of any version. It checks that the floors are sound, but not that the logs replay.
 * On failure the record is empty. */
RunParse dungeon_record_parse(DungeonRecord *record, const char *body, uint32_t version);

/* Whether `record` is the same run as `earlier`, at the same point or further on. */
bool dungeon_record_continues(const DungeonRecord *record, const DungeonRecord *earlier);

/* A key's three lines, with which the lists of runs start their entries too. */
void run_key_format(Text *body, RunKey key);
bool run_key_parse(RunKey *key, const char **at);
bool run_key_equal(RunKey a, RunKey b);

/* Reads a line whose number must fit 32 bits. A missing line gives 0. */
bool run_take_number(const char **at, const char *key, uint32_t *number);

#endif
