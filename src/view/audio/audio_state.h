/* What an Audio is. */
#ifndef SCURRY_AUDIO_STATE_H
#define SCURRY_AUDIO_STATE_H

#include "limiter.h"
#include "music.h"
#include "voices.h"

struct Audio {
    Res res;
    FILE *log;
    Voices voices;
    Music music;
    Limiter limiter; /* the device's thread alone touches it */
    Diag unreported; /* until the next update */
    Rng rng;
    double time_s;
    double gain;
    int sustained_tick;
    double warned_x, hero_x; /* of the last hazard that was warned of, and at the last look for one */
};

#endif
