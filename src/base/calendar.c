/* The Gregorian calendar. timegm() would do, but for its end in 2038 on some systems. */
#include "base/calendar.h"

/* Years are counted from March, so that a leap day comes last. */
int32_t calendar_day_number(uint32_t date)
{
    enum { DAYS_TO_1970 = 719469 };
    const int32_t months = (int32_t)(date / 10000 * 12 + date / 100 % 100) - 3;
    const int32_t year = months / 12, month = months % 12;
    return year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 +
           (int32_t)(date % 100) - DAYS_TO_1970;
}

int32_t calendar_weekday(uint32_t date)
{
    return (calendar_day_number(date) + 3) % 7;
}

int32_t calendar_days_in_month(uint32_t date)
{
    return calendar_day_number(date + 100) - calendar_day_number(date);
}
