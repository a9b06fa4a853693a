/* The layout of a page is that of RFC 3533, and of the first packet that of Vorbis I, section 4.2.2. */
#include "ogg.h"

#include <stdint.h>
#include <string.h>

#include "scurry/file.h"

enum { AT_FLAGS = 5, AT_GRANULE = 6, AT_SEQUENCE = 18, AT_CHECKSUM = 22, AT_SEGMENTS = 26, PAGE_HEADER = 27 };
enum { AT_PACKET = PAGE_HEADER + 1, AT_CHANNELS = AT_PACKET + 11, AT_RATE = AT_PACKET + 12, FIRST_PAGE = 58 };
enum { LAST_PAGE_FLAG = 4, LOWEST_RATE_HZ = 8000, HIGHEST_RATE_HZ = 192000 };

const OggLimits effect_limits = {1 << 20, 0.01, 10};
const OggLimits music_limits = {32 << 20, 1, 1200};

static uint64_t little_endian(const unsigned char *bytes, int size)
{
    uint64_t value = 0;
    while (size-- > 0)
        value = value << 8 | bytes[size];
    return value;
}

/* Of a page whose own checksum counts as zero. */
static uint32_t checksum(const unsigned char *page, size_t size)
{
    static uint32_t table[256];
    if (!table[1])
        for (uint32_t byte = 0; byte < 256; byte++) {
            table[byte] = byte << 24;
            for (int bit = 0; bit < 8; bit++)
                table[byte] = table[byte] << 1 ^ (table[byte] >> 31 ? 0x04C11DB7U : 0);
        }
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++)
        sum = sum << 8 ^ table[sum >> 24 ^ (i >= AT_CHECKSUM && i < AT_SEGMENTS ? 0U : page[i])];
    return sum;
}

/* 0 if it is longer than the `room` that there is. */
static size_t page_size(const unsigned char *page, size_t room)
{
    if (room < PAGE_HEADER || room < (size_t)PAGE_HEADER + page[AT_SEGMENTS])
        return 0;
    size_t size = (size_t)PAGE_HEADER + page[AT_SEGMENTS];
    for (int i = 0; i < page[AT_SEGMENTS]; i++)
        size += page[PAGE_HEADER + i];
    return size <= room ? size : 0;
}

static const unsigned char *last_page(const char *path, const unsigned char *bytes, size_t size, Diag *diag)
{
    for (size_t at = 0, sequence = 0;; sequence++) {
        const unsigned char *page = bytes + at;
        size_t length = page_size(page, size - at);
        if (!length) {
            diag_error(diag, WHOLE_FILE(path), "the sound is cut short after %zu bytes", size);
            return NULL;
        }
        if (little_endian(page + AT_SEQUENCE, 4) != sequence ||
            little_endian(page + AT_CHECKSUM, 4) != checksum(page, length)) {
            diag_error(diag, WHOLE_FILE(path), "the sound is damaged between bytes %zu and %zu", at, at + length);
            return NULL;
        }
        if (page[AT_FLAGS] & LAST_PAGE_FLAG)
            return page;
        at += length;
    }
}

bool ogg_inspect(const char *path, const unsigned char *bytes, size_t size, OggLimits limits, Diag *diag)
{
    if (size < FIRST_PAGE || memcmp(bytes, "OggS", 4) != 0 || memcmp(bytes + AT_PACKET, "\1vorbis", 7) != 0) {
        diag_error(diag, WHOLE_FILE(path), "not an Ogg Vorbis file");
        return false;
    }
    const unsigned char *last = last_page(path, bytes, size, diag);
    if (!last)
        return false;
    int channels = bytes[AT_CHANNELS];
    double rate_hz = (double)little_endian(bytes + AT_RATE, 4);
    if (channels < 1 || channels > 2 || rate_hz < LOWEST_RATE_HZ || rate_hz > HIGHEST_RATE_HZ) {
        diag_error(diag, WHOLE_FILE(path), "a sound must have 1 or 2 channels at %d to %d Hz, not %d at %.0f Hz",
                   LOWEST_RATE_HZ, HIGHEST_RATE_HZ, channels, rate_hz);
        return false;
    }
    double length_s = (double)little_endian(last + AT_GRANULE, 8) / rate_hz;
    if (length_s < limits.shortest_s || length_s > limits.longest_s) {
        diag_error(diag, WHOLE_FILE(path), "this sound must last %g to %g s, not %g", limits.shortest_s,
                   limits.longest_s, length_s);
        return false;
    }
    return true;
}

bool ogg_read(const char *path, OggLimits limits, Buffer *out, Diag *diag)
{
    if (file_read(path, limits.bytes, out, diag) &&
        ogg_inspect(path, (const unsigned char *)out->data, out->size, limits, diag))
        return true;
    buffer_free(out);
    return false;
}
