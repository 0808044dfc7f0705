/* The calendar date. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include <stdint.h>

/* Today in UTC as YYYYMMDD, which is also the seed of a daily run. */
uint32_t date_today(void);
uint32_t date_yesterday(void);

#endif
