/* Decoding a whole sound at once. */
#include <SDL.h>

#include "limiter.h"
#include "ogg.h"

enum { BLOCK_FRAMES = 1024 };

static void drain(SDL_AudioStream *stream, Buffer *out)
{
    float block[BLOCK_FRAMES * AUDIO_CHANNELS];
    for (int size; (size = SDL_AudioStreamGet(stream, block, sizeof block)) > 0;)
        buffer_append(out, block, (size_t)size);
}

static void convert(OggVorbis_File *sound, int channels, SDL_AudioStream *stream, Buffer *out)
{
    float block[BLOCK_FRAMES * AUDIO_CHANNELS], **planes = NULL;
    for (long frames; (frames = ov_read_float(sound, &planes, BLOCK_FRAMES, NULL)) > 0 || frames == OV_HOLE;) {
        for (long i = 0; i < frames * channels; i++)
            block[i] = planes[i % channels][i / channels];
        SDL_AudioStreamPut(stream, block, (int)SDL_max(frames, 0) * channels * (int)sizeof *block);
        drain(stream, out);
    }
    SDL_AudioStreamFlush(stream);
    drain(stream, out);
}

bool ogg_decode(const char *path, const Buffer *file, int channels, Buffer *out, Diag *diag)
{
    OggVorbis_File sound;
    if (!ogg_open(path, file, &sound, diag))
        return false;
    const vorbis_info *format = ov_info(&sound, 0);
    SDL_AudioStream *stream = SDL_NewAudioStream(AUDIO_F32SYS, (Uint8)format->channels, (int)format->rate, AUDIO_F32SYS,
                                                 (Uint8)channels, AUDIO_RATE_HZ);
    if (stream)
        convert(&sound, format->channels, stream, out);
    if (!out->size)
        diag_error(diag, WHOLE_FILE(path), "the sound cannot be decoded: %s",
                   stream ? "it has no samples" : SDL_GetError());
    SDL_FreeAudioStream(stream);
    ov_clear(&sound);
    return out->size > 0;
}
