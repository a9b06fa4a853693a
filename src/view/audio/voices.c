#include "voices.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "limiter.h"
#include "ogg.h"
#include "scurry/file.h"

void voices_free(Voices *voices)
{
    SDL_LockAudioDevice(voices->device);
    memset(voices->playing, 0, sizeof voices->playing);
    SDL_UnlockAudioDevice(voices->device);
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

void voices_list(Voices *voices, const Res *res, Diag *diag)
{
    voices_free(voices);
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
    }
    free(folder);
}

static bool read_once(SoundFile *sound, Diag *diag)
{
    if (!sound->path || sound->read)
        return false;
    sound->read = true;
    ogg_read(sound->path, effect_limits, &sound->file, diag);
    return true;
}

void voices_read(Voices *voices, int most, Diag *diag)
{
    for (int i = 0; i < SOUND_STYLE_COUNT && most; i++)
        most -= read_once(&voices->sounds[i], diag);
}

static void decode(SoundFile *sound, Diag *diag)
{
    Buffer decoded = {0};
    if (ogg_decode(sound->path, &sound->file, 1, &decoded, diag)) {
        const float *samples = (const void *)decoded.data;
        sound->length = (int)(decoded.size / sizeof *samples);
        sound->samples = mem_alloc((size_t)sound->length + 1, sizeof *sound->samples);
        for (int i = 0; i < sound->length; i++)
            sound->samples[i] = (int16_t)(SDL_clamp(samples[i], -1, 1) * INT16_MAX);
    }
    buffer_free(&decoded);
    buffer_free(&sound->file);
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

void voices_mix(Voices *voices, float *out, int frames)
{
    for (Voice *voice = voices->playing; voice < voices->playing + VOICE_COUNT; voice++)
        for (ptrdiff_t i = 0; voice->sound && i < frames; i++) {
            float sample = sample_at(voice->sound, voice->played++ * voice->step);
            out[AUDIO_CHANNELS * i] += sample * voice->left;
            out[AUDIO_CHANNELS * i + 1] += sample * voice->right;
            if (voice->played * voice->step > voice->sound->length)
                voice->sound = NULL;
        }
}

bool voices_play(Voices *voices, SoundFile *sound, SoundRequest request, double semitones, Diag *diag)
{
    read_once(sound, diag);
    if (sound->file.size)
        decode(sound, diag);
    if (!sound->samples)
        return false;
    SDL_LockAudioDevice(voices->device);
    Voice *chosen = voices->playing;
    for (Voice *voice = chosen + 1; chosen->sound && voice < voices->playing + VOICE_COUNT; voice++)
        chosen = !voice->sound || voice->played > chosen->played ? voice : chosen;
    *chosen = (Voice){sound, 0, exp2(semitones / 12), (float)(request.gain * fmin(1 - request.pan, 1)),
                      (float)(request.gain * fmin(1 + request.pan, 1))};
    SDL_UnlockAudioDevice(voices->device);
    return true;
}
