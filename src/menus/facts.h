/* A row of small cards, each with an icon and a few words. */
#ifndef SCURRY_FACTS_H
#define SCURRY_FACTS_H

#include "scurry/parts.h"

typedef struct Fact {
    Icon icon;
    Caption words;
} Fact;

/* Such as "1 coin" or "1,200 coins". */
Fact fact_count(Icon icon, int count, const char *noun);
void facts_draw(const Context *context, Rect row, const Fact *facts, int count);

#endif
