/* What the pages about packs share. */
#ifndef SCURRY_PACK_CARD_H
#define SCURRY_PACK_CARD_H

#include "scurry/page.h"
#include "scurry/shelf.h"

/* Such as "3 levels, 5 chunks, looks and sounds", or its first mistake with the file and the line. */
Caption pack_summary(const Shelved *item);
Caption pack_mistake(const Shelved *item, const Diagnostic *mistake);
Caption pack_byline(const Shelved *item);

void pack_draw_badge(const Context *context, const Shelved *item, double x, double y, double radius);
/* Ending at x, if it has a campaign. Gives the width. */
double pack_draw_stars(const Context *context, const Shelved *item, double x, double y);

/* Their `value` is the pack's index on the shelf. */
bool pack_can_be_played(const Shelved *item);
Entry pack_play_entry(int index);
Entry pack_switch_entry(const Shelved *item, int index, Colour colour);

#endif
