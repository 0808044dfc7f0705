/* What all of the generator shares: its version, a request for a level, the result, and seeds.
 * To make a level, see styles/style.h.
 *
 * A recipe gives the same level on every machine for as long as GENERATOR_VERSION stands: the
 * arithmetic is integer, and effort is counted in positions. Nothing here asks the solver, so
 * improving the solver changes no seed. Any thread may call these. */
#ifndef GENERATE_GENERATE_H
#define GENERATE_GENERATE_H

#include <stdatomic.h>

#include "base/text.h"
#include "rules/level.h"

/* Raise it whenever any seed would give another level or dungeon floor. Show it beside a seed. */
enum { GENERATOR_VERSION = 1 };

enum { GENERATE_MIN_SIDE = 5, GENERATE_MAX_SIDE = 24, GENERATE_MAX_CRATES = 10 };

typedef enum {
    STYLE_ROOM,      /* one small irregular room */
    STYLE_WAREHOUSE, /* several rooms and passages, with all the targets in one of them */
    STYLE_PATTERN,   /* small, with symmetric floor and targets */
} LevelStyle;
enum { STYLES = 3 };

typedef enum { DIFFICULTY_EASY, DIFFICULTY_MEDIUM, DIFFICULTY_HARD, DIFFICULTY_EXPERT } Difficulty;
enum { DIFFICULTIES = 4 };

/* A size or a number of crates left at 0 is chosen to suit the rest. */
typedef struct {
    uint32_t seed;
    Difficulty difficulty;
    int32_t width, height; /* the outer wall included; give both or neither */
    int32_t crates;
    LevelStyle style;
} Recipe;

typedef struct {
    Level *level;
    char *solution; /* LURD, replayed through the move function; not always the shortest */
    int32_t lines;  /* no solution has fewer straight runs of pushes; 0 if that is not known */
} Generated;

/* "room", "warehouse" or "pattern". */
const char *style_name(LevelStyle style);

/* "easy", "medium", "hard" or "expert". */
const char *difficulty_name(Difficulty difficulty);

void generated_free(Generated *generated);

/* Whether a flag that cancels generation, which may be NULL, has been raised. */
static inline bool generate_cancelled(const atomic_bool *cancel)
{
    return cancel && atomic_load(cancel);
}

/* The seed that follows in a series. Series from neighbouring seeds have nothing in common. */
uint32_t generate_next_seed(uint32_t seed);

/* A seed that differs from call to call, for a player who named none. */
uint32_t generate_fresh_seed(void);

#endif
