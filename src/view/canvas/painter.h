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

enum { CELL = 8, GROUP_CELLS = 64 }; /* texels in a row to a cell, and cells in a row to a group */

/* A bit for each cell of a packed image. A cell is clear, or `solid` with one opaque texel for all of it, or `blended`
 * with a texel for each. Only a `fresh` cell has texels of its own; the others repeat the last of their kind. A
 * group that is like the one above it shares its texels. */
typedef struct CellGroup {
    uint64_t solid, blended, fresh, opaque;
    uint32_t solid_at, blended_at; /* where those of each kind start in the image's texels */
} CellGroup;

/* The bits of a word that come before the one numbered `bit`, which may lie outside it. */
static inline uint64_t bits_before(int bit)
{
    return bit <= 0 ? 0 : bit >= 64 ? UINT64_MAX : (UINT64_C(1) << bit) - 1;
}

static inline int groups_across(int width)
{
    return (width + CELL * GROUP_CELLS - 1) / (CELL * GROUP_CELLS);
}

typedef enum ImageKind { IMAGE_PLAIN, IMAGE_UNREDUCED, IMAGE_PACKED, IMAGE_TARGET } ImageKind;

struct Image {
    Canvas *canvas;
    ImageKind kind;
    int width, height;
    Texel *texels;        /* a plain image always has them */
    Image *half;          /* made when first wanted */
    SDL_Texture *texture; /* NULL if the graphics card has refused it */
    bool adopted;
    CellGroup *groups; /* of a packed image on the CPU, row by row */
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

/* Walks a part of an image in 16.16 fixed point, reading nothing outside it. */
typedef struct Sampler {
    const Image *image;
    int32_t u_low, u_high, v_low, v_high;
    int32_t du, dv;
    Texel tint;
} Sampler;

/* `count` pixels of a row, and where in the image the first of them is. */
typedef struct Walk {
    Texel *to;
    int count;
    int32_t u, v;
} Walk;

/* The CPU paints a strip of rows at a time, in a copy that stays in its cache. */
enum { STRIP_ROWS = 32 };
enum { SPARE_TEXELS = 8 }; /* after the strip's, and after any that are painted from */

/* The first three paint `count` pixels of a row of the strip, from `to` on. They and `filter` may read up to
 * SPARE_TEXELS more, and write the strip's back as they were. `put` copies pixels that will not be read again soon. */
typedef struct Spans {
    void (*fill)(Texel *to, int count, Texel colour);
    void (*blend)(Texel *to, int count, const Texel *from, Texel tint);
    void (*unpack)(Texel *to, int count, const Image *image, SDL_Point from, Texel tint);
    void (*filter)(const Sampler *sampler, const Walk *walks, int count);
    void (*put)(Texel *to, int count, const Texel *from);
} Spans;

/* They differ only in rounding. The wide ones are built for x86-64 alone, and need AVX2 and BMI2. */
extern const Spans plain_spans, wide_spans;

typedef struct Queue Queue;

struct Canvas {
    const Painter *painter;
    const Spans *spans;
    Queue *queue;       /* made when the CPU first draws */
    Texel *strip;       /* STRIP_ROWS rows as wide as `bounds` */
    int strip_width;    /* that it has room for */
    SDL_Window *window; /* NULL if hidden */
    SDL_Renderer *renderer;
    SDL_threadID thread; /* that opened it, and alone may use the renderer */
    SDL_Surface *screen; /* what the CPU paints as the window */
    SDL_Surface *spare;  /* ours: the screen when there is no window, or its format is not that of a Texel */
    int largest_side;    /* of a texture; 0 for any */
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

/* Gives an image its groups of cells, and only the texels that they need. */
void cells_pack(Image *image, const uint8_t *rgba);

/* A bit for each of `count` tiles side by side in a packed image, set if it is all opaque. `tile` is the first, and
 * is a whole number of cells wide. */
uint64_t cells_opaque(const Image *image, SDL_Rect tile, int count);

/* What the CPU's painter has held back must be painted before the target changes or is shown, or an image is freed. */
void queue_paint(Canvas *canvas);
void queue_drop(Canvas *canvas);
void queue_free(Queue *queue); /* NULL is fine */

/* A row of the target, or else of the screen. */
Texel *cpu_row(const Canvas *canvas, int y);

/* These paint at once, in the strip that holds the clip. */
void cpu_fill(Canvas *canvas, SDL_Rect area, Texel colour);
void cpu_triangle(Canvas *canvas, const Corner corners[3]);
void cpu_copy(Canvas *canvas, const Image *image, SDL_Rect part, SDL_Point to, Texel tint);
void cpu_warp(Canvas *canvas, const Image *image, Rect part, Affine m, Texel tint);

#endif
