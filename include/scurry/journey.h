/* The Journey as a whole: the regions of its map, which levels are open, and where it ends. Levels go by their index
 * in Content.levels, which is the order of the map. */
#ifndef SCURRY_JOURNEY_H
#define SCURRY_JOURNEY_H

#include "scurry/content.h"
#include "scurry/store.h"

enum { REGION_MAX_LEVELS = 6 };

/* Neighbours that share a sheet of the map. */
typedef struct Region {
    int number; /* from 1 */
    int first, end;
} Region;

Region journey_region(const Content *content, int index);

/* "2-4" for the fourth of the second region, or the level's own number if it has no `order`. */
typedef struct LevelLabel {
    char text[24];
} LevelLabel;

LevelLabel journey_label(const Content *content, int index);

/* -1 if there is no level of that number. */
int journey_index(const Content *content, int number);

/* The most that it has, with the assist or without. A finished level has at least one. */
int journey_stars(const Content *content, const Store *store, int index);

/* The first is, and so is one that is finished or follows one that is. So is all that Profile.open_through covers. */
bool journey_is_open(const Content *content, const Store *store, int index);

/* The first that is open and not finished. If there is none, the last that is open. */
int journey_frontier(const Content *content, const Store *store);

/* The level that the ending follows: the last that has an `order`. -1 if none has. */
int journey_finale(const Content *content);

#endif
