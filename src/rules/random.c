/* The random stream. */
#include "rules/random.h"

uint32_t random_next(Random *random)
{
    random->state += 0x6D2B79F5U;
    uint32_t mixed = (random->state ^ random->state >> 15) * (random->state | 1);
    mixed ^= mixed + (mixed ^ mixed >> 7) * (mixed | 61);
    return mixed ^ mixed >> 14;
}

int32_t random_pick(Random *random, int32_t count)
{
    return (int32_t)((uint64_t)random_next(random) * (uint32_t)count >> 32);
}
