/* One sheet of the Journey's map: a region's land, with a trail that winds across it, or up it, past its levels. */
#ifndef SCURRY_MAP_SHEET_H
#define SCURRY_MAP_SHEET_H

#include "lands.h"
#include "scurry/journey.h"

typedef struct Spot {
    double x, y;
} Spot;

typedef struct MapSheet {
    Region region;
    Land land;
    bool upright;
    Rect frame;
} MapSheet;

/* The one that holds a level. */
MapSheet sheet_of(const Context *context, int index);

/* Of a level's stone. The level before the sheet's first is off its edge. */
Spot sheet_spot(const MapSheet *sheet, int index);

/* All but the stones. The trail to the level `opening`, which may be -1, is laid only for `share` of its way. */
void sheet_draw(const Context *context, const MapSheet *sheet, int opening, double share);

#endif
