#include "scurry/calendar.h"

uint64_t calendar_day(time_t when)
{
    const struct tm *found = gmtime(&when), date = found ? *found : (struct tm){0};
    return (uint64_t)(date.tm_year + 1900) * 10000 + (uint64_t)(date.tm_mon + 1) * 100 + (uint64_t)date.tm_mday;
}
