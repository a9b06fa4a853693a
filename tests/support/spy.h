/* Looks into the view from outside: the linker sends its calls between object files through spy.c. */
#ifndef SCURRY_TEST_SPY_H
#define SCURRY_TEST_SPY_H

#include "scurry/ui.h"

/* Each is a texture, where there is a GPU. */
extern long spy_images_made;

/* While it is set, glyphs, icons, the logo and the map's pieces are placed but not painted, which is far quicker. */
extern bool spy_skips_pictures;

/* How often each was drawn. */
extern long spy_icons_drawn[ICON_COUNT];

/* `listener`, unless NULL, is told the place of each line of text that is drawn, and whether it was cut short or
 * broken inside a word. */
typedef void TextListener(void *context, Rect area, const char *text, bool cut);
void spy_on_text(TextListener *listener, void *context);
extern double spy_text_size; /* of the line that it is being told of, in units */

#endif
