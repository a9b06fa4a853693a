/* PNG files. stb_image checks no checksums and has terse messages, so the chunks are walked here first. */
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"
#include "scurry/pixels.h"

enum { SIGNATURE_BYTES = 8, CHUNK_FRAME_BYTES = 12, HEADER_BYTES = 13, DEPTH_AT = 24, COLOUR_TYPE_AT = 25 };
enum { GREY = 0, INDEXED = 3 };

Pixels pixels_new(int width, int height)
{
    return (Pixels){mem_alloc((size_t)width * (size_t)height + 1, 4), width, height};
}

void pixels_free(Pixels *pixels)
{
    free(pixels->rgba);
    *pixels = (Pixels){0};
}

static uint32_t big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* For CRC-32, four bytes a step: every image is checked before the first frame. */
typedef struct CrcTable {
    uint32_t steps[4][256];
} CrcTable;

static void crc_table_fill(CrcTable *table)
{
    for (uint32_t i = 0; i < 256; i++) {
        uint32_t crc = i;
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
        table->steps[0][i] = crc;
    }
    for (int k = 1; k < 4; k++)
        for (int i = 0; i < 256; i++)
            table->steps[k][i] = table->steps[k - 1][i] >> 8 ^ table->steps[0][table->steps[k - 1][i] & 0xFF];
}

static uint32_t checksum(const CrcTable *table, const uint8_t *bytes, size_t size)
{
    uint32_t crc = 0xFFFFFFFFU;
    for (; size >= 4; size -= 4, bytes += 4)
        crc = table->steps[3][(crc ^ bytes[0]) & 0xFF] ^ table->steps[2][(crc >> 8 ^ bytes[1]) & 0xFF] ^
              table->steps[1][(crc >> 16 ^ bytes[2]) & 0xFF] ^ table->steps[0][crc >> 24 ^ bytes[3]];
    for (; size > 0; size--, bytes++)
        crc = crc >> 8 ^ table->steps[0][(crc ^ *bytes) & 0xFF];
    return ~crc;
}

/* What is wrong with the chunks, or NULL. */
static const char *chunk_fault(const uint8_t *bytes, size_t size)
{
    CrcTable table;
    crc_table_fill(&table);
    for (size_t at = SIGNATURE_BYTES;;) {
        if (size - at < CHUNK_FRAME_BYTES || big_endian(bytes + at) > size - at - CHUNK_FRAME_BYTES)
            return "it is cut short";
        size_t length = big_endian(bytes + at);
        const uint8_t *type = bytes + at + 4;
        if (at == SIGNATURE_BYTES && (memcmp(type, "IHDR", 4) != 0 || length != HEADER_BYTES))
            return "it has no header";
        bool critical = !(type[0] & 0x20);
        if (critical && checksum(&table, type, length + 4) != big_endian(type + 4 + length))
            return "a checksum is wrong";
        if (memcmp(type, "IEND", 4) == 0)
            return NULL;
        at += length + CHUNK_FRAME_BYTES;
    }
}

static bool inspect(const uint8_t *bytes, size_t length, const char *path, Pixels *size, Diag *diag)
{
    if (length < SIGNATURE_BYTES || memcmp(bytes, "\x89PNG\r\n\x1A\n", SIGNATURE_BYTES) != 0) {
        diag_error(diag, WHOLE_FILE(path), "this is not a PNG image; save it as one");
        return false;
    }
    bool sized = length >= 24 && memcmp(bytes + 12, "IHDR", 4) == 0;
    uint32_t width = sized ? big_endian(bytes + 16) : 1, height = sized ? big_endian(bytes + 20) : 1;
    if (width > PIXELS_MAX_SIDE || height > PIXELS_MAX_SIDE || width * height > PIXELS_MAX_AREA) {
        diag_error(diag, WHOLE_FILE(path), "this image is too large at %ux%u; the limit is %d a side and %d pixels",
                   width, height, PIXELS_MAX_SIDE, PIXELS_MAX_AREA);
        return false;
    }
    const char *fault = width && height ? chunk_fault(bytes, length) : "it has no pixels";
    if (fault)
        diag_error(diag, WHOLE_FILE(path), "this PNG image is damaged: %s", fault);
    else
        *size = (Pixels){NULL, (int)width, (int)height};
    return !fault;
}

/* Reads the palette of a PNG whose chunks are sound, and turns the file into one whose greys are the indices. */
static void take_palette(uint8_t *bytes, uint8_t palette[256][4])
{
    for (uint8_t *chunk = bytes + SIGNATURE_BYTES; memcmp(chunk + 4, "IEND", 4) != 0;) {
        size_t length = big_endian(chunk);
        bool colours = memcmp(chunk + 4, "PLTE", 4) == 0, alphas = memcmp(chunk + 4, "tRNS", 4) == 0;
        for (size_t i = 0; colours && i < length / 3 && i < 256; i++) {
            memcpy(palette[i], chunk + 8 + 3 * i, 3);
            palette[i][3] = 255;
        }
        for (size_t i = 0; alphas && i < length && i < 256; i++)
            palette[i][3] = chunk[8 + i];
        if (alphas)
            chunk[4] = 'x'; /* an unknown chunk, which is skipped */
        chunk += length + CHUNK_FRAME_BYTES;
    }
    bytes[COLOUR_TYPE_AT] = GREY;
}

/* stb_image looks colours up a byte at a time, which takes as long as all the rest, and reads past a short palette. */
static uint8_t *decode_indexed(const uint8_t *bytes, size_t size, int *width, int *height)
{
    uint8_t palette[256][4] = {{0}}, *copy = memcpy(mem_alloc(size, 1), bytes, size);
    take_palette(copy, palette);
    uint8_t *greys = stbi_load_from_memory(copy, (int)size, width, height, NULL, 1);
    free(copy);
    if (!greys)
        return NULL;
    uint32_t words[256], step = 255U / ((1U << bytes[DEPTH_AT]) - 1); /* shallow greys come stretched to 255 */
    for (uint32_t grey = 0; grey < 256; grey++)
        words[grey] = pixel_word(palette[grey / step]);
    Pixels pixels = pixels_new(*width, *height);
    for (size_t i = 0, count = (size_t)pixels.width * (size_t)pixels.height; i < count; i++)
        memcpy(pixels.rgba + 4 * i, &words[greys[i]], 4);
    stbi_image_free(greys);
    return pixels.rgba;
}

bool pixels_decode(const uint8_t *bytes, size_t size, const char *path, Pixels *out, Diag *diag)
{
    Pixels decoded = {0};
    if (!inspect(bytes, size, path, &decoded, diag))
        return false;
    if (bytes[COLOUR_TYPE_AT] == INDEXED && bytes[DEPTH_AT] <= 8)
        decoded.rgba = decode_indexed(bytes, size, &decoded.width, &decoded.height);
    else
        decoded.rgba = stbi_load_from_memory(bytes, (int)size, &decoded.width, &decoded.height, NULL, 4);
    const char *reason = stbi_failure_reason();
    if (decoded.rgba)
        *out = decoded;
    else
        diag_error(diag, WHOLE_FILE(path), "this PNG image is damaged: %s", reason && *reason ? reason : "bad data");
    return decoded.rgba != NULL;
}

static bool read_with(bool (*reader)(const uint8_t *, size_t, const char *, Pixels *, Diag *), const char *path,
                      Pixels *out, Diag *diag)
{
    Buffer file = {0};
    bool ok = file_read(path, PIXELS_MAX_FILE_BYTES, &file, diag) &&
              reader((const uint8_t *)file.data, file.size, path, out, diag);
    buffer_free(&file);
    return ok;
}

bool pixels_probe(const char *path, Pixels *out, Diag *diag)
{
    return read_with(inspect, path, out, diag);
}

bool pixels_load(const char *path, Pixels *out, Diag *diag)
{
    return read_with(pixels_decode, path, out, diag);
}

static void append(void *buffer, void *bytes, int size)
{
    buffer_append(buffer, bytes, (size_t)size);
}

void pixels_encode(const Pixels *pixels, Buffer *png)
{
    if (!stbi_write_png_to_func(append, png, pixels->width, pixels->height, 4, pixels->rgba, 0))
        abort(); /* out of memory, as in mem.h */
}

bool pixels_save(const Pixels *pixels, const char *path, Diag *diag)
{
    Buffer png = {0};
    pixels_encode(pixels, &png);
    bool ok = file_write(path, png.data, png.size, diag);
    buffer_free(&png);
    return ok;
}
