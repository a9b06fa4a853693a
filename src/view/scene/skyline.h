/* The ground's surface as it is drawn: the straight tops of a contour, rounded where one goes on as the next. */
#ifndef SCURRY_SKYLINE_H
#define SCURRY_SKYLINE_H

#include "contour.h"

/* It is never further than this above or below the surface that the hero runs on. */
#define SKYLINE_SLACK_PX 3.5

/* Finds the bends and the outer corners of every top. */
void skyline_join(Contour *contour);

/* The height of a top at `x`, before it is rounded and after. */
double skyline_straight(const ContourPiece *top, double x);
double skyline_height(const ContourPiece *top, double x);

/* How far on from `x` a straight line follows the rounded top well enough. */
double skyline_step(const ContourPiece *top, double x);

#endif
