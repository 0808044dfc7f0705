/* Counts and times as the screen shows them. */
#ifndef TUI_COMMON_FIGURE_H
#define TUI_COMMON_FIGURE_H

#include <stdint.h>

typedef struct {
    char text[32];
} Figure;

Figure figure_count(uint32_t count);

/* As 1:05, or 2:01:05 from an hour on. */
Figure figure_time(uint64_t milliseconds);

#endif
