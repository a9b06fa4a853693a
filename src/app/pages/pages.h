/* What the pages share: their memory, and a few ways of drawing. */
#ifndef SCURRY_PAGES_H
#define SCURRY_PAGES_H

#include "hud.h"
#include "menu.h"
#include "scurry/actors.h"

enum { SEED_DIGITS = 16 };

struct Pages {
    int focus[SCREEN_COUNT];
    ScreenId opened_from[SCREEN_COUNT];
    bool held; /* a pointer went down on this page, and has not come up */
    double shade;
    int sheet;

    char seed[SEED_DIGITS + 1];
    char seed_problem[256];
    Control rebinding;  /* or CONTROL_NONE */
    Wardrobe *wardrobe; /* loaded when it is first wanted */
    double viewer_idle_s;
    Hud hud;
};

extern const Page page_title, page_pause, page_result, page_viewer, page_levels, page_seed, page_missions, page_records,
    page_skins, page_options, page_controls;

/* Where a page that several others open goes back to. */
ScreenId page_opener(App *app);

/* NULL, with a notice, if the skins cannot be loaded. */
Wardrobe *pages_wardrobe(App *app);

/* Draws the card, saves it and the replay, copies the seed, and says so. */
void share_run(App *app);

/* Puts a seed, or the one in a link, into the seed page. False, with the problem noted there, if it is none. */
bool seed_take(App *app, const char *text);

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

/* From 0 before `start_s` to 1 after `length_s` more, slowing as it arrives. With reduced motion it is 1 at once. */
double ease_in(const App *app, double time_s, double start_s, double length_s);

/* The clock for what moves only as an ornament, and a wave on it from -1 to 1. Both are 0 with reduced motion. */
double moving_time(const App *app);
double sway(const App *app, double per_second);

bool uses_pointer(const App *app);

void draw_icon(App *app, Icon icon, double x, double y, double size);
void draw_badge(App *app, Icon icon, double x, double y, double radius, Colour colour);
void draw_hero(App *app, Rect area, const char *clip); /* in the skin that is worn, after pages_wardrobe() */
void draw_card(App *app, Rect area, ButtonLook look);  /* a flat tile on a panel, in look.colour */
void draw_tile(App *app, Rect area, Icon icon, const char *label, const char *value);
void draw_stars(App *app, double x, double y, double size, int stars);

/* A mission's text, bar and count in a line, on a panel or over the scene. */
void draw_mission(App *app, Rect area, const MissionSlot *slot, bool on_panel);

/* Hints and their words side by side, centred on x. */
typedef struct Tip {
    Hint hint;
    const char *text; /* or NULL */
} Tip;

double tips_width(App *app, double size, const Tip *tips, int count);
void draw_tips(App *app, double x, double y, TextStyle style, const Tip *tips, int count);

#endif
