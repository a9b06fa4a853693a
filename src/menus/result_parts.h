/* The two halves of the result page. */
#ifndef SCURRY_RESULT_PARTS_H
#define SCURRY_RESULT_PARTS_H

#include "scurry/page.h"

#define RESULT_APPEAR_S 0.3 /* the tumble is seen first */

/* The card: the score, the tallies, and the missions or goals. */
double result_card_height(const Run *run);
void result_card_draw(const Context *context, Rect panel);

/* The stage, where the scene shows through: the marks on the scene, and over them the cause, the stars and the
 * advice. */
void result_marks_draw(const Context *context);
void result_stage_draw(const Context *context, Rect heading, Rect advice);
double result_star_falls_s(int star); /* they land one after another */

#endif
