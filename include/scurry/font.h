/* The font of all text: the game's own, then those that the resources and packs bring, then the system's. */
#ifndef SCURRY_FONT_H
#define SCURRY_FONT_H

#include "scurry/res.h"

typedef struct Font Font;

/* `path` is the game's own. NULL with a diagnostic for each file that is missing or damaged. */
Font *font_open(const Res *res, const char *path, Diag *diag);
void font_close(Font *font);

/* If not, the character is drawn as a box. */
bool font_has(Font *font, uint32_t character);

#endif
