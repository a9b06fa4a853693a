/* The effects, and the mixer's channels that they sound on. An effect is kept as its file until it is first played and
 * in mono after that; each playing is a copy at its own pitch and place, which lasts only while it sounds. */
#ifndef SCURRY_VOICES_H
#define SCURRY_VOICES_H

#include <SDL_mixer.h>

#include "sounds.h"

enum { VOICE_COUNT = 32 };

typedef struct SoundFile {
    const char *name;
    char *path;
    Buffer file;
    int16_t *samples;
    int length;
    double free_at_s; /* when it may begin again */
} SoundFile;

/* Starts as {0}. */
typedef struct Voices {
    SoundFile sounds[SOUND_STYLE_COUNT];
    Mix_Chunk playing[VOICE_COUNT];
} Voices;

/* Reads and inspects every file, in place of those that it had. Needs no device. */
void voices_load(Voices *voices, const Res *res, Diag *diag);
void voices_free(Voices *voices);

/* NULL for a NULL name, or if there is no folder of sounds. */
SoundFile *voices_find(Voices *voices, const char *name);

/* False if the effect has no usable file. With every channel busy, the oldest gives way. */
bool voices_play(Voices *voices, SoundFile *sound, SoundRequest request, double semitones, Diag *diag);

/* Frees the copies that have ended. */
void voices_sweep(Voices *voices);

#endif
