/* A fixed pool of short-lived pictures. When it is full, the oldest make way. */
#ifndef SCURRY_PARTICLES_H
#define SCURRY_PARTICLES_H

#include "brush.h"

enum { MAX_PARTICLES = 320 };

/* Stand-ins in a Spray: the colour of the score's stage, and one of several bright ones by chance. */
enum { COLOUR_OF_STAGE = 1, COLOUR_RANDOM = 2 };

enum {
    SPRAY_BEHIND = 1, /* under the actors */
    SPRAY_AIMED = 2,  /* it points the way that it flies */
    SPRAY_FLAT = 4,   /* it lies on the ground, seen from the side */
    SPRAY_EVEN = 8,   /* spread at equal angles and speeds */
    SPRAY_FLUTTER = 16,
    SPRAY_LIVELY = 32, /* reduced motion leaves it out */
    SPRAY_MIRROR = 64, /* every other one goes the opposite way */
};

/* How to throw out some particles. Directions are for a source that faces right. */
typedef struct Spray {
    int sprite, count;
    Colour colour;
    double life_s, first_size, last_size;
    double speed, heading, spread; /* px/s; degrees anticlockwise from ahead, and to either side of that */
    double dx, dy, scatter;        /* where they start */
    double gravity, drag, spin;
    double carry; /* the share of the hero's movement that they keep up with */
    unsigned traits;
} Spray;

typedef struct Origin {
    double x, y;
    int facing;
    Colour stage;
    double size, turn; /* multiplies the pictures' size, and adds to their turn */
    double climb;      /* the grade of the hill that they are carried up */
} Origin;

typedef struct Particle {
    const Spray *spray; /* NULL when it is over */
    double x, y, vx, vy, age_s, life_s, size, turn, spin, climb;
    int facing;
    Colour colour;
} Particle;

/* Starts as {0}. */
typedef struct Particles {
    Particle items[MAX_PARTICLES];
    int next;
} Particles;

/* `spray` must outlive them. */
void particles_spray(Particles *particles, const Spray *spray, Origin origin, Rng *rng);
void particles_step(Particles *particles, double elapsed_s, double hero_dx, double hero_dy);
void particles_draw(const Particles *particles, const Brush *brush, bool behind);

#endif
