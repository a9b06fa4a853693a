/* libvorbisfile, which all sound is decoded with, gives the format and the length. It skips damaged and missing pages
 * in silence, so those are looked for here first, with libogg. */
#include "ogg.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"

enum { LOWEST_RATE_HZ = 8000, HIGHEST_RATE_HZ = 192000 };

const OggLimits effect_limits = {1 << 20, 0.01, 10};
const OggLimits music_limits = {32 << 20, 1, 1200};

/* A file is a chain of links, and a link is a group of streams whose pages are interleaved. */
typedef struct Sifter {
    const char *path;
    Diag *diag;
    Buffer *sound;
    int links, serial;
    uint32_t given_serial;      /* in `sound`: the first link's own, and one more for each later one */
    bool in_stream, in_headers; /* of the link's Vorbis stream */
    long next_number;           /* of its next page in the file */
    long kept;                  /* how many of its pages are in `sound` */
} Sifter;

static bool begins_with(const ogg_page *page, const char *magic)
{
    return ogg_page_bos(page) && (size_t)page->body_len > strlen(magic) && !memcmp(page->body, magic, strlen(magic));
}

/* Links get serial numbers of their own, which files joined end to end may lack, and pages get numbers with no gap. */
static void keep(Sifter *sifter, ogg_page *page)
{
    enum { SERIAL_AT = 14 };
    uint32_t numbers[] = {SDL_SwapLE32(sifter->given_serial), SDL_SwapLE32((uint32_t)sifter->kept++)};
    if (memcmp(page->header + SERIAL_AT, numbers, sizeof numbers) != 0) {
        memcpy(page->header + SERIAL_AT, numbers, sizeof numbers);
        ogg_page_checksum_set(page);
    }
    buffer_append(sifter->sound, page->header, (size_t)page->header_len);
    buffer_append(sifter->sound, page->body, (size_t)page->body_len);
}

/* False if a page is missing before this one. A recording that joined a broadcast late lacks many after its
 * headers. */
static bool sift_page(Sifter *sifter, ogg_page *page)
{
    static const char *const sounds[] = {"\1vorbis", "OpusHead", "\177FLAC", "Speex"};
    if (!sifter->in_stream && begins_with(page, sounds[0])) {
        sifter->serial = ogg_page_serialno(page);
        sifter->given_serial = sifter->links++ ? sifter->given_serial + 1 : (uint32_t)sifter->serial;
        sifter->in_stream = sifter->in_headers = true;
        sifter->next_number = sifter->kept = 0;
    } else if (!sifter->in_stream || ogg_page_serialno(page) != sifter->serial) {
        for (int i = 0; i < COUNT_OF(sounds); i++)
            if (begins_with(page, sounds[i]))
                diag_warning(sifter->diag, WHOLE_FILE(sifter->path),
                             "a stream of sound is not played: only Vorbis is, and only one stream at a time");
        return true;
    }
    long number = ogg_page_pageno(page);
    if (number != sifter->next_number && !(sifter->in_headers && number > sifter->next_number + 1))
        return false;
    sifter->next_number = number + 1;
    sifter->in_headers &= ogg_page_granulepos(page) <= 0;
    sifter->in_stream = !ogg_page_eos(page);
    keep(sifter, page);
    return true;
}

/* Keeps the Vorbis pages alone. Bytes that are no page, such as an ID3 tag, may stand only around links.
 * ogg_sync_pageseek() gives a page's length, 0 where the bytes run out, or minus the count of bytes that are no page.
 */
static bool sift(Sifter *sifter, ogg_sync_state *pages, const unsigned char *bytes, size_t size)
{
    ogg_page page;
    long at = 0, good_until = 0, length;
    for (; (length = ogg_sync_pageseek(pages, &page)); at += labs(length)) {
        if (length < 0)
            continue;
        if ((at > good_until && (sifter->in_stream || !ogg_page_bos(&page))) || !sift_page(sifter, &page))
            break;
        good_until = at + length;
    }
    size_t rest = size - (size_t)good_until;
    bool in_page = rest && memcmp(bytes + good_until, "OggS", SDL_min(rest, 4)) == 0;
    Place place = WHOLE_FILE(sifter->path);
    if (length || (sifter->links && at > good_until && (sifter->in_stream || in_page)))
        diag_error(sifter->diag, place, "the sound is damaged between bytes %ld and %ld", good_until,
                   at > good_until ? at : at + length);
    else if (!sifter->links)
        diag_error(sifter->diag, place, "not an Ogg Vorbis file");
    else if (sifter->in_stream || in_page)
        diag_error(sifter->diag, place, "the sound is cut short after %zu bytes", size);
    else
        return true;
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

/* A sound is converted to the mix's format as one stream. */
static bool has_one_format(const char *path, OggVorbis_File *sound, Diag *diag)
{
    const vorbis_info *first = ov_info(sound, 0);
    for (int link = 1; link < ov_streams(sound); link++) {
        const vorbis_info *format = ov_info(sound, link);
        if (format->channels != first->channels || format->rate != first->rate) {
            diag_error(diag, WHOLE_FILE(path),
                       "part %d of this chain differs from the first in its channels or rate; save it as one sound",
                       link + 1);
            return false;
        }
    }
    return true;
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

static int close_source(void *source)
{
    return SDL_RWclose(source);
}

bool ogg_open(const char *path, const Buffer *file, OggVorbis_File *sound, Diag *diag)
{
    SDL_RWops *source = SDL_RWFromConstMem(file->data, (int)file->size);
    if (ov_open_callbacks(source, sound, NULL, 0, (ov_callbacks){read_bytes, seek, close_source, tell}) == 0)
        return true;
    SDL_RWclose(source);
    diag_error(diag, WHOLE_FILE(path), "the sound is damaged: its Vorbis headers cannot be read");
    return false;
}

static bool is_playable(const char *path, const Buffer *file, OggLimits limits, Diag *diag)
{
    OggVorbis_File sound;
    if (!ogg_open(path, file, &sound, diag))
        return false;
    bool ok = has_one_format(path, &sound, diag) && is_within(path, &sound, limits, diag);
    ov_clear(&sound);
    return ok;
}

static bool extract(const char *path, const unsigned char *bytes, size_t size, OggLimits limits, Buffer *out,
                    Diag *diag)
{
    ogg_sync_state pages;
    ogg_sync_init(&pages);
    char *copy = ogg_sync_buffer(&pages, (long)size);
    if (copy && size) {
        memcpy(copy, bytes, size);
        ogg_sync_wrote(&pages, (long)size);
    }
    buffer_reserve(out, size);
    bool whole = sift(&(Sifter){path, diag, out}, &pages, bytes, size);
    ogg_sync_clear(&pages);
    if (whole && is_playable(path, out, limits, diag))
        return true;
    buffer_free(out);
    return false;
}

bool ogg_inspect(const char *path, const unsigned char *bytes, size_t size, OggLimits limits, Diag *diag)
{
    Buffer sound = {0};
    bool ok = extract(path, bytes, size, limits, &sound, diag);
    buffer_free(&sound);
    return ok;
}

bool ogg_read(const char *path, OggLimits limits, Buffer *out, Diag *diag)
{
    Buffer file = {0};
    bool ok = file_read(path, limits.bytes, &file, diag) &&
              extract(path, (const unsigned char *)file.data, file.size, limits, out, diag);
    buffer_free(&file);
    return ok;
}
