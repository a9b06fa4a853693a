/* Which effect an event makes, at what pitch and how loud. */
#ifndef SCURRY_CUE_H
#define SCURRY_CUE_H

#include "scurry/audio.h"

typedef struct Cue {
    Sound sound;
    int rung;
    double gain; /* 1 is as recorded */
    double pan;  /* -1 is left, 1 right */
} Cue;

typedef struct Ladder {
    int count;
    int semitones[12]; /* the last holds for all higher rungs */
} Ladder;

typedef struct SoundStyle {
    const char *name;
    double gap_s;  /* it does not begin again sooner than this */
    double wobble; /* semitones by which each playing may differ, so that a frequent one does not tire */
    const Ladder *ladder;
} SoundStyle;

extern const SoundStyle sound_styles[SOUND_COUNT];

Cue cue_of_event(const Event *event, double hero_x);
int cue_semitones(Cue cue);

#endif
