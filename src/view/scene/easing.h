/* A value that eases like a critically damped spring, so that neither it nor its speed ever jumps. */
#ifndef SCURRY_EASING_H
#define SCURRY_EASING_H

#include <math.h>

typedef struct Eased {
    double value, speed;
} Eased;

/* The exact solution, so that the path does not depend on the frame rate. */
static inline void eased_step(Eased *eased, double target, double rate, double elapsed_s)
{
    double gap = eased->value - target, drift = (eased->speed + rate * gap) * elapsed_s;
    double decay = exp(-rate * elapsed_s);
    eased->value = target + (gap + drift) * decay;
    eased->speed = (eased->speed - rate * drift) * decay;
}

static inline void eased_confine(Eased *eased, double low, double high)
{
    if (eased->value < low)
        *eased = (Eased){low, fmax(eased->speed, 0)};
    if (eased->value > high)
        *eased = (Eased){high, fmin(eased->speed, 0)};
}

#endif
