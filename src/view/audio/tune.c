#include "tune.h"

#include <math.h>
#include <stdlib.h>

#include "limiter.h"
#include "scurry/file.h"
#include "scurry/number.h"

enum { FRAME_BYTES = AUDIO_CHANNELS * sizeof(float), BARS_PER_PHRASE = 4, MOST_MULTIPLIER = 99 };

#define LAYER_RISE_S 0.1
#define LAYER_FALL_S 0.35

/* 0 if it is absent or out of range. Other programs write such tags too, so neither is an error. */
static double number_tag(const Tune *tune, const char *name, double least, double most, Diag *diag)
{
    double value = 0;
    Span tag = span_trim(span_of(stem_tag(tune->loop, name)));
    if (!span_size(tag) || (number_parse(tag, &value) == NUMBER_OK && value >= least && value <= most))
        return value;
    diag_warning(diag, WHOLE_FILE(tune->path), "the tag %s must be a number from %g to %g", name, least, most);
    return 0;
}

static void list_layers(Tune *tune, Diag *diag)
{
    Span rest = span_of(stem_tag(tune->loop, "LAYERS"));
    for (Span word; span_next_word(&rest, " ,", &word);) {
        uint64_t multiplier = 0;
        if (tune->layer_count < TUNE_MAX_LAYERS && number_parse_whole(word, MOST_MULTIPLIER, &multiplier))
            tune->layers[tune->layer_count++].multiplier = (int)multiplier;
        else
            diag_warning(diag, WHOLE_FILE(tune->path),
                         "the tag LAYERS takes up to %d multipliers of at most %d, so one word is passed over",
                         TUNE_MAX_LAYERS, MOST_MULTIPLIER);
    }
}

Tune *tune_open(const char *path, Diag *diag)
{
    Stem *loop = stem_open(path, diag);
    if (!loop)
        return NULL;
    Tune *tune = mem_alloc(1, sizeof *tune);
    *tune = (Tune){mem_string(path), loop};
    tune->beats = llround(number_tag(tune, "BPM", 20, 400, diag) * (double)loop->length / loop->rate_hz / 60);
    int beats_per_bar = (int)number_tag(tune, "BEATS_PER_BAR", 1, 16, diag);
    tune->beats_per_bar = beats_per_bar ? beats_per_bar : 4;
    list_layers(tune, diag);
    tune->stream =
        SDL_NewAudioStream(AUDIO_F32SYS, AUDIO_CHANNELS, loop->rate_hz, AUDIO_F32SYS, AUDIO_CHANNELS, AUDIO_RATE_HZ);
    if (tune->stream)
        return tune;
    diag_error(diag, WHOLE_FILE(path), "the sound cannot be decoded: %s", SDL_GetError());
    tune_free(tune);
    return NULL;
}

void tune_free(Tune *tune)
{
    if (!tune)
        return;
    for (int i = 0; i < tune->layer_count; i++)
        stem_free(tune->layers[i].stem);
    stem_free(tune->loop);
    SDL_FreeAudioStream(tune->stream);
    free(tune->path);
    free(tune);
}

char *tune_layer_path(const Tune *tune, const Layer *layer)
{
    return mem_format("%.*s.x%d.ogg", (int)(strlen(tune->path) - strlen(".ogg")), tune->path, layer->multiplier);
}

Stem *tune_read_layer(const Tune *tune, const Layer *layer, Diag *diag)
{
    char *path = tune_layer_path(tune, layer);
    Stem *stem = NULL;
    if (file_exists(path))
        stem = stem_open(path, diag);
    else
        diag_warning(diag, WHOLE_FILE(path), "there is no such file, so the music lacks this layer");
    if (stem && (stem->rate_hz != tune->loop->rate_hz || stem->length != tune->loop->length)) {
        diag_error(diag, WHOLE_FILE(path), "a layer must match its loop, %lld samples at %d Hz, not %lld at %d Hz",
                   (long long)tune->loop->length, tune->loop->rate_hz, (long long)stem->length, stem->rate_hz);
        stem_free(stem);
        stem = NULL;
    }
    free(path);
    return stem;
}

/* Frames of the file until the next of the lines that lie `beats` apart, and 0 on one. */
static int64_t until_line(const Tune *tune, int beats)
{
    if (!tune->beats)
        return 0;
    int64_t length = tune->loop->length, span = length * beats;
    int64_t line = (tune->position * tune->beats + span - 1) / span;
    return SDL_min(line * span / tune->beats, length) - tune->position;
}

int tune_until_bar(const Tune *tune)
{
    int unheard = tune->beats ? SDL_AudioStreamAvailable(tune->stream) / FRAME_BYTES : 0;
    return unheard + (int)(until_line(tune, tune->beats_per_bar) * AUDIO_RATE_HZ / tune->loop->rate_hz);
}

void tune_resume(Tune *tune, int64_t position)
{
    int64_t span = tune->loop->length * tune->beats_per_bar * BARS_PER_PHRASE;
    position %= tune->loop->length;
    tune->position = tune->beats ? position * tune->beats / span * span / tune->beats : position;
}

static void add_layer(const Tune *tune, Layer *layer, float *out, int frames)
{
    float from = layer->gain, seconds = (float)frames / (float)tune->loop->rate_hz;
    layer->gain =
        layer->on ? fminf(from + seconds / (float)LAYER_RISE_S, 1) : fmaxf(from - seconds / (float)LAYER_FALL_S, 0);
    if (from > 0 || layer->gain > 0) /* what cannot be heard is not decoded either */
        stem_add(layer->stem, tune->position, out, frames, (Ramp){from, (layer->gain - from) / (float)frames});
}

/* Up to the next beat at most. */
static bool decode(Tune *tune, int multiplier, int frames)
{
    float out[STEM_MOST_FRAMES * AUDIO_CHANNELS] = {0};
    int64_t until_beat = until_line(tune, 1);
    frames = (int)SDL_min(frames, until_beat ? until_beat : frames);
    stem_add(tune->loop, tune->position, out, frames, (Ramp){1, 0});
    for (Layer *layer = tune->layers; layer < tune->layers + tune->layer_count; layer++) {
        if (!until_beat)
            layer->on = layer->stem && multiplier >= layer->multiplier;
        add_layer(tune, layer, out, frames);
    }
    tune->position = (tune->position + frames) % tune->loop->length;
    return SDL_AudioStreamPut(tune->stream, out, frames * FRAME_BYTES) == 0;
}

void tune_play(Tune *tune, int multiplier, float *out, int frames)
{
    bool converted = tune->loop->rate_hz != AUDIO_RATE_HZ;
    for (int lacking; (lacking = frames - SDL_AudioStreamAvailable(tune->stream) / FRAME_BYTES) > 0;)
        if (!decode(tune, multiplier, converted ? STEM_MOST_FRAMES : lacking))
            break;
    SDL_AudioStreamGet(tune->stream, out, frames * FRAME_BYTES);
}
