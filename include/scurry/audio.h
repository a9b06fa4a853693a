/* Sound: effects from res/sound, and a loop for each biome from res/sound/music. It reads the state and the events and
 * changes neither. Every function takes a NULL Audio, which is a game with no sound device, and then does nothing. */
#ifndef SCURRY_AUDIO_H
#define SCURRY_AUDIO_H

#include "scurry/res.h"
#include "scurry/sim.h"

/* Those that are played by name. Events and items bring their own. */
typedef enum Sound {
    SOUND_NONE,
    SOUND_STEP,
    SOUND_PIT,
    SOUND_WARN_JUMP,
    SOUND_WARN_CROUCH,
    SOUND_MENU_MOVE,
    SOUND_MENU_ACCEPT,
    SOUND_MENU_BACK,
    SOUND_MISSION,
    SOUND_BEST,
    SOUND_STAR,
    SOUND_SLIDE,
    SOUND_CREAK,
    SOUND_WIND,
    SOUND_RATCHET,
    SOUND_RUMBLE,
    SOUND_SKID,
    SOUND_CATCH,
    SOUND_RELEASE,
    SOUND_GUST,
    SOUND_LIFT,
    SOUND_CRACK,
    SOUND_MULTIPLIER_LOST,
    SOUND_COUNT
} Sound;

typedef enum MusicLevel { MUSIC_FULL, MUSIC_DUCKED, MUSIC_OFF } MusicLevel;

typedef struct AudioFrame {
    double elapsed_s; /* real time */
    int music_percent, effects_percent;
    const char *biome; /* names the loop; NULL for none */
    MusicLevel music;
    bool all_fetched; /* so a loop that is not there is missing, and gets a warning */
    int multiplier;   /* picks the layers over the loop */
} AudioFrame;

typedef struct Audio Audio;

/* Reports every file that is missing or damaged. Needs no device. */
void audio_check(const Res *res, Diag *diag);

/* NULL, with a warning, if there is no device. A file that cannot be used is reported and stays silent. There can be
 * one Audio at a time, and the strings of `res` must outlive it. */
Audio *audio_open(const Res *res, Diag *diag);
void audio_close(Audio *audio);

/* Reads the files again, from `res`. Music whose file is unchanged plays on. The device stays open: a browser would go
 * on calling one that was closed. */
void audio_reload(Audio *audio, const Res *res, Diag *diag);

/* Writes a line there for each effect and each loop that begins. */
void audio_log_to(Audio *audio, FILE *log);

/* Once a frame, drawn or not. A loop whose file is not there is looked for again every second. */
void audio_update(Audio *audio, const AudioFrame *frame, Diag *diag);

/* Decodes a share of the effects before they are played. False if there are none to decode. */
bool audio_work(Audio *audio);
bool audio_is_behind(Audio *audio); /* whether one has been played that waits for this */

/* `rung` is how far up its ladder of pitches an effect sounds, from 0; most have only the one. */
void audio_play(Audio *audio, Sound sound, int rung);

/* The effects of a frame's events, each heard from its side of the hero. */
void audio_play_events(Audio *audio, const SimState *state, const EventList *events);

/* Once a frame: keeps up the sounds that last, of a slide, a swing, the wind, lifts and boulders. They die away by
 * themselves when the run stands still. */
void audio_sustain(Audio *audio, const Content *content, const SimState *state);

/* Sounds once for each hazard on the hero's way, about 0.6 s before it: one sound to jump and another to crouch. */
void audio_warn(Audio *audio, const Content *content, const SimState *state);

#endif
