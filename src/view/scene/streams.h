/* The particles that show what goes on for a while: speed, a slide, a rush, a rolling boulder. They follow from the
 * state alone, and come at the same rate whatever the length of a frame. */
#ifndef SCURRY_STREAMS_H
#define SCURRY_STREAMS_H

#include "particles.h"

typedef struct Streams {
    Particles *particles;
    Rng *rng;
    const SceneFrame *frame;
    Box bounds; /* of the view */
    Colour stage_colour;
    double time_s, elapsed_s; /* at the end of the frame, and its length */
} Streams;

void streams_spray(const Streams *streams);

#endif
