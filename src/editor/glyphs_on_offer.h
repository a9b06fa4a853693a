/* What can be painted: each type of item, and then each enemy of the rules. */
#ifndef SCURRY_GLYPHS_ON_OFFER_H
#define SCURRY_GLYPHS_ON_OFFER_H

#include "scurry/map_picture.h"
#include "scurry/parts.h"

/* `out` has room for every item and every enemy. Gives their number. */
int glyphs_on_offer(const Rules *rules, uint32_t *out);

/* For a glyph on offer: such as "coin", and then a line with that and what it does. */
const char *glyph_noun(const Rules *rules, uint32_t glyph);
Caption glyph_line(const Rules *rules, uint32_t glyph);

/* The thing itself, in the game's art, on a tile of sky. */
void draw_swatch(const Context *context, Rect area, uint32_t glyph);

/* scene_draw_swatch(), on a page. */
void draw_things(const Context *context, const MapPicture *picture);

#endif
