/* Words and pieces of drawing that the HUD and the pages share. */
#ifndef SCURRY_PARTS_H
#define SCURRY_PARTS_H

#include "scurry/context.h"

/* Text styles: white with an outline for over the scene, and plain for on a panel. */
TextStyle style_bold(double size, Align align);
TextStyle style_ink(double size, Align align);
TextStyle style_note(double size, Align align);
TextStyle style_within(TextStyle style, double max_width);

typedef struct Caption {
    char text[320];
} Caption;

Caption caption(const char *format, ...) PRINTF_LIKE(1, 2);
Caption caption_clock(int64_t ticks);   /* 1:05, or 2:01:05 */
Caption caption_course(const Run *run); /* such as "Seed 12" or "Level 3: Hop to It" */
Caption caption_capitalised(const char *name);
Caption caption_skin(const Context *context, const char *id);
const char *caption_cause(int cause); /* such as "Hit a rock!" */

/* From 0 before `start_s` to 1 after `length_s` more, slowing as it arrives. With reduced motion it is 1 at once. */
double ease_in(const Context *context, double time_s, double start_s, double length_s);

/* The clock for what moves only as an ornament, and a wave on it from -1 to 1. Both are 0 with reduced motion. */
double moving_time(const Context *context);
double sway(const Context *context, double per_second);

bool uses_pointer(const Context *context);

/* One line in the middle of the area, or several if one would not fit. */
void draw_wrapped(const Context *context, Rect area, TextStyle style, const char *text);
void draw_icon(const Context *context, Icon icon, double x, double y, double size);
void draw_badge(const Context *context, Icon icon, double x, double y, double radius, Colour colour);
void draw_hero(const Context *context, Rect area,
               const char *clip); /* in the skin that is worn, if there is a wardrobe */
void draw_card(const Context *context, Rect area, ButtonLook look); /* a flat tile on a panel, in look.colour */
void draw_tile(const Context *context, Rect area, Icon icon, const char *label, const char *value);
void draw_stars(const Context *context, double x, double y, double size, int stars);
/* Says whose records are in use, unless they are the real ones. Its first line is centred on (x, y). Gives its height.
 */
double draw_owner(const Context *context, double x, double y, double max_width, const char *more);

/* A mission's text, bar and count, on a panel or over the scene. Upright, a tall area gets two lines. */
void draw_mission(const Context *context, Rect area, const MissionSlot *slot, bool on_panel);

/* How a control is worked on the device in hand. On the trail, keys are named as for a player who has the arrows
 * alone. The hint's name is kept in `name`. */
Hint control_hint(const Context *context, Control control, BindingText *name);
Hint trail_hint(const Context *context, Control control, BindingText *name); /* wherever the hero is */
Hint own_hint(const Context *context, Control control, BindingText *name);   /* the control's first binding */

/* Hints and their words side by side, centred on x. */
typedef struct Tip {
    Hint hint;
    const char *text; /* or NULL */
} Tip;

double tips_width(const Context *context, double size, const Tip *tips, int count);
void draw_tips(const Context *context, double x, double y, TextStyle style, const Tip *tips, int count);

#endif
