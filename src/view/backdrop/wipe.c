/* The edge between two biomes. Only there do their colours mix, so the picture as a whole never goes dull. */
#include "wipe.h"

#include <math.h>

#include "scurry/backdrop.h"

enum { SLICES = 48 };

static double slice_width(Rect window)
{
    return ceil(window.width / 6 / SLICES);
}

double wipe_width(Rect window)
{
    return SLICES * slice_width(window);
}

double wipe_start(Rect window, double share)
{
    return round(window.x + window.width - share * (window.width + wipe_width(window)));
}

WipeSlice wipe_slice(Rect window, double share, double x)
{
    double start = wipe_start(window, share);
    double index = floor((x - start) / slice_width(window)), part = (index + 0.5) / SLICES;
    if (index < 0)
        return (WipeSlice){0, start};
    if (index >= SLICES)
        return (WipeSlice){1, INFINITY};
    return (WipeSlice){part * part * (3 - 2 * part), start + (index + 1) * slice_width(window)};
}
