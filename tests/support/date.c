/* The date in every test. It is linked in place of base/date.c, so that a daily run is always the
 * same run and midnight never comes. */
#include "base/date.h"

uint32_t date_today(void)
{
    return 20240301;
}

uint32_t date_yesterday(void)
{
    return 20240229;
}
