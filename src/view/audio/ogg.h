/* Telling a whole Ogg Vorbis file from a damaged one. A decoder skips what it cannot read and says nothing. */
#ifndef SCURRY_OGG_H
#define SCURRY_OGG_H

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <stdbool.h>
#include <vorbis/vorbisfile.h>

#include "scurry/diag.h"

typedef struct OggLimits {
    size_t bytes;
    double shortest_s, longest_s;
} OggLimits;

extern const OggLimits effect_limits, music_limits;

/* Checks every page's checksum, then the channels, rate and length. Decodes no samples. */
bool ogg_inspect(const char *path, const unsigned char *bytes, size_t size, OggLimits limits, Diag *diag);

/* Fills the empty `out` with the sound of a file that passes, as plain Ogg Vorbis with no tag or picture, and
 * otherwise leaves it empty. */
bool ogg_read(const char *path, OggLimits limits, Buffer *out, Diag *diag);

/* A decoder of what ogg_read() gave, which must outlive it. If true, close it with ov_clear(). */
bool ogg_open(const char *path, const Buffer *file, OggVorbis_File *sound, Diag *diag);

typedef struct OggDecoder OggDecoder;

/* For all of what ogg_read() gave, in 1 or 2 channels. `path` and `file` must outlive it. NULL if it is damaged. */
OggDecoder *ogg_decoder_new(const char *path, const Buffer *file, int channels, Diag *diag);
void ogg_decoder_free(OggDecoder *decoder);

/* Adds a share of the sound to `out`, as floats at the mix's rate. False once that was the last. */
bool ogg_decode_more(OggDecoder *decoder, Buffer *out, Diag *diag);

#endif
