#include "voices.h"

#include <math.h>
#include <stdlib.h>

#include "limiter.h"
#include "ogg.h"
#include "scurry/file.h"

enum { FRAME_BYTES = AUDIO_CHANNELS * sizeof(float) };

static void forget_effects(Voices *voices)
{
    for (Effect *effect = voices->effects; effect < voices->effects + SOUND_COUNT; effect++) {
        free(effect->path);
        buffer_free(&effect->file);
        free(effect->samples);
        *effect = (Effect){0};
    }
}

void voices_load(Voices *voices, const Res *res, Diag *diag)
{
    forget_effects(voices);
    char *folder = res_asset(&(Res){res->folder, res->built_in}, "sound");
    bool there = file_is_folder(folder);
    if (!there)
        diag_warning(diag, WHOLE_FILE(folder), "there is no such folder, so the game is silent");
    for (Sound sound = SOUND_NONE + 1; there && sound < SOUND_COUNT; sound++) {
        Effect *effect = &voices->effects[sound];
        effect->path = res_asset(res, "sound/%s.ogg", sound_name(sound));
        ogg_read(effect->path, effect_limits, &effect->file, diag);
    }
    free(folder);
}

static void silence(Voices *voices, int channel)
{
    if (!voices->playing[channel].abuf)
        return;
    Mix_HaltChannel(channel);
    free(voices->playing[channel].abuf);
    voices->playing[channel] = (Mix_Chunk){0};
}

void voices_free(Voices *voices)
{
    for (int channel = 0; channel < VOICE_COUNT; channel++)
        silence(voices, channel);
    forget_effects(voices);
}

void voices_sweep(Voices *voices)
{
    for (int channel = 0; channel < VOICE_COUNT; channel++)
        if (voices->playing[channel].abuf && !Mix_Playing(channel))
            silence(voices, channel);
}

static void decode(Effect *effect, Diag *diag)
{
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(effect->file.data, (int)effect->file.size), 1);
    buffer_free(&effect->file);
    if (!chunk) {
        diag_error(diag, WHOLE_FILE(effect->path), "the sound cannot be decoded: %s", Mix_GetError());
        return;
    }
    const float *frame = (const void *)chunk->abuf;
    effect->length = (int)(chunk->alen / FRAME_BYTES);
    effect->samples = mem_alloc((size_t)effect->length + 1, sizeof *effect->samples);
    for (int i = 0; i < effect->length; i++, frame += AUDIO_CHANNELS) {
        float middle = (frame[0] + frame[1]) / 2;
        effect->samples[i] = (int16_t)(SDL_clamp(middle, -1, 1) * INT16_MAX);
    }
    Mix_FreeChunk(chunk);
}

/* Between samples, by a Catmull-Rom curve. */
static float sample_at(const Effect *effect, double position)
{
    int whole = (int)position;
    float t = (float)(position - whole), p[4];
    for (int i = 0; i < 4; i++)
        p[i] = whole + i >= 1 && whole + i <= effect->length ? (float)effect->samples[whole + i - 1] : 0;
    float cubic = 3 * (p[1] - p[2]) + p[3] - p[0], square = 2 * p[0] - 5 * p[1] + 4 * p[2] - p[3];
    return (p[1] + t / 2 * (p[2] - p[0] + t * (square + t * cubic))) / INT16_MAX;
}

static Mix_Chunk render(const Effect *effect, Cue cue, double semitones)
{
    double step = exp2(semitones / 12);
    size_t frames = (size_t)(effect->length / step) + 1;
    float left = (float)(cue.gain * fmin(1 - cue.pan, 1)), right = (float)(cue.gain * fmin(1 + cue.pan, 1));
    float *out = mem_alloc(frames, FRAME_BYTES);
    for (size_t i = 0; i < frames; i++) {
        float sample = sample_at(effect, (double)i * step);
        out[AUDIO_CHANNELS * i] = sample * left;
        out[AUDIO_CHANNELS * i + 1] = sample * right;
    }
    return (Mix_Chunk){.abuf = (Uint8 *)out, .alen = (Uint32)(frames * FRAME_BYTES), .volume = MIX_MAX_VOLUME};
}

bool voices_play(Voices *voices, Cue cue, double semitones, Diag *diag)
{
    Effect *effect = &voices->effects[cue.sound];
    if (effect->file.size)
        decode(effect, diag);
    if (!effect->samples)
        return false;
    int channel = Mix_GroupAvailable(-1);
    if (channel < 0)
        channel = Mix_GroupOldest(-1);
    if (channel < 0) /* all of them ended between the two questions */
        channel = 0;
    silence(voices, channel);
    voices->playing[channel] = render(effect, cue, semitones);
    return Mix_PlayChannel(channel, &voices->playing[channel], 0) >= 0;
}
