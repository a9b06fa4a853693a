/* The dead hero as a Chipmunk body: it is thrown, turns a somersault, bounces and comes to rest sitting on
 * the ground. */
#ifndef SCURRY_TUMBLE_H
#define SCURRY_TUMBLE_H

#include "../scene/contour.h"

/* Where the feet are, and the angle about them, anticlockwise. */
typedef struct Tumbled {
    double x, y, angle, vx, vy;
} Tumbled;

typedef struct Tumble Tumble;

Tumble *tumble_new(void);
void tumble_free(Tumble *tumble);

/* `speed_px_s` is how fast the hero was going, to the right, and `angle` how it leant. */
void tumble_begin(Tumble *tumble, const Contour *contour, const Actor *hero, Cause cause, double speed_px_s,
                  double angle);

/* `lean` is the tilt of the ground under it. */
Tumbled tumble_step(Tumble *tumble, double lean, double elapsed_s);

#endif
