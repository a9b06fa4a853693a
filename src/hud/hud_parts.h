/* The parts that hud.c puts together. */
#ifndef SCURRY_HUD_PARTS_H
#define SCURRY_HUD_PARTS_H

#include "scurry/hud.h"

bool banners_update(const Context *context, Hud *hud); /* whether the best score has just been beaten */
void banners_draw(const Context *context, const Hud *hud);

void multiplier_update(const Context *context, Skill *skill);
void multiplier_draw(const Context *context, const Skill *skill, double x, double y, double opacity);
void multiplier_draw_feats(const Context *context, const Skill *skill);

void boss_bar_update(const Context *context, Hud *hud);
double boss_bar_draw(const Context *context, const Hud *hud, double y); /* gives its height; only while sim_boss() */

void prompts_update(const Context *context, Hud *hud);
void prompts_draw(const Context *context, const Hud *hud);

/* The stick, and the strokes with what they were taken for. */
void fingers_draw(const Context *context);

#endif
