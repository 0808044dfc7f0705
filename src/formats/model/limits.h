/* The limits on what is read. Boards are limited by LEVEL_MAX_SIDE. */
#ifndef FORMATS_MODEL_LIMITS_H
#define FORMATS_MODEL_LIMITS_H

enum {
    INPUT_MAX_MIB = 64, /* after decompression and run-length expansion */
    INPUT_MAX_BYTES = INPUT_MAX_MIB * 1024 * 1024,
    MOVES_MAX = 10 * 1000 * 1000, /* in one solution */
    GROUPS_MAX_DEPTH = 32,        /* in run-length text */
};

#define INPUT_TOO_LARGE "more than the limit of 64 MiB of input, once expanded"
#define MOVES_TOO_MANY "more than the limit of 10 million moves"
#define GROUPS_TOO_DEEP "groups are nested deeper than the limit of 32"

#endif
