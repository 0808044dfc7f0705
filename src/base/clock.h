/* Elapsed time. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

/* Seconds since some fixed moment. Never goes back. */
double clock_seconds(void);

/* The earlier of two times. */
static inline double clock_sooner(double a, double b)
{
    return a < b ? a : b;
}

#endif
