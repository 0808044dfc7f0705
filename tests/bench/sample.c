/* Samples of measurements. */
#include "bench/sample.h"

#include <assert.h>
#include <time.h>

void sample_add(Sample *sample, double value)
{
    assert(sample->count < SAMPLE_MAX);
    size_t place = sample->count++;
    for (; place > 0 && sample->values[place - 1] > value; place--)
        sample->values[place] = sample->values[place - 1];
    sample->values[place] = value;
}

double sample_least(const Sample *sample)
{
    return sample->values[0];
}

double sample_median(const Sample *sample)
{
    return (sample->values[(sample->count - 1) / 2] + sample->values[sample->count / 2]) / 2;
}

double sample_most(const Sample *sample)
{
    return sample->values[sample->count - 1];
}

double sample_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}
