/* A dungeon run as it is saved, and its text form, which cratecrawl(5) describes.
 *
 * It holds each floor as it was entered and the commands given there. So it replays the same
 * whatever the keys are bound to, and whatever a later generator would make of its seed. */
#ifndef STORE_RUNS_DUNGEON_RECORD_H
#define STORE_RUNS_DUNGEON_RECORD_H

#include "rules/dungeon.h"
#include "store/runs/run_files.h"

enum { DUNGEON_FILE_VERSION = 2 };

extern const RunFiles dungeon_files;

/* The hero's visit to one floor. */
typedef struct {
    DungeonFloor floor;
    uint32_t generator; /* the GENERATOR_VERSION that made it */
    Text log;           /* a letter for each command: see DungeonCommand */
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

/* Reads a body of any version. It checks that the floors are sound, but not that the logs replay.
 * On failure the record is empty. */
RunParse dungeon_record_parse(DungeonRecord *record, const char *body, uint32_t version);

#endif
