/* The names in a recipe, and seeds. */
#include "generate/generate.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "rules/random.h"

const char *style_name(LevelStyle style)
{
    static const char *const names[STYLES] = {
        [STYLE_ROOM] = "room",
        [STYLE_WAREHOUSE] = "warehouse",
        [STYLE_PATTERN] = "pattern",
    };
    return names[style];
}

const char *difficulty_name(Difficulty difficulty)
{
    static const char *const names[DIFFICULTIES] = {
        [DIFFICULTY_EASY] = "easy",
        [DIFFICULTY_MEDIUM] = "medium",
        [DIFFICULTY_HARD] = "hard",
        [DIFFICULTY_EXPERT] = "expert",
    };
    return names[difficulty];
}

void generated_free(Generated *generated)
{
    level_free(generated->level);
    free(generated->solution);
    *generated = (Generated){0};
}

uint32_t generate_next_seed(uint32_t seed)
{
    /* A linear congruence of full period, so a series never comes round to a seed again. */
    return seed * 1664525U + 1013904223U;
}

uint32_t generate_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Random random = {(uint32_t)now.tv_sec * 1000003U ^ (uint32_t)now.tv_nsec ^
                     (uint32_t)getpid() << 16};
    /* Six digits are enough to differ, and few enough to pass on to a friend. */
    return (uint32_t)random_pick(&random, 1000000);
}
