/* Dates. */
#ifndef SCURRY_CALENDAR_H
#define SCURRY_CALENDAR_H

#include <stdint.h>
#include <time.h>

/* The UTC date as the number YYYYMMDD, which is the seed of that day's Daily course. */
uint64_t calendar_day(time_t when);

#endif
