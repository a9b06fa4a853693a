/* libvorbisfile, which SDL2_mixer decodes with, gives the format and the length. It skips damaged and missing pages in
 * silence, so those are looked for here first, with libogg. */
#include "ogg.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

#include "scurry/file.h"

enum { LOWEST_RATE_HZ = 8000, HIGHEST_RATE_HZ = 192000 };

const OggLimits effect_limits = {1 << 20, 0.01, 10};
const OggLimits music_limits = {32 << 20, 1, 1200};

/* Follows the first Vorbis stream to its last page. Other streams, such as a cover picture, are passed over.
 * ogg_sync_pageseek() gives a page's length, 0 where the bytes run out, or minus the count of bytes that are no page.
 */
static bool is_whole(const char *path, ogg_sync_state *pages, size_t size, Diag *diag)
{
    ogg_page page;
    long at = 0, length;
    for (; (length = ogg_sync_pageseek(pages, &page)) > 0; at += length)
        if (page.body_len > 7 && memcmp(page.body, "\1vorbis", 7) == 0)
            break;
    if (length <= 0) {
        diag_error(diag, WHOLE_FILE(path), "not an Ogg Vorbis file");
        return false;
    }
    int serial = ogg_page_serialno(&page);
    for (long number = 0; length > 0; at += length, length = ogg_sync_pageseek(pages, &page)) {
        if (ogg_page_serialno(&page) != serial)
            continue;
        if (ogg_page_pageno(&page) != number++)
            break;
        if (ogg_page_eos(&page))
            return true;
    }
    if (length == 0)
        diag_error(diag, WHOLE_FILE(path), "the sound is cut short after %zu bytes", size);
    else
        diag_error(diag, WHOLE_FILE(path), "the sound is damaged between bytes %ld and %ld", at, at + labs(length));
    return false;
}

static size_t read_bytes(void *out, size_t size, size_t count, void *source)
{
    return SDL_RWread(source, out, size, count);
}

static int seek(void *source, ogg_int64_t offset, int whence)
{
    return SDL_RWseek(source, offset, whence) < 0 ? -1 : 0;
}

static long tell(void *source)
{
    return (long)SDL_RWtell(source);
}

static bool is_within(const char *path, OggVorbis_File *sound, OggLimits limits, Diag *diag)
{
    const vorbis_info *format = ov_info(sound, 0);
    double length_s = ov_time_total(sound, -1);
    if (format->channels > 2 || format->rate < LOWEST_RATE_HZ || format->rate > HIGHEST_RATE_HZ)
        diag_error(diag, WHOLE_FILE(path), "a sound must have 1 or 2 channels at %d to %d Hz, not %d at %ld Hz",
                   LOWEST_RATE_HZ, HIGHEST_RATE_HZ, format->channels, format->rate);
    else if (length_s < limits.shortest_s || length_s > limits.longest_s)
        diag_error(diag, WHOLE_FILE(path), "this sound must last %g to %g s, not %g", limits.shortest_s,
                   limits.longest_s, length_s);
    else
        return true;
    return false;
}

bool ogg_inspect(const char *path, const unsigned char *bytes, size_t size, OggLimits limits, Diag *diag)
{
    ogg_sync_state pages;
    ogg_sync_init(&pages);
    char *copy = ogg_sync_buffer(&pages, (long)size);
    if (copy && size) {
        memcpy(copy, bytes, size);
        ogg_sync_wrote(&pages, (long)size);
    }
    bool whole = is_whole(path, &pages, size, diag);
    ogg_sync_clear(&pages);
    if (!whole)
        return false;

    OggVorbis_File sound;
    SDL_RWops *source = SDL_RWFromConstMem(bytes, (int)size);
    bool opened = ov_open_callbacks(source, &sound, NULL, 0, (ov_callbacks){read_bytes, seek, NULL, tell}) == 0;
    bool ok = opened && is_within(path, &sound, limits, diag);
    if (opened)
        ov_clear(&sound);
    else
        diag_error(diag, WHOLE_FILE(path), "the sound is damaged: its Vorbis headers cannot be read");
    SDL_RWclose(source);
    return ok;
}

bool ogg_read(const char *path, OggLimits limits, Buffer *out, Diag *diag)
{
    if (file_read(path, limits.bytes, out, diag) &&
        ogg_inspect(path, (const unsigned char *)out->data, out->size, limits, diag))
        return true;
    buffer_free(out);
    return false;
}
