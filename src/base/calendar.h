/* Arithmetic on dates, which are given as YYYYMMDD. */
#ifndef BASE_CALENDAR_H
#define BASE_CALENDAR_H

#include <stdint.h>

/* Days since 1 January 1970, which was a Thursday. A day or a month past the end runs on. */
int32_t calendar_day_number(uint32_t date);

/* From 0 for Monday. */
int32_t calendar_weekday(uint32_t date);

int32_t calendar_days_in_month(uint32_t date);

#endif
