/* The parts of the HUD. */
#ifndef SCURRY_PAGES_HUD_H
#define SCURRY_PAGES_HUD_H

#include "../app.h"

typedef struct Banner {
    char title[64];
    Icon icon;
    Colour colour;
    int rank; /* a banner gives way only to one of its rank or above */
    double left_s;
} Banner;

/* What the HUD remembers of one run. Each `_s` counts down. */
typedef struct Hud {
    int tick; /* the latest that it has seen */
    double meter;
    double coin_s, score_s, heart_s, streak_s, combo_s;
    int streak, combo;
    bool beat_best;
    Banner banner;
    double mission_s[MISSIONS_AT_ONCE];
    int uses[BUTTON_COUNT]; /* how often each move has been made to some purpose */
    bool walked;
    int prompt; /* the Control on show, or fading out */
    double prompt_opacity;
} Hud;

/* Score, coins, meter and hearts, without what only a player needs. */
void hud_draw_tallies(App *app);

void banners_update(App *app, Hud *hud);
void banners_draw(App *app, const Hud *hud);

void prompts_update(App *app, Hud *hud);
void prompts_draw(App *app, const Hud *hud);

/* How a control is worked on the device in hand. The hint's name is kept in `name`. */
Hint prompt_hint(const App *app, Control control, BindingText *name);

/* The stick, and the strokes with what they were taken for. */
void fingers_draw(App *app);

#endif
