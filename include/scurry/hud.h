/* What is drawn over a run: the tallies, banners, prompts, and the player's fingers. */
#ifndef SCURRY_HUD_H
#define SCURRY_HUD_H

#include "scurry/parts.h"

typedef struct Banner {
    char title[64];
    Icon icon;
    Colour colour;
    int rank; /* a banner gives way only to one of its rank or above */
    double left_s;
} Banner;

typedef struct FeatName {
    int feat;
    double left_s;
    double x, y; /* of the hero's feet at the time, in units */
} FeatName;

/* The multiplier as it is shown. */
typedef struct Skill {
    int multiplier, lost; /* `lost` is the one that the latest hit took */
    double heat;          /* 0 to 1 */
    double rise_s, loss_s;
    FeatName names[2]; /* latest first */
} Skill;

/* What the HUD remembers of one run; it starts as {0}. Each `_s` counts down. */
typedef struct Hud {
    int tick; /* the latest that it has seen */
    double meter;
    double coin_s, score_s, heart_s, streak_s, combo_s;
    int streak, combo;
    Skill skill;
    int laps; /* of a drill */
    bool beat_best;
    bool saw_opening; /* so the player knows what a guard is */
    Banner banner;
    double boss_life, boss_lost; /* the shares of its bar that are full, and that still show a hit */
    int warned_serial;           /* of the latest stretch whose `needs` were announced */
    double mission_s[MISSIONS_AT_ONCE];
    Prompt prompt; /* on show, or fading out */
    double prompt_opacity;
} Hud;

/* Once a frame, after its ticks. True if the best score, or that of a challenge, has just been beaten. */
bool hud_update(Hud *hud, const Context *context);
void hud_draw(const Hud *hud, const Context *context);

/* Score, multiplier, feats, coins, meter and hearts, without what only a player needs. `margin` is kept free on the
 * right. */
void hud_draw_tallies(const Hud *hud, const Context *context, double margin);

/* In units, as `safe` is. */
Rect hud_meter_area(Rect safe);
Rect hud_pause_area(Rect safe);

/* The lettering of the picture that is shared, over a scene of UI_WIDTH by UI_HEIGHT. */
void hud_draw_card(const Context *context);

#endif
