/* Adding the way of a hero who is thrown into the air, by whatever it meets in a strip. */
#ifndef SCURRY_SOLVE_LEAP_H
#define SCURRY_SOLVE_LEAP_H

#include "barrier.h"
#include "tunnel.h"

#define LEAP_SPARE_PX 1.0

enum { MOST_RISE_PX = 26 }; /* in a tick; any more could take the hero through a rock */

/* Starts as {0}, and carries over from one strip to the next. */
typedef struct Launches {
    Catch catches[MAX_SWINGS];
    int catch_count;
    double momentum; /* the most that the hero may have gained in this strip, in pixels a tick; 0 for none */
    double footing_x, footing_y; /* the last */
    Landings landings;
    Tunnel tunnel;
    bool anyhow; /* see scan_start_at() */
    Catch stop;  /* see scan_stop_at() */
} Launches;

/* That anything in the chunk can give, as for Launches.momentum. */
double launch_most_momentum(const Strip *strip);

typedef struct Launch {
    const Strip *strip;
    const Tuning *tuning;
    Launches *launches;
    Ways *ways;
    double wind; /* the speed of an updraft that a hero may be in before its last chance to jump; or 0 */
} Launch;

/* The highest that the feet can be in any way that reaches between two heights, or -INFINITY if none does. */
double leap_highest(const Ways *ways, double low, double high);

/* Whether any way gets onto a floor between two heights. */
bool leap_lands(const Launch *launch, double lowest, double highest);

/* From between `low` and `y`, to `rise_px` above that, setting out as much as `late_ticks` later. */
void leap_add(const Launch *launch, double low, double y, double rise_px, double late_ticks);

/* From a floor that is rising at `lift`, of which a jump gains a share. */
void leap_from_floor(const Launch *launch, double low, double y, double lift, double share);

void leap_gain_momentum(const Launch *launch, double speed);

#endif
