/* The sound device, and which sounds are let through to it. Music and effects are added up as floats, which cannot
 * overflow, and the limiter brings the sum into range. SDL2_mixer would only do that sum, and the decoders that
 * come with it cost a twelfth of the game's memory and start-up. */
#include <SDL.h>
#include <stdlib.h>

#include "audio_state.h"
#include "scurry/hazard.h"
#include "sustained.h"

/* A browser mixes on the thread that draws, so a buffer there must outlast a slow frame. Its sounds arrive during
 * play, and audio_work() decodes them. A desktop reads them at once, and decodes only those that it plays. */
#ifdef __EMSCRIPTEN__
enum { BUFFER_FRAMES = 2048, PATIENT = true };
#else
enum { BUFFER_FRAMES = 512, PATIENT = false };
#endif

#define WARNING_S 0.6

void audio_check(const Res *res, Diag *diag)
{
    Voices voices = {0};
    voices_list(&voices, res, diag);
    voices_read(&voices, diag);
    voices_free(&voices);
    music_check(res, diag);
}

static void mix(void *context, Uint8 *stream, int bytes)
{
    Audio *audio = context;
    float *out = memset(stream, 0, (size_t)bytes);
    int frames = bytes / (int)(AUDIO_CHANNELS * sizeof *out);
    deck_mix(&audio->music.deck, out, frames);
    voices_mix(&audio->voices, out, frames);
    limiter_process(&audio->limiter, out, frames);
}

static void find_voices(Audio *audio, Diag *diag)
{
    voices_list(&audio->voices, &audio->res, diag);
    if (!audio->voices.patient)
        voices_read(&audio->voices, diag);
}

Audio *audio_open(const Res *res, Diag *diag)
{
    Audio *audio = mem_alloc(1, sizeof *audio);
    SDL_AudioSpec wanted = {AUDIO_RATE_HZ,   AUDIO_F32SYS,     AUDIO_CHANNELS, .samples = BUFFER_FRAMES,
                            .callback = mix, .userdata = audio};
    bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    audio->voices.device = started ? SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0) : 0;
    if (!audio->voices.device) {
        diag_warning(diag, WHOLE_FILE("scurry"), "playing without sound: %s", SDL_GetError());
        if (started)
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        free(audio);
        return NULL;
    }
    audio->res = *res;
    audio->gain = 1;
    audio->voices.patient = PATIENT;
    music_open(&audio->music);
    find_voices(audio, diag);
    SDL_PauseAudioDevice(audio->voices.device, 0);
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio)
        return;
    SDL_CloseAudioDevice(audio->voices.device);
    audio->voices.device = 0;
    music_close(&audio->music);
    voices_free(&audio->voices);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    diag_free(&audio->unreported);
    free(audio);
}

void audio_reload(Audio *audio, const Res *res, Diag *diag)
{
    if (!audio)
        return;
    audio->res = *res;
    find_voices(audio, diag);
    music_reload(&audio->music, &audio->res);
}

void audio_log_to(Audio *audio, FILE *log)
{
    if (audio)
        audio->log = log;
}

void audio_update(Audio *audio, const AudioFrame *frame, Diag *diag)
{
    if (!audio)
        return;
    audio->time_s += frame->elapsed_s;
    audio->gain = gain_of_percent(frame->effects_percent);

    if (music_update(&audio->music, &audio->res, frame, diag) && audio->log)
        fprintf(audio->log, "scurry: music: %s at %.3f s\n", frame->biome, audio->time_s);
    diag_absorb(diag, &audio->unreported);
}

bool audio_work(Audio *audio)
{
    return audio && audio->voices.patient && voices_work(&audio->voices, &audio->unreported);
}

bool audio_is_behind(Audio *audio)
{
    return audio && voices_owed(&audio->voices);
}

static void play(Audio *audio, SoundRequest request)
{
    const SoundStyle *style = request.style;
    SoundFile *sound = voices_find(&audio->voices, style->name);
    if (!sound || audio->gain <= 0 || audio->time_s < sound->free_at_s)
        return;
    sound->free_at_s = audio->time_s + style->gap_s;
    request.gain *= audio->gain;
    double semitones =
        sound_semitones(request) + request.bend + rng_between(&audio->rng, -style->wobble, style->wobble);
    if (voices_play(&audio->voices, sound, request, semitones, &audio->unreported) && audio->log)
        fprintf(audio->log, "scurry: sound: %s %+.3f at %.3f s\n", style->name, semitones, audio->time_s);
}

void audio_play(Audio *audio, Sound sound, int rung)
{
    if (audio)
        play(audio, (SoundRequest){sound_style((int)sound), rung, .gain = 1});
}

void audio_play_events(Audio *audio, const SimState *state, const EventList *events)
{
    for (int i = 0; audio && i < events->count; i++) {
        SoundRequest request = sound_of_event(&events->items[i], state->hero.actor.x);
        if (events->items[i].kind == EVENT_FEAT) /* it climbs with the heat */
            request.rung = state->tally.multiplier - 1 + (state->tally.heat >= HEAT_PER_STEP / 2);
        play(audio, request);
    }
}

void audio_sustain(Audio *audio, const Content *content, const SimState *state)
{
    if (!audio || state->tick == audio->sustained_tick)
        return;
    audio->sustained_tick = state->tick;
    SoundRequest requests[SUSTAINED_COUNT];
    sustained_sounds(content, state, requests);
    for (int i = 0; i < SUSTAINED_COUNT; i++)
        if (requests[i].gain > 0)
            play(audio, requests[i]);
}

void audio_warn(Audio *audio, const Content *content, const SimState *state)
{
    if (!audio)
        return;
    if (state->hero.actor.x < audio->hero_x - CELL_PX) /* another run, or the same chunk again */
        audio->warned_x = 0;
    audio->hero_x = state->hero.actor.x;
    Hazard hazard = hazard_ahead(content, state, audio->warned_x, WARNING_S);
    if (hazard.answer == ANSWER_NONE)
        return;
    audio->warned_x = hazard.past_x;
    audio_play(audio, hazard.answer == ANSWER_JUMP ? SOUND_WARN_JUMP : SOUND_WARN_CROUCH, 0);
}
