/* What stands on the trail of the Journey's map: the stone of each level, and the hero. */
#ifndef SCURRY_MAP_STONES_H
#define SCURRY_MAP_STONES_H

#include "map_sheet.h"

/* An open level's lock bursts as `open_s` passes 0. */
void stone_draw(const Context *context, const MapSheet *sheet, int index, ButtonLook look, double open_s);

/* It leaps there from the stone before as `share` goes from 0 to 1. */
void stone_draw_hero(const Context *context, const MapSheet *sheet, int index, double share);

#endif
