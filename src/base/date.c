/* The calendar date. */
#include "base/date.h"

#include <time.h>

uint32_t date_today(void)
{
    const time_t now = time(NULL);
    struct tm date;
    gmtime_r(&now, &date);
    return (uint32_t)((date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday);
}
