/* The Journey's map, for the pages that lead to it. */
#ifndef SCURRY_LEVELS_PAGE_H
#define SCURRY_LEVELS_PAGE_H

#include "scurry/page.h"

extern const Page levels_page;

/* The button that follows a finished level: to the next, by way of the map if that is new, or to the ending. */
Entry levels_way_on(const Context *context);

#endif
