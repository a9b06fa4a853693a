/* The parts that hud.c puts together. */
#ifndef SCURRY_HUD_PARTS_H
#define SCURRY_HUD_PARTS_H

#include "scurry/hud.h"

/* Where a box of the world is drawn. */
Rect hud_units_of(const Context *context, Box box);

/* For what is drawn in `area`: 1, or less as the hero or a boss comes behind it. */
double hud_opacity_at(const Context *context, Rect area);

/* In an upright window, the y from which down nothing of the run is hidden. */
double hud_under_trail(const Context *context);

bool banners_update(const Context *context, Hud *hud); /* whether the best score has just been beaten */
void banners_draw(const Context *context, const Hud *hud);

void multiplier_update(const Context *context, Skill *skill);
void multiplier_draw(const Context *context, const Skill *skill, double x, double y);
void multiplier_draw_feats(const Context *context, const Skill *skill);

void boss_bar_update(const Context *context, Hud *hud);
double boss_bar_draw(const Context *context, const Hud *hud, double y); /* gives its height; only while sim_boss() */

void prompts_update(const Context *context, Hud *hud);
void prompts_draw(const Context *context, const Hud *hud);

/* The stick, and the strokes with what they were taken for. */
void fingers_draw(const Context *context);

#endif
