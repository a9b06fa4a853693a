/* Cards with a picture of a map and its verdict, six to a sheet. */
#ifndef SCURRY_GALLERY_H
#define SCURRY_GALLERY_H

#include "scurry/appraisal.h"
#include "scurry/page.h"

enum { GALLERY_SHEET = 6, GALLERY_GAP = 8, GALLERY_BAR = 50 };

#define MISTAKE_INK 0xB82A25FFU

/* A page that lists one keeps it first in its state. */
typedef struct Gallery {
    int count, sheet;
} Gallery;

/* Adds the arrows, and a copy of `card` for each on the sheet, with its index as the value. */
void gallery_list(const Gallery *gallery, Menu *menu, Rect area, Entry card);

/* Turns sheets for the wheel. */
Request gallery_handle(const Context *context, const Presses *presses);

/* Sets the count, and keeps the sheet within it. */
void gallery_hold(Gallery *gallery, int count);

/* A row of buttons with icons, whose labels stay large enough upright. */
void gallery_add_bar(Menu *menu, Entry *entries, int count);

/* What a card shows. */
typedef struct Exhibit {
    const char *title;
    const Trial *trials; /* their chunks are drawn side by side, */
    int count;
    const Draft *rough; /* or else this map, mistakes and all */
    bool graded;
    Grade grade;
    const char *tag; /* in a corner of the picture, or NULL */
    Colour tag_colour;
    bool chosen;
} Exhibit;

Exhibit exhibit_of(const Appraisal *appraisal); /* it has no title */
void exhibit_draw_picture(const Context *context, Rect area, const Exhibit *exhibit);
void exhibit_draw(const Context *context, const Entry *entry, const Exhibit *exhibit);

void grade_draw(const Context *context, double x, double y, double radius, Grade grade);

/* A sentence on the verdict, such as "No route through Twin pits at 420 px/s." */
bool grade_work(const Context *context, Appraisal *appraisal); /* for a frame; false once nothing is pending */
Caption grade_caption(const Appraisal *appraisal);
void grade_draw_line(const Context *context, Rect area, const Appraisal *appraisal); /* with its badge, centred */

Caption caption_of_draft(const Draft *draft);
Caption caption_of_chunk(const char *name);

#endif
