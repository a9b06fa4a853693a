/* What a hero can do from the last tick that it ends on something: jump at once, jump late, dash off or just fall. */
#ifndef SCURRY_SOLVE_FOOT_H
#define SCURRY_SOLVE_FOOT_H

#include "descent.h"

enum { ANY_WINDOW = UINT8_MAX };

/* A hero whose commands have a wider window than `window` can be kept from leaving like this. */
typedef void TakeoffVisit(void *data, Airborne from, int window);

typedef struct Takeoff {
    const Haste *haste;
    TakeoffVisit *visit;
    void *data;
    double gravity;
} Takeoff;

typedef struct Foot {
    double x, y;
    double lift, share; /* how fast it is rising, and how much of that a jump from here gains */
    double momentum;
    bool held;  /* the ground goes on and keeps it, so only a jump leaves here */
    bool timed; /* a jump is made when it is pressed, and not once there is room for it */
} Foot;

/* That takes the hero so high, in pixels a tick. */
double foot_launch_speed(const Tuning *tuning, double height_px);

/* Visits each of those. */
void foot_leave(const Takeoff *takeoff, Foot foot);

/* Visits the last jump of a hero who has just left something, and gains `pull` in each tick up to a speed of `most`. It
 * may have come off on a dash for so many ticks, or else make its dash in the air meanwhile. */
void foot_jump_late(const Takeoff *takeoff, Airborne hero, int dashing, double pull, double most);

#endif
