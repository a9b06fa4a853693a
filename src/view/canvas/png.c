/* PNG files, read and written by stb. Two checks come first, since stb_image lacks them: a limit on the size that it
 * would allocate, and the chunks' checksums, without which a damaged file would be drawn wrong in silence. */
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"
#include "scurry/plate.h"
#include "stb.h"

enum { SIGNATURE_BYTES = 8, CHUNK_FRAME_BYTES = 12, HEADER_BYTES = 13 };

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

/* What is wrong with the chunks, or NULL. */
static const char *chunk_fault(const uint8_t *bytes, size_t size)
{
    for (size_t at = SIGNATURE_BYTES;;) {
        if (size - at < CHUNK_FRAME_BYTES || big_endian(bytes + at) > size - at - CHUNK_FRAME_BYTES)
            return "it is cut short";
        size_t length = big_endian(bytes + at);
        const uint8_t *type = bytes + at + 4;
        if (at == SIGNATURE_BYTES && (memcmp(type, "IHDR", 4) != 0 || length != HEADER_BYTES))
            return "it has no header";
        bool critical = !(type[0] & 0x20);
        if (critical && stb_crc32(type, (int)length + 4) != big_endian(type + 4 + length))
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

static uint8_t *decode(const uint8_t *bytes, size_t size, int channels, const char *path, Diag *diag)
{
    int width = 0, height = 0;
    uint8_t *decoded = stbi_load_from_memory(bytes, (int)size, &width, &height, NULL, channels);
    const char *reason = stbi_failure_reason();
    if (!decoded)
        diag_error(diag, WHOLE_FILE(path), "this PNG image is damaged: %s", reason && *reason ? reason : "bad data");
    return decoded;
}

bool pixels_decode(const uint8_t *bytes, size_t size, const char *path, Pixels *out, Diag *diag)
{
    Pixels decoded = {0};
    if (inspect(bytes, size, path, &decoded, diag))
        decoded.rgba = decode(bytes, size, 4, path, diag);
    if (decoded.rgba)
        *out = decoded;
    return decoded.rgba != NULL;
}

/* The data of the first chunk of a type, in a file that has passed inspect(). NULL if there is none. */
static uint8_t *find_chunk(uint8_t *file, const char *type, uint32_t *length)
{
    for (uint8_t *chunk = file + SIGNATURE_BYTES; memcmp(chunk + 4, "IEND", 4) != 0;
         chunk += *length + CHUNK_FRAME_BYTES) {
        *length = big_endian(chunk);
        if (memcmp(chunk + 4, type, 4) == 0)
            return chunk + 8;
    }
    *length = 0;
    return NULL;
}

/* stb_image always looks a palette up. So this takes the palette, and marks the file as grey, whose levels are then
 * the indexes, spread over 0 to 255. NULL, with the file as it was, if it has no palette. */
static uint32_t *take_palette(uint8_t *file)
{
    enum { DEPTH_AT = 24, KIND_AT = 25, KIND_GREY = 0, KIND_PALETTE = 3 };
    uint32_t colour_bytes = 0, alpha_count = 0;
    const uint8_t *colours = find_chunk(file, "PLTE", &colour_bytes);
    uint8_t *alphas = find_chunk(file, "tRNS", &alpha_count);
    if (file[KIND_AT] != KIND_PALETTE || !colour_bytes || file[DEPTH_AT] < 1 || file[DEPTH_AT] > 8)
        return NULL;
    uint32_t *palette = mem_alloc(256, sizeof *palette), last = (1U << file[DEPTH_AT]) - 1;
    for (uint32_t i = 0; i <= last && i < colour_bytes / 3; i++, colours += 3) {
        const uint8_t rgba[] = {colours[0], colours[1], colours[2], i < alpha_count ? alphas[i] : 255};
        palette[i * 255 / last] = pixel_word(rgba);
    }
    file[KIND_AT] = KIND_GREY;
    if (alphas)
        alphas[-4] = 'x'; /* a chunk that nobody knows is passed over */
    return palette;
}

bool plate_load(const char *path, Plate *out, Diag *diag)
{
    Buffer file = {0};
    Pixels size = {0};
    Plate plate = {0};
    if (file_read(path, PIXELS_MAX_FILE_BYTES, &file, diag) &&
        inspect((const uint8_t *)file.data, file.size, path, &size, diag)) {
        plate = (Plate){NULL, take_palette((uint8_t *)file.data), size.width, size.height};
        plate.bytes = decode((const uint8_t *)file.data, file.size, plate.palette ? 1 : 4, path, diag);
    }
    buffer_free(&file);
    if (plate.bytes)
        *out = plate;
    else
        free(plate.palette);
    return plate.bytes != NULL;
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

void pixels_check(const char *path, Diag *diag)
{
    Pixels pixels = {0};
    pixels_load(path, &pixels, diag);
    pixels_free(&pixels);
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
