#include "cadence.h"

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
static double refresh_s(const Cadence *cadence)
{
    double sorted[CADENCE_GAPS], sum = 0;
    memcpy(sorted, cadence->gaps_s, sizeof sorted);
    qsort(sorted, (size_t)cadence->count, sizeof *sorted, by_length);
    double median = sorted[cadence->count / 2];
    int counted = 0;
    for (int i = 0; i < cadence->count; i++)
        if (fabs(sorted[i] - median) <= median / 2) {
            sum += sorted[i];
            counted++;
        }
    return sum / counted;
}

double cadence_frame(Cadence *cadence, double gap_s)
{
    if (cadence->count == CADENCE_GAPS)
        memmove(cadence->gaps_s, cadence->gaps_s + 1, (size_t)--cadence->count * sizeof gap_s);
    cadence->gaps_s[cadence->count++] = gap_s;
    cadence->behind_s += gap_s;
    double period_s = refresh_s(cadence), late_s = cadence->behind_s - period_s;
    double played_s = fabs(late_s) < period_s * ON_TIME_SHARE ? period_s + late_s * CATCH_UP_SHARE : cadence->behind_s;
    played_s = fmax(played_s, 0);
    cadence->behind_s -= played_s;
    return played_s;
}
