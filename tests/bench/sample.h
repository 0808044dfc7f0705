/* A sample of measurements, and its order statistics. A zeroed Sample is empty. */
#ifndef BENCH_SAMPLE_H
#define BENCH_SAMPLE_H

#include <stddef.h>

enum { SAMPLE_MAX = 1024 };

typedef struct {
    double values[SAMPLE_MAX]; /* in rising order */
    size_t count;
} Sample;

void sample_add(Sample *sample, double value);

/* These need at least one value. */
double sample_least(const Sample *sample);
double sample_median(const Sample *sample);
double sample_most(const Sample *sample);

/* The processor time used so far, which other work on the machine hardly disturbs. */
double sample_seconds(void);

#endif
