/* The end of the mix: a look-ahead limiter. It turns everything down just before a peak, so nothing ever clips. */
#ifndef SCURRY_LIMITER_H
#define SCURRY_LIMITER_H

enum { AUDIO_RATE_HZ = 32000, AUDIO_CHANNELS = 2, LIMITER_DELAY_FRAMES = 64 };

#define LIMITER_CEILING 0.84F /* -1.5 dB, which leaves room for a device that resamples */

/* Starts as {0}. A cut is 1 minus the gain. */
typedef struct Limiter {
    float delayed[LIMITER_DELAY_FRAMES][AUDIO_CHANNELS];
    float cut, wanted_cut, slope;
    int at, hold_frames;
} Limiter;

/* In place, on interleaved frames. What stays under the ceiling is only delayed. */
void limiter_process(Limiter *limiter, float *samples, int frames);

#endif
