/* The game's sounds, and which of them an event makes, at what pitch and how loud. */
#ifndef SCURRY_SOUNDS_H
#define SCURRY_SOUNDS_H

#include "scurry/audio.h"

/* Rising pitches, for a sound that counts something. The top one holds for all higher rungs. */
typedef enum Ladder { LADDER_NONE, LADDER_LONG, LADDER_OCTAVE, LADDER_TRIAD, LADDER_COMBO } Ladder;

typedef struct SoundStyle {
    const char *name; /* of the file sound/NAME.ogg; NULL for silence */
    double gap_s;     /* it does not begin again sooner than this */
    double wobble;    /* semitones by which each playing may differ, so that a frequent one does not tire */
    Ladder ladder;
} SoundStyle;

/* An index is a Sound, or past those, the sound of an event or of an item. */
enum { SOUND_STYLE_COUNT = SOUND_COUNT + EVENT_KIND_COUNT + ITEM_KIND_COUNT };
const SoundStyle *sound_style(int index);

typedef struct SoundRequest {
    const SoundStyle *style;
    int rung;
    double gain; /* 1 is as recorded */
    double pan;  /* -1 is left, 1 right */
    double bend; /* semitones on top of its rung */
} SoundRequest;

/* For what is that far to the right of the hero. */
double sound_pan(double ahead_px);

SoundRequest sound_of_event(const Event *event, double hero_x);
int sound_semitones(SoundRequest request);

#endif
