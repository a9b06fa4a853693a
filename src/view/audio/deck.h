/* Where tunes are played, on the device's thread: the volume, and the crossfade from one to the next on a bar line. */
#ifndef SCURRY_DECK_H
#define SCURRY_DECK_H

#include "tune.h"

/* Starts as {0}. Whoever touches it, or a tune that is on it, holds `lock`. It frees no tune. */
typedef struct Deck {
    SDL_mutex *lock;
    Tune *playing;
    Tune *next;      /* takes over at a bar line */
    Tune *leaving;   /* is over once its share is 0 */
    int wait_frames; /* one more than there are until that line; 0 before they are counted */
    float playing_share, leaving_share;
    float gain, wanted_gain; /* at 0, the tunes stand still */
    int multiplier;
} Deck;

/* Adds `wanted` frames of what is playing to the mix. */
void deck_mix(Deck *deck, float *out, int wanted);

#endif
