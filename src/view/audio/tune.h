/* A biome's music: its loop, and the layers that the multiplier lays over it. All are read at one position, so they
 * cannot drift apart. */
#ifndef SCURRY_TUNE_H
#define SCURRY_TUNE_H

#include <SDL.h>

#include "stem.h"

enum { TUNE_MAX_LAYERS = 7 };

typedef struct Layer {
    int multiplier; /* from which it plays */
    bool sought;    /* its file was read or refused, or is known never to come */
    Stem *stem;
    bool on;
    float gain;
} Layer;

typedef struct Tune {
    char *path;
    Stem *loop;
    Layer layers[TUNE_MAX_LAYERS];
    int layer_count;
    int64_t beats; /* in the loop; 0 if it does not say */
    int beats_per_bar;
    int64_t position;
    SDL_AudioStream *stream; /* from its rate to the mix's */
} Tune;

/* With none of its layers read yet. NULL with a diagnostic if the file cannot be used. */
Tune *tune_open(const char *path, Diag *diag);
void tune_free(Tune *tune);

/* For the caller to free. A layer lies beside its loop, so an author's own loop never gets the built-in layers. */
char *tune_layer_path(const Tune *tune, const Layer *layer);

/* The stem for a layer. NULL with a diagnostic if it is missing or damaged, or does not fit the loop. */
Stem *tune_read_layer(const Tune *tune, const Layer *layer, Diag *diag);

/* Frames of the mix until the next bar line; 0 for a tune that has none. */
int tune_until_bar(const Tune *tune);

/* Goes to the start of the phrase that holds `position`. */
void tune_resume(Tune *tune, int64_t position);

/* Fills `out` with at most STEM_MOST_FRAMES of the mix. Layers come and go from the next beat. */
void tune_play(Tune *tune, int multiplier, float *out, int frames);

#endif
