/* The command line, parsed. One table defines every option, its range and its help. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "formats/text/legend.h"
#include "formats/write.h"
#include "solver/solver.h"

typedef enum {
    OPTION_LEVEL,  /* --level N */
    OPTION_LEVELS, /* --level N[-M] */
    OPTION_AFTER,
    OPTION_TIME,
    OPTION_MEMORY,
    OPTION_THREADS,
    OPTION_MAX_POSITIONS,
    OPTION_BFS,
    OPTION_OPTIMAL,
    OPTION_MOVES, /* --moves LURD */
    OPTION_TO,
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_COUNT,
    OPTION_DIFFICULTY,
    OPTION_SIZE,
    OPTION_CRATES,
    OPTION_FLOOR,
    OPTION_NO_VAULTS,
    OPTION_KEYS, /* --moves KEYS, in the dungeon */
    OPTION_PRINT,
    OPTION_LEGEND,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_VERSION,
    OPTIONS
} Option;

/* A set of options is an `or` of these. */
#define OPTION_BIT(option) (UINT32_C(1) << (option))

/* Values are 0 or empty unless given, but for the defaults named here. An option that takes no
 * value, such as --json, shows only in options_given(). */
typedef struct {
    uint32_t given;
    const char **sources;
    size_t source_count;
    Legend legend;
    size_t first_level, last_level; /* from 1 */
    Text moves;                     /* --after or --moves: plain LURD, or the dungeon's keys */
    Budget budget;                  /* by default the solver's, on one thread */
    Format format;
    uint32_t seed;
    uint32_t count;        /* by default 1 */
    uint32_t difficulty;   /* from 0 for easy to 3 for expert; by default 1 */
    int32_t width, height; /* from 1 to LEVEL_MAX_SIDE */
    int32_t crates;
    uint32_t floor; /* by default 1 */
} Options;

static inline bool options_given(const Options *options, Option option)
{
    return (options->given & OPTION_BIT(option)) != 0;
}

/* Reads the arguments that follow a command, which takes the `allowed` options. On failure appends
 * what is wrong to `error`. Either way, release the result with options_free(). */
bool options_parse(Options *options, uint32_t allowed, int count, char *const *arguments,
                   Text *error);
void options_free(Options *options);

/* Appends a line or two of help for each of a set of options. */
void options_describe(Text *help, uint32_t set);

#endif
