/* Where any player could be, as the hero crosses one strip of a chunk: a tick of plain running wide. A way stands
 * for many heroes, and errs only towards letting them pass. Lengths are pixels, and times ticks. */
#ifndef SCURRY_SOLVE_WAY_H
#define SCURRY_SOLVE_WAY_H

#include "scurry/sim.h"

enum { MAX_WAYS = 1024, MAX_GAPS = CHUNK_MAX_ROWS + 2 };

typedef enum WayKind {
    WAY_FOOT, /* on a floor at `apex`, or so lately off it that it may still jump */
    WAY_ARC,  /* upright on the way up from a plain jump, which cannot bend to miss anything */
    WAY_LEAP, /* thrown or carried: anywhere under `apex` */
    WAY_FALL, /* anywhere under a fall from `apex` */
} WayKind;

typedef struct Way {
    WayKind kind;
    double low, high; /* of the feet, within this strip */
    double apex;
    double age;   /* since it began to fall; below 0 until then */
    double slack; /* of an arc: how much lower it may have begun */
    bool dashed;
    bool upright; /* of a fall: it can crouch only by diving */
    int gliding;  /* above 0 in an updraft, where `apex` allows for the speed that it gives */
} Way;

typedef struct Ways {
    Way items[MAX_WAYS];
    int count;
    bool unbounded;   /* something could take the hero anywhere */
    int64_t compared; /* a measure of the work done */
} Ways;

/* Heights at which the feet can be, from the bottom up. */
typedef struct Gaps {
    double lows[MAX_GAPS], highs[MAX_GAPS];
    int count;
} Gaps;

typedef struct Strip {
    const Tuning *tuning;
    const Chunk *chunk;
    double left, width;
    double gravity, rise_speed;     /* of a plain jump */
    double dash_ticks, dash_factor; /* 0 and 1 where the chunk needs no dash */
    double slowest, fastest;        /* the run, as shares of plain running, but for a dash */
    double stride;                  /* the furthest that a tick takes the hero */
    bool plain;                     /* a jump from here is an arc */
    bool sloped;                    /* the hero may be sunk into a hillside, so nothing is in its way */
    Gaps standing, crouched;
} Strip;

/* Whether the chunk has anything that is ridden in this way. */
bool strip_offers(const Strip *strip, Ride ride);

void strip_find_gaps(Strip *strip);

/* Unless one that is there already can do all that it can. */
void ways_add(Ways *ways, Way way);

/* Adds what becomes of a way of the strip before. */
void way_advance(const Strip *strip, Way way, Ways *out);

/* Adds the jumps and falls that set out from a WAY_FOOT. */
void way_take_off(const Strip *strip, Way foot, Ways *out);

#endif
