/* Fresh levels from a seed, solvable by construction.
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

typedef enum { DIFFICULTY_EASY, DIFFICULTY_MEDIUM, DIFFICULTY_HARD, DIFFICULTY_EXPERT } Difficulty;
enum { DIFFICULTIES = 4 };

/* A size or a number of crates left at 0 is chosen to suit the rest. */
typedef struct {
    uint32_t seed;
    Difficulty difficulty;
    int32_t width, height; /* the outer wall included; give both or neither */
    int32_t crates;
} Recipe;

typedef struct {
    Level *level;
    char *solution; /* LURD, replayed through the move function; not always the shortest */
    int32_t lines;  /* no solution has fewer straight runs of pushes: the measure of difficulty */
} Generated;

/* "easy", "medium", "hard" or "expert". */
const char *difficulty_name(Difficulty difficulty);

/* Whether the recipe is worth trying. If not, appends the reason to `objection`. */
bool generate_accepts(const Recipe *recipe, Text *objection);

/* Takes from milliseconds (easy) to a few seconds (expert). False if `cancel`, which may be NULL,
 * was raised, or if a bounded search found no level that good at that size. Release what it made
 * with generated_free(), or take over both pointers. */
bool generate_level(const Recipe *recipe, const atomic_bool *cancel, Generated *generated);

void generated_free(Generated *generated);

/* The seed that follows in a series. Series from neighbouring seeds have nothing in common. */
uint32_t generate_next_seed(uint32_t seed);

/* A seed that differs from call to call, for a player who named none. */
uint32_t generate_fresh_seed(void);

#endif
