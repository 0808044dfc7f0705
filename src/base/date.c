/* The calendar date. */
#include "base/date.h"

#include <time.h>

enum { SECONDS_A_DAY = 24 * 60 * 60 };

static uint32_t date_at(time_t moment)
{
    struct tm date;
    gmtime_r(&moment, &date);
    return (uint32_t)((date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday);
}

uint32_t date_today(void)
{
    return date_at(time(NULL));
}

uint32_t date_yesterday(void)
{
    return date_at(time(NULL) - SECONDS_A_DAY);
}
