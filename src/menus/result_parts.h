/* The parts of the result page. */
#ifndef SCURRY_RESULT_PARTS_H
#define SCURRY_RESULT_PARTS_H

#include "scurry/page.h"

#define RESULT_APPEAR_S 0.3 /* the tumble is seen first */

/* The card: the score, the tallies, and the missions or goals. */
double result_card_height(const Context *context);
void result_card_draw(const Context *context, Rect panel);

/* A challenge has a card and a ribbon of its own. A race against the player's own ghost gets a line on the stage. */
double result_race_height(const Context *context);
void result_race_draw(const Context *context, Rect panel);
void result_race_draw_ribbon(const Context *context, double x, double y);
void result_race_draw_own(const Context *context, Rect area);

/* The stage, where the scene shows through: the marks on the scene, and over them the cause, the stars and the
 * advice. */
void result_marks_draw(const Context *context);
void result_stage_draw(const Context *context, Rect heading, Rect advice);
double result_star_falls_s(int star); /* they land one after another */

#endif
