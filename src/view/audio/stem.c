#include "stem.h"

#include <SDL.h>
#include <stdlib.h>

#include "limiter.h"
#include "scurry/number.h"

const char *stem_tag(Stem *stem, const char *name)
{
    const vorbis_comment *tags = ov_comment(&stem->sound, 0);
    size_t size = strlen(name);
    for (int i = 0; i < tags->comments; i++) {
        const char *tag = tags->user_comments[i];
        if (SDL_strncasecmp(tag, name, size) == 0 && tag[size] == '=')
            return tag + size + 1;
    }
    return "";
}

Stem *stem_open(const char *path, Diag *diag)
{
    Stem *stem = mem_alloc(1, sizeof *stem);
    if (!ogg_read(path, music_limits, &stem->file, diag) || !ogg_open(path, &stem->file, &stem->sound, diag)) {
        buffer_free(&stem->file);
        free(stem);
        return NULL;
    }
    stem->rate_hz = (int)ov_info(&stem->sound, 0)->rate;
    stem->length = ov_pcm_total(&stem->sound, -1);
    stem->next = -1;
    uint64_t downbeat = 0;
    Span tag = span_trim(span_of(stem_tag(stem, "DOWNBEAT")));
    if (span_size(tag) && !number_parse_whole(tag, (uint64_t)stem->length - 1, &downbeat))
        diag_warning(diag, WHOLE_FILE(path), "the tag DOWNBEAT must be a count of samples within the sound");
    stem->downbeat = (int64_t)downbeat;
    return stem;
}

void stem_free(Stem *stem)
{
    if (!stem)
        return;
    ov_clear(&stem->sound);
    buffer_free(&stem->file);
    free(stem);
}

/* Goes round at the end. Gives 0 only for a file that holds no sound that can be decoded. */
static int read_on(Stem *stem, float ***channels, int most)
{
    long count = ov_read_float(&stem->sound, channels, most, NULL);
    if (count == OV_HOLE)
        count = ov_read_float(&stem->sound, channels, most, NULL);
    if (count <= 0 && ov_pcm_seek(&stem->sound, 0) == 0)
        count = ov_read_float(&stem->sound, channels, most, NULL);
    return (int)SDL_max(count, 0);
}

void stem_add(Stem *stem, int64_t position, float *out, int frames, Ramp ramp)
{
    if (position != stem->next)
        ov_pcm_seek(&stem->sound, (position + stem->downbeat) % stem->length);
    stem->next = (position + frames) % stem->length;
    float **channels = NULL;
    for (int count; frames > 0 && (count = read_on(stem, &channels, frames)); frames -= count) {
        const float *left = channels[0], *right = channels[ov_info(&stem->sound, -1)->channels - 1];
        for (int i = 0; i < count; i++, out += AUDIO_CHANNELS) {
            out[0] += left[i] * ramp.gain;
            out[1] += right[i] * ramp.gain;
            ramp.gain += ramp.step;
        }
    }
}
