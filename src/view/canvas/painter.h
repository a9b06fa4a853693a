/* What lies under canvas.h: a painter for the GPU and one for the CPU. SDL's own software renderer has no
 * premultiplied alpha and is slow to filter, so without a GPU we paint its surface ourselves and it only presents. */
#ifndef SCURRY_PAINTER_H
#define SCURRY_PAINTER_H

#include <SDL.h>

#include "scurry/canvas.h"

/* 0xAARRGGBB with the colour multiplied by alpha. With no alpha it adds light. */
typedef uint32_t Texel;

#define TEXEL_WHITE 0xFFFFFFFFU

typedef struct Corner {
    double x, y;
    Texel colour;
} Corner;

typedef enum ImageKind { IMAGE_PLAIN, IMAGE_UNREDUCED, IMAGE_PACKED, IMAGE_TARGET } ImageKind;

struct Image {
    Canvas *canvas;
    ImageKind kind;
    int width, height;
    Texel *texels; /* a plain image always has them */
    Image *half;   /* made when first wanted */
    SDL_Texture *texture;
    uint32_t *packets, *row_starts; /* see rle.c */
};

/* Areas and parts arrive inside the clip and inside the image. */
typedef struct Painter {
    void (*adopt)(Image *image); /* may take the texels away, unless the image is plain */
    void (*aim)(Canvas *canvas); /* follows a change of target or clip */
    void (*fill)(Canvas *canvas, SDL_Rect area, Texel colour);
    void (*triangle)(Canvas *canvas, const Corner corners[3]);
    void (*copy)(Canvas *canvas, const Image *image, SDL_Rect part, SDL_Point to, Texel tint);
    void (*warp)(Canvas *canvas, const Image *image, Rect part, Affine transform, Texel tint);
    void (*read)(Canvas *canvas, Texel *out);
    void (*clear)(Canvas *canvas);
} Painter;

extern const Painter gpu_painter, cpu_painter;

struct Canvas {
    const Painter *painter;
    SDL_Window *window; /* NULL if hidden */
    SDL_Renderer *renderer;
    SDL_Surface *screen; /* what the CPU paints as the window */
    SDL_Surface *spare;  /* ours: the screen when there is no window, or its format is not that of a Texel */
    int width, height;
    Image *target;
    SDL_Rect bounds, clip; /* of the target or the window */
    Blend blend;
};

/* On X11, whether the window asks to be shown without the compositor. */
void compositor_bypass(SDL_Window *window, bool bypass);

Texel texel_from(Colour colour);
void texels_from(const uint8_t *rgba, size_t count, Texel *out);

/* The image at half its size. */
Image *image_half(Image *image);

/* Rows of texels on the CPU. */
void span_fill(Texel *to, int count, Texel colour);
void span_blend(Texel *to, const Texel *from, int count, Texel tint);

/* Walks a part of an image in 16.16 fixed point, reading nothing outside it. */
typedef struct Sampler {
    const Image *image;
    int32_t u_low, u_high, v_low, v_high;
    int32_t du, dv;
} Sampler;

/* Filters `count` texels from (u, v) on. `out` has room for that many, rounded up to four. */
void span_sample(const Sampler *walk, int32_t u, int32_t v, Texel *out, int count);

/* Gives an image packets in place of texels, and draws part of one row of them. */
void rle_pack(Image *image, const uint8_t *rgba);
void rle_draw(const Image *image, int row, int left, int count, Texel *to, Texel tint);

#endif
