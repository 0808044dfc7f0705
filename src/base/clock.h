/* Elapsed time. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

/* Seconds since some fixed moment. Never goes back. */
double clock_seconds(void);

#endif
