#include "voices.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "limiter.h"
#include "ogg.h"
#include "scurry/file.h"

enum { FRAME_BYTES = AUDIO_CHANNELS * sizeof(float) };

static void forget_sounds(Voices *voices)
{
    for (SoundFile *sound = voices->sounds; sound < voices->sounds + SOUND_STYLE_COUNT; sound++) {
        free(sound->path);
        buffer_free(&sound->file);
        free(sound->samples);
        *sound = (SoundFile){0};
    }
}

SoundFile *voices_find(Voices *voices, const char *name)
{
    for (int i = 0; name && i < SOUND_STYLE_COUNT; i++)
        if (voices->sounds[i].name && strcmp(voices->sounds[i].name, name) == 0)
            return &voices->sounds[i];
    return NULL;
}

void voices_load(Voices *voices, const Res *res, Diag *diag)
{
    forget_sounds(voices);
    Res quiet = res_quiet(res);
    char *folder = res_asset(&quiet, "sound");
    bool there = file_is_folder(folder);
    if (!there)
        diag_warning(diag, WHOLE_FILE(folder), "there is no such folder, so the game is silent");
    for (int i = 0; there && i < SOUND_STYLE_COUNT; i++) {
        const char *name = sound_style(i)->name;
        if (!name || voices_find(voices, name))
            continue;
        SoundFile *sound = &voices->sounds[i];
        *sound = (SoundFile){name, res_asset(res, "sound/%s.ogg", name)};
        ogg_read(sound->path, effect_limits, &sound->file, diag);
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
    forget_sounds(voices);
}

void voices_sweep(Voices *voices)
{
    for (int channel = 0; channel < VOICE_COUNT; channel++)
        if (voices->playing[channel].abuf && !Mix_Playing(channel))
            silence(voices, channel);
}

static void decode(SoundFile *sound, Diag *diag)
{
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(sound->file.data, (int)sound->file.size), 1);
    buffer_free(&sound->file);
    if (!chunk) {
        diag_error(diag, WHOLE_FILE(sound->path), "the sound cannot be decoded: %s", Mix_GetError());
        return;
    }
    const float *frame = (const void *)chunk->abuf;
    sound->length = (int)(chunk->alen / FRAME_BYTES);
    sound->samples = mem_alloc((size_t)sound->length + 1, sizeof *sound->samples);
    for (int i = 0; i < sound->length; i++, frame += AUDIO_CHANNELS) {
        float middle = (frame[0] + frame[1]) / 2;
        sound->samples[i] = (int16_t)(SDL_clamp(middle, -1, 1) * INT16_MAX);
    }
    Mix_FreeChunk(chunk);
}

/* Between samples, by a Catmull-Rom curve. */
static float sample_at(const SoundFile *sound, double position)
{
    int whole = (int)position;
    float t = (float)(position - whole), p[4];
    for (int i = 0; i < 4; i++)
        p[i] = whole + i >= 1 && whole + i <= sound->length ? (float)sound->samples[whole + i - 1] : 0;
    float cubic = 3 * (p[1] - p[2]) + p[3] - p[0], square = 2 * p[0] - 5 * p[1] + 4 * p[2] - p[3];
    return (p[1] + t / 2 * (p[2] - p[0] + t * (square + t * cubic))) / INT16_MAX;
}

static Mix_Chunk render(const SoundFile *sound, SoundRequest request, double semitones)
{
    double step = exp2(semitones / 12);
    size_t frames = (size_t)(sound->length / step) + 1;
    float left = (float)(request.gain * fmin(1 - request.pan, 1)),
          right = (float)(request.gain * fmin(1 + request.pan, 1));
    float *out = mem_alloc(frames, FRAME_BYTES);
    for (size_t i = 0; i < frames; i++) {
        float sample = sample_at(sound, (double)i * step);
        out[AUDIO_CHANNELS * i] = sample * left;
        out[AUDIO_CHANNELS * i + 1] = sample * right;
    }
    return (Mix_Chunk){.abuf = (Uint8 *)out, .alen = (Uint32)(frames * FRAME_BYTES), .volume = MIX_MAX_VOLUME};
}

bool voices_play(Voices *voices, SoundFile *sound, SoundRequest request, double semitones, Diag *diag)
{
    if (sound->file.size)
        decode(sound, diag);
    if (!sound->samples)
        return false;
    int channel = Mix_GroupAvailable(-1);
    if (channel < 0)
        channel = Mix_GroupOldest(-1);
    if (channel < 0) /* all of them ended between the two questions */
        channel = 0;
    silence(voices, channel);
    voices->playing[channel] = render(sound, request, semitones);
    return Mix_PlayChannel(channel, &voices->playing[channel], 0) >= 0;
}
