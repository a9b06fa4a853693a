/* What the pages of the shop, and the title, show wares and coins with. */
#ifndef SCURRY_SHOWCASE_H
#define SCURRY_SHOWCASE_H

#include "scurry/page.h"
#include "scurry/shop.h"

/* The hero running in what it wears, but for `ware`, and going through the colours of the score's stages. */
void showcase_draw_stage(const Context *context, Rect area, const Ware *ware, const char *clip);

/* A card with the ware alone, over its price or its standing. */
void showcase_draw_card(const Context *context, Rect area, ButtonLook look, const Ware *ware);

/* The balance, in a pill that ends at `right`. */
void showcase_draw_purse(const Context *context, double right, double y);

/* The same on a page with a stage: across from the back button, or on the stage if the ribbon leaves no room. */
void showcase_draw_balance(const Context *context, const Menu *menu, Rect stage);

/* On the corner of what holds something newly affordable. */
void showcase_draw_mark(const Context *context, Rect area);

#endif
