/* Decoding a whole sound, a share at a time. */
#include <SDL.h>

#include "limiter.h"
#include "ogg.h"

enum { BLOCK_FRAMES = 1024, SHARE_FRAMES = 4096 };

static void drain(SDL_AudioStream *stream, Buffer *out)
{
    float block[BLOCK_FRAMES * AUDIO_CHANNELS];
    for (int size; (size = SDL_AudioStreamGet(stream, block, sizeof block)) > 0;)
        buffer_append(out, block, (size_t)size);
}

struct OggDecoder {
    OggVorbis_File sound;
    SDL_AudioStream *stream; /* NULL if the format cannot be converted */
    const char *path;
};

OggDecoder *ogg_decoder_new(const char *path, const Buffer *file, int channels, Diag *diag)
{
    OggDecoder *decoder = mem_alloc(1, sizeof *decoder);
    if (!ogg_open(path, file, &decoder->sound, diag)) {
        free(decoder);
        return NULL;
    }
    const vorbis_info *format = ov_info(&decoder->sound, 0);
    decoder->path = path;
    decoder->stream = SDL_NewAudioStream(AUDIO_F32SYS, (Uint8)format->channels, (int)format->rate, AUDIO_F32SYS,
                                         (Uint8)channels, AUDIO_RATE_HZ);
    return decoder;
}

void ogg_decoder_free(OggDecoder *decoder)
{
    if (!decoder)
        return;
    SDL_FreeAudioStream(decoder->stream);
    ov_clear(&decoder->sound);
    free(decoder);
}

/* Gives the number of frames, and -1 at the end. */
static long convert_block(OggDecoder *decoder)
{
    float block[BLOCK_FRAMES * AUDIO_CHANNELS], **planes = NULL;
    int channels = ov_info(&decoder->sound, 0)->channels;
    long frames = ov_read_float(&decoder->sound, &planes, BLOCK_FRAMES, NULL);
    if (frames <= 0)
        return frames == OV_HOLE ? 0 : -1;
    for (long i = 0; i < frames * channels; i++)
        block[i] = planes[i % channels][i / channels];
    SDL_AudioStreamPut(decoder->stream, block, (int)frames * channels * (int)sizeof *block);
    return frames;
}

bool ogg_decode_more(OggDecoder *decoder, Buffer *out, Diag *diag)
{
    long frames = decoder->stream ? 0 : -1;
    for (long done = 0; frames >= 0 && done < SHARE_FRAMES; done += frames) {
        frames = convert_block(decoder);
        if (frames < 0)
            SDL_AudioStreamFlush(decoder->stream);
        drain(decoder->stream, out);
    }
    if (frames < 0 && !out->size)
        diag_error(diag, WHOLE_FILE(decoder->path), "the sound cannot be decoded: %s",
                   decoder->stream ? "it has no samples" : SDL_GetError());
    return frames >= 0;
}
