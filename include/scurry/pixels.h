/* Pictures in memory: reading and writing PNG, and resizing. None of it needs a window. */
#ifndef SCURRY_PIXELS_H
#define SCURRY_PIXELS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "scurry/diag.h"

enum { PIXELS_MAX_SIDE = 8192, PIXELS_MAX_AREA = 4096 * 4096, PIXELS_MAX_FILE_BYTES = 32 << 20 };

typedef struct Rect {
    double x, y, width, height;
} Rect;

/* Rows from the top, four bytes a pixel, straight alpha. {0} is an empty picture. */
typedef struct Pixels {
    uint8_t *rgba;
    int width, height;
} Pixels;

static inline uint8_t *pixel_at(const Pixels *pixels, int x, int y)
{
    return pixels->rgba + 4 * ((size_t)y * (size_t)pixels->width + (size_t)x);
}

/* A pixel's four bytes in the machine's order, for comparing and copying. */
static inline uint32_t pixel_word(const uint8_t *pixel)
{
    uint32_t word;
    memcpy(&word, pixel, sizeof word);
    return word;
}

/* How many of the `count` pixels from `first` on equal it, without a break. */
int pixels_repeat(const uint8_t *first, int count);

Pixels pixels_new(int width, int height); /* transparent */
void pixels_free(Pixels *pixels);

/* Reads a PNG within the limits above, and leaves `out` alone if it cannot. */
bool pixels_load(const char *path, Pixels *out, Diag *diag);
bool pixels_decode(const uint8_t *bytes, size_t size, const char *path, Pixels *out, Diag *diag);

/* Checks a PNG's structure, checksums and size without decoding it. `out` gets the size and no pixels. */
bool pixels_probe(const char *path, Pixels *out, Diag *diag);

/* Reports whatever pixels_load() would. */
void pixels_check(const char *path, Diag *diag);

void pixels_encode(const Pixels *pixels, Buffer *png);
bool pixels_save(const Pixels *pixels, const char *path, Diag *diag);

/* The least area that holds every pixel that is not clear; {0} if there is none. */
Rect pixels_ink(const Pixels *pixels);

/* Keeps only the `part`, which is in whole pixels and within the picture. */
void pixels_crop(Pixels *pixels, Rect part);

/* The `part` at a new size. Averages by area and by alpha, and takes nothing from outside the part. */
Pixels pixels_resized(const Pixels *source, Rect part, int width, int height);

#endif
