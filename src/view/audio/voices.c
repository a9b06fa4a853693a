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
        ogg_decoder_free(sound->decoder);
        buffer_free(&sound->decoded);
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

void voices_read(Voices *voices, Diag *diag)
{
    for (int i = 0; i < SOUND_STYLE_COUNT; i++)
        read_once(&voices->sounds[i], diag);
}

static void keep_samples(SoundFile *sound)
{
    const float *samples = (const void *)sound->decoded.data;
    sound->length = (int)(sound->decoded.size / sizeof *samples);
    sound->samples = sound->length ? mem_alloc((size_t)sound->length + 1, sizeof *sound->samples) : NULL;
    for (int i = 0; i < sound->length; i++)
        sound->samples[i] = (int16_t)(SDL_clamp(samples[i], -1, 1) * INT16_MAX);
    ogg_decoder_free(sound->decoder);
    sound->decoder = NULL;
    buffer_free(&sound->decoded);
    buffer_free(&sound->file);
}

/* One share. False if it has its samples, or never will. */
static bool prepare(SoundFile *sound, Diag *diag)
{
    if (read_once(sound, diag))
        return true;
    if (!sound->file.size)
        return false;
    bool more = sound->decoder ? ogg_decode_more(sound->decoder, &sound->decoded, diag)
                               : (sound->decoder = ogg_decoder_new(sound->path, &sound->file, 1, diag)) != NULL;
    if (!more)
        keep_samples(sound);
    return true;
}

static void begin(Voices *voices, Voice begun)
{
    SDL_LockAudioDevice(voices->device);
    Voice *chosen = voices->playing;
    for (Voice *voice = chosen + 1; chosen->sound && voice < voices->playing + VOICE_COUNT; voice++)
        chosen = !voice->sound || voice->played > chosen->played ? voice : chosen;
    *chosen = begun;
    SDL_UnlockAudioDevice(voices->device);
}

SoundFile *voices_owed(Voices *voices)
{
    for (int i = 0; i < SOUND_STYLE_COUNT; i++)
        if (voices->sounds[i].owed.sound)
            return &voices->sounds[i];
    return NULL;
}

bool voices_work(Voices *voices, Diag *diag)
{
    SoundFile *sound = voices_owed(voices);
    if (sound) {
        bool worked = prepare(sound, diag);
        if (sound->samples)
            begin(voices, sound->owed);
        if (sound->samples || !worked)
            sound->owed = (Voice){0};
        return true;
    }
    for (int i = 0; i < SOUND_STYLE_COUNT; i++)
        if (prepare(&voices->sounds[i], diag))
            return true;
    return false;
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
    Voice voice = {sound, 0, exp2(semitones / 12), (float)(request.gain * fmin(1 - request.pan, 1)),
                   (float)(request.gain * fmin(1 + request.pan, 1))};
    while (!voices->patient && prepare(sound, diag)) {
    }
    if (sound->samples)
        begin(voices, voice);
    else if (!sound->read || sound->file.size)
        sound->owed = voice;
    return sound->samples || sound->owed.sound;
}
