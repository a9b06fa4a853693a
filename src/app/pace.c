#include "pace.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ON_TIME_SHARE 0.4   /* of a refresh, early or late */
#define CATCH_UP_SHARE 0.03 /* of the time that is owed, in each frame */

static int by_length(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

/* The mean, which sees past a clock that counts whole milliseconds, of the gaps that were no stall or dropped frame. */
static double refresh_s(const Pace *pace)
{
    double sorted[PACE_GAPS], sum = 0;
    memcpy(sorted, pace->gaps_s, sizeof sorted);
    qsort(sorted, (size_t)pace->count, sizeof *sorted, by_length);
    double median = sorted[pace->count / 2];
    int counted = 0;
    for (int i = 0; i < pace->count; i++)
        if (fabs(sorted[i] - median) <= median / 2) {
            sum += sorted[i];
            counted++;
        }
    return sum / counted;
}

double pace_frame(Pace *pace, double gap_s)
{
    if (pace->count == PACE_GAPS)
        memmove(pace->gaps_s, pace->gaps_s + 1, (size_t)--pace->count * sizeof gap_s);
    pace->gaps_s[pace->count++] = gap_s;
    pace->behind_s += gap_s;
    double period_s = refresh_s(pace), late_s = pace->behind_s - period_s;
    double played_s = fabs(late_s) < period_s * ON_TIME_SHARE ? period_s + late_s * CATCH_UP_SHARE : pace->behind_s;
    played_s = fmax(played_s, 0);
    pace->behind_s -= played_s;
    return played_s;
}
