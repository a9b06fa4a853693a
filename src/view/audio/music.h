/* Which tune plays: that of the biome on show, from where it was last left. Tunes are decoded as they play, and no
 * update reads more than one file. */
#ifndef SCURRY_MUSIC_H
#define SCURRY_MUSIC_H

#include <SDL.h>

#include "deck.h"
#include "scurry/audio.h"

typedef struct Bookmark {
    uint64_t path; /* a hash of it */
    int64_t position;
} Bookmark;

typedef struct Music {
    Deck deck;
    char *biome; /* whose tune is on the deck, is awaited, or was refused */
    char *path;
    Tune *tune; /* that one, if it is on the deck */
    bool refused, missed;
    double look_in_s;
    double level; /* 0 to 1, before the player's volume */
    Bookmark *bookmarks;
    int bookmark_count;
} Music;

void music_check(const Res *res, Diag *diag);

/* It starts as {0}. */
void music_open(Music *music);
void music_close(Music *music);

/* True if a tune was put on. */
bool music_update(Music *music, const Res *res, const AudioFrame *frame, Diag *diag);
void music_reload(Music *music, const Res *res);

/* The gain for a setting. Halfway along the slider sounds about half as loud. */
static inline double gain_of_percent(int percent)
{
    return SDL_pow(percent / 100.0, 1.6);
}

#endif
