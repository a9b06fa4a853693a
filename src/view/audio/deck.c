#include "deck.h"

#include <math.h>

#include "limiter.h"

/* Two tunes are in two keys, so they overlap only briefly, and the new one's downbeat is heard. */
#define ENTER_S 0.15F
#define LEAVE_S 0.8F
#define GAIN_S 0.1F /* for all of the range: it smooths the steps between frames */

static float towards(float value, float goal, int frames, float whole_s)
{
    float most = (float)frames / AUDIO_RATE_HZ / whole_s;
    return fminf(fmaxf(goal, value - most), value + most);
}

/* The share and the gain go from the first of each pair to the second. Shares are of power. */
static void add(const Deck *deck, Tune *tune, const float shares[2], const float gains[2], float *out, int frames)
{
    float played[STEM_MOST_FRAMES * AUDIO_CHANNELS] = {0};
    if (!tune || shares[0] + shares[1] <= 0)
        return;
    tune_play(tune, deck->multiplier, played, frames);
    float from = gains[0] * sinf(shares[0] * (float)M_PI_2), to = gains[1] * sinf(shares[1] * (float)M_PI_2);
    for (int i = 0; i < frames; i++)
        for (int side = 0; side < AUDIO_CHANNELS; side++)
            out[AUDIO_CHANNELS * i + side] +=
                played[AUDIO_CHANNELS * i + side] * (from + (to - from) * (float)i / (float)frames);
}

/* Gives how many of the frames can be played before anything changes. */
static int change_tunes(Deck *deck, int frames)
{
    if (!deck->next || deck->leaving) {
        deck->wait_frames = 0;
        return frames;
    }
    if (!deck->wait_frames)
        deck->wait_frames = 1 + (deck->playing ? tune_until_bar(deck->playing) : 0);
    if (deck->wait_frames > 1) {
        frames = SDL_min(frames, deck->wait_frames - 1);
        deck->wait_frames -= frames;
        return frames;
    }
    deck->wait_frames = 0;
    deck->leaving = deck->playing;
    deck->leaving_share = deck->playing_share;
    deck->playing = deck->next;
    deck->playing_share = 0;
    deck->next = NULL;
    return frames;
}

void deck_mix(Deck *deck, float *out, int wanted)
{
    SDL_LockMutex(deck->lock);
    for (int left = wanted; left > 0 && deck->gain + deck->wanted_gain > 0;) {
        int frames = change_tunes(deck, SDL_min(left, STEM_MOST_FRAMES));
        float gains[] = {deck->gain, towards(deck->gain, deck->wanted_gain, frames, GAIN_S)};
        float playing[] = {deck->playing_share, towards(deck->playing_share, 1, frames, ENTER_S)};
        float leaving[] = {deck->leaving_share, towards(deck->leaving_share, 0, frames, LEAVE_S)};
        add(deck, deck->playing, playing, gains, out, frames);
        add(deck, deck->leaving, leaving, gains, out, frames);
        deck->gain = gains[1];
        deck->playing_share = playing[1];
        deck->leaving_share = leaving[1];
        out += (ptrdiff_t)frames * AUDIO_CHANNELS;
        left -= frames;
    }
    SDL_UnlockMutex(deck->lock);
}
