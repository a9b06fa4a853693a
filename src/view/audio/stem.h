/* One file of a tune, decoded round and round as it plays. */
#ifndef SCURRY_STEM_H
#define SCURRY_STEM_H

#include <stdint.h>

#include "ogg.h"

enum { STEM_MOST_FRAMES = 256 };

/* Positions are frames of the file's own rate, from its first downbeat. */
typedef struct Stem {
    Buffer file;
    OggVorbis_File sound;
    int rate_hz;
    int64_t length;
    int64_t downbeat; /* where in the file that is */
    int64_t next;     /* the position that the decoder has reached */
} Stem;

/* NULL with a diagnostic if the file cannot be used. */
Stem *stem_open(const char *path, Diag *diag);
void stem_free(Stem *stem);

/* The text of one of its Vorbis comments, or "". */
const char *stem_tag(Stem *stem, const char *name);

/* A gain that moves in a straight line. */
typedef struct Ramp {
    float gain, step; /* the step is per frame */
} Ramp;

/* Adds at most STEM_MOST_FRAMES from `position` on to `out`, in stereo. */
void stem_add(Stem *stem, int64_t position, float *out, int frames, Ramp ramp);

#endif
