/* A row of small cards, each with an icon and a few words, and the label that says whose records a page shows. */
#ifndef SCURRY_FACTS_H
#define SCURRY_FACTS_H

#include "scurry/page.h"

typedef struct Fact {
    Icon icon;
    Caption words;
} Fact;

/* Such as "1 coin" or "1,200 coins". */
Fact fact_count(Icon icon, int count, const char *noun);
void facts_draw(const Context *context, Rect row, const Fact *facts, int count);

/* draw_owner() on the panel's lower edge, or upright at the top of `body`. Gives what is left of that. */
Rect facts_draw_owner(const Context *context, const Menu *menu, Rect body, const char *more);

#endif
