#include "limiter.h"

#include <math.h>

enum { HOLD_FRAMES = AUDIO_RATE_HZ / 50 };

static const float release = 1 / (0.12F * AUDIO_RATE_HZ);
static const float no_cut = 1e-5F; /* a release ends here, well short of the slow denormal numbers */

/* The slope is steep enough to reach the wanted cut by the time that the peak leaves the delay. */
static void hear(Limiter *limiter, float peak)
{
    if (peak > LIMITER_CEILING) {
        limiter->wanted_cut = fmaxf(limiter->wanted_cut, 1 - LIMITER_CEILING / peak);
        limiter->slope = fmaxf(limiter->slope, (limiter->wanted_cut - limiter->cut) / LIMITER_DELAY_FRAMES);
        limiter->hold_frames = HOLD_FRAMES;
    } else if (limiter->hold_frames > 0 && --limiter->hold_frames == 0) {
        limiter->wanted_cut = limiter->slope = 0;
    }
    if (limiter->cut < limiter->wanted_cut)
        limiter->cut = fminf(limiter->cut + limiter->slope, limiter->wanted_cut);
    else if (limiter->cut > limiter->wanted_cut + no_cut)
        limiter->cut += (limiter->wanted_cut - limiter->cut) * release;
    else
        limiter->cut = limiter->wanted_cut;
}

void limiter_process(Limiter *limiter, float *samples, int frames)
{
    for (; frames > 0; frames--, samples += AUDIO_CHANNELS) {
        float left = fabsf(samples[0]), right = fabsf(samples[1]);
        hear(limiter, left > right ? left : right);
        float *oldest = limiter->delayed[limiter->at];
        for (int side = 0; side < AUDIO_CHANNELS; side++) {
            float out = oldest[side] * (1 - limiter->cut);
            oldest[side] = samples[side];
            samples[side] = out;
        }
        limiter->at = (limiter->at + 1) % LIMITER_DELAY_FRAMES;
    }
}
