/* The limits on what is read. Boards are limited by LEVEL_MAX_SIDE. */
#ifndef FORMATS_MODEL_LIMITS_H
#define FORMATS_MODEL_LIMITS_H

#include <stddef.h>

enum {
    INPUT_MAX_MIB = 64, /* after decompression and run-length expansion */
    INPUT_MAX_BYTES = INPUT_MAX_MIB * 1024 * 1024,
    MOVES_MAX = 10 * 1000 * 1000, /* in one solution */
    GROUPS_MAX_DEPTH = 32,        /* in run-length text */
    ARCHIVE_MAX_LAYERS = 6,       /* of archives and compression: a .tar.gz in a .zip has 3 */
    ARCHIVE_MAX_ENTRIES = 100 * 1000,
    JSON_MAX_DEPTH = 32,
    JSON_MAX_VALUES = 1000 * 1000, /* in one outermost value, which is held in memory whole */
    MATCHING_MAX_STEPS = 1000 * 1000 * 1000, /* in finding which levels some moves solve */
};

#define INPUT_TOO_LARGE "more than the limit of 64 MiB of input, once expanded"
#define INPUT_TOO_MANY "more than the limit of 192 MiB of memory for levels and solutions"
#define MATCHING_TOO_LONG "more moves to try on more levels than the limit allows"
#define MOVES_TOO_MANY "more than the limit of 10 million moves"
#define GROUPS_TOO_DEEP "groups are nested deeper than the limit of 32"
#define ARCHIVE_TOO_DEEP "archives and compression are nested deeper than the limit of 6 layers"
#define ARCHIVE_TOO_MANY "more than the limit of 100,000 files in an archive"
#define JSON_TOO_DEEP "JSON is nested deeper than the limit of 32"
#define JSON_TOO_MANY                                                                              \
    "more than the limit of a million values in one piece of JSON: give a level a line"

/* How much input may be read, and what to say once there is more. */
typedef struct {
    size_t bytes;
    const char *refusal;
} InputLimit;

#define USUAL_INPUT_LIMIT ((InputLimit){INPUT_MAX_BYTES, INPUT_TOO_LARGE})

#endif
