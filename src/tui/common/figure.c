/* Counts and times. */
#include "tui/common/figure.h"

#include <inttypes.h>
#include <stdio.h>

Figure figure_count(uint32_t count)
{
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%" PRIu32, count);
    return figure;
}

Figure figure_time(uint64_t milliseconds)
{
    const uint64_t seconds = milliseconds / 1000;
    const int minute = (int)(seconds / 60 % 60), second = (int)(seconds % 60);
    Figure figure;
    if (seconds < 3600)
        snprintf(figure.text, sizeof figure.text, "%d:%02d", minute, second);
    else
        snprintf(figure.text, sizeof figure.text, "%" PRIu64 ":%02d:%02d", seconds / 3600, minute,
                 second);
    return figure;
}
