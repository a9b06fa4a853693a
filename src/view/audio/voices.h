/* The effects, and the voices that sound them. An effect is kept as its file until it is decoded, and in mono
 * after that. */
#ifndef SCURRY_VOICES_H
#define SCURRY_VOICES_H

#include <SDL.h>

#include "ogg.h"
#include "sounds.h"

enum { VOICE_COUNT = 32 };

/* One playing of an effect, at its own pitch and place. */
typedef struct Voice {
    const struct SoundFile *sound; /* NULL while it is silent */
    int played;                    /* frames of the mix */
    double step;                   /* samples of the effect to one of those */
    float left, right;
} Voice;

typedef struct SoundFile {
    const char *name;
    char *path;
    bool read; /* into `file`, if it was sound */
    Buffer file;
    OggDecoder *decoder; /* while `decoded` is filled */
    Buffer decoded;
    int16_t *samples;
    int length;
    double free_at_s; /* when it may begin again */
    Voice owed;       /* a playing that waits for the samples, if it has a sound */
} SoundFile;

/* Starts as {0}. */
typedef struct Voices {
    SoundFile sounds[SOUND_STYLE_COUNT];
    SDL_AudioDeviceID device; /* whose lock guards `playing`, or 0 */
    Voice playing[VOICE_COUNT];
    bool patient; /* an effect that is not decoded yet sounds when voices_work() has done that, and not at once */
} Voices;

/* Finds the files, in place of those that it had. Needs no device. */
void voices_list(Voices *voices, const Res *res, Diag *diag);

/* Reads and inspects them all. */
void voices_read(Voices *voices, Diag *diag);

/* Does a share of reading and decoding them all. False if that is done. */
bool voices_work(Voices *voices, Diag *diag);
SoundFile *voices_owed(Voices *voices); /* one that waits to sound, which the next share goes to; or NULL */
void voices_free(Voices *voices);

/* NULL for a NULL name, or if there is no folder of sounds. */
SoundFile *voices_find(Voices *voices, const char *name);

/* False if the effect has no usable file. With every voice busy, the oldest gives way. */
bool voices_play(Voices *voices, SoundFile *sound, SoundRequest request, double semitones, Diag *diag);

/* Adds what is playing to the mix, on the device's thread. */
void voices_mix(Voices *voices, float *out, int frames);

#endif
