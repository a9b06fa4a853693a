/* The effects, and the voices that sound them. An effect is kept as its file until it is first played, and in mono
 * after that. */
#ifndef SCURRY_VOICES_H
#define SCURRY_VOICES_H

#include <SDL.h>

#include "sounds.h"

enum { VOICE_COUNT = 32 };

typedef struct SoundFile {
    const char *name;
    char *path;
    bool read; /* into `file`, if it was sound */
    Buffer file;
    int16_t *samples;
    int length;
    double free_at_s; /* when it may begin again */
} SoundFile;

/* One playing of an effect, at its own pitch and place. */
typedef struct Voice {
    const SoundFile *sound; /* NULL while it is silent */
    int played;             /* frames of the mix */
    double step;            /* samples of the effect to one of those */
    float left, right;
} Voice;

/* Starts as {0}. */
typedef struct Voices {
    SoundFile sounds[SOUND_STYLE_COUNT];
    SDL_AudioDeviceID device; /* whose lock guards `playing`, or 0 */
    Voice playing[VOICE_COUNT];
} Voices;

/* Finds the files, in place of those that it had. Needs no device. */
void voices_list(Voices *voices, const Res *res, Diag *diag);

/* Reads and inspects up to `most` of those that have not been. One that is played is read at once. */
void voices_read(Voices *voices, int most, Diag *diag);
void voices_free(Voices *voices);

/* NULL for a NULL name, or if there is no folder of sounds. */
SoundFile *voices_find(Voices *voices, const char *name);

/* False if the effect has no usable file. With every voice busy, the oldest gives way. */
bool voices_play(Voices *voices, SoundFile *sound, SoundRequest request, double semitones, Diag *diag);

/* Adds what is playing to the mix, on the device's thread. */
void voices_mix(Voices *voices, float *out, int frames);

#endif
