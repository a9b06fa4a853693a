/* The loop of the biome on show, which fades out before the next begins. It is decoded as it plays, so a change costs
 * the reading of one small file. */
#ifndef SCURRY_MUSIC_H
#define SCURRY_MUSIC_H

#include <SDL_mixer.h>

#include "scurry/audio.h"

/* Starts as {0}. */
typedef struct Music {
    char *biome; /* whose loop is playing, is awaited, or was refused */
    char *path;
    Buffer file;
    Mix_Music *track;
    bool refused, missed;
    double look_in_s;
    double level; /* 0 to 1, before the player's volume */
    int volume;
} Music;

void music_check(const Res *res, Diag *diag);

/* True if a loop began. */
bool music_update(Music *music, const Res *res, const AudioFrame *frame, Diag *diag);
void music_reload(Music *music);
void music_free(Music *music);

/* The gain for a setting. Halfway along the slider sounds about half as loud. */
static inline double gain_of_percent(int percent)
{
    return SDL_pow(percent / 100.0, 1.6);
}

#endif
