/* Holds back what is drawn on the CPU until the picture is wanted, and then leaves out the parts of fills and copies
 * that later, opaque ones hide. Nearly half of a landscape is behind nearer hills, or the soil. What is left is
 * painted a strip at a time, so that each pixel stays in the processor's cache from the first stroke to the last. */
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "strip.h"

/* What is hidden is kept by tiles, a bit for each, and a word for each band of rows. */
enum { BAND_ROWS = 16, BAND_TILES = 64, NARROWEST_TILE_SHIFT = 5, MOST_STROKES = 2048 };

struct Queue {
    Stroke strokes[MOST_STROKES];
    int count;
    Piece *pieces;
    int piece_count, firsts[PIXELS_MAX_SIDE / STRIP_ROWS];
    int tile_shift;
    uint64_t hidden[PIXELS_MAX_SIDE / BAND_ROWS];
    bool replaced[PIXELS_MAX_SIDE]; /* whether an opaque fill crosses all of a row */
};

/* Pieces are added from the front to the back. */
static void add_piece(Queue *queue, const Stroke *stroke, SDL_Rect area)
{
    int *first = &queue->firsts[area.y / STRIP_ROWS];
    *MEM_PUSH(queue->pieces, queue->piece_count) = (Piece){stroke, area, *first};
    *first = queue->piece_count;
}

/* Adds what shows of `rows`, the stroke's part of one band. Pieces grow to whole cells, which are quicker. */
static void add_shown(Queue *queue, const Stroke *stroke, SDL_Rect rows, uint64_t hidden)
{
    int shift = queue->tile_shift, right = rows.x + rows.w, phase = stroke->offset.x;
    uint64_t shown = ~hidden & bits_before(((right - 1) >> shift) + 1) & ~bits_before(rows.x >> shift);
    shown |= shown << 1 & shown >> 1; /* a gap of one tile costs more to skip than to paint */
    while (shown) {
        int first = __builtin_ctzll(shown);
        uint64_t rest = shown & (shown + (UINT64_C(1) << first));
        int end = 64 - __builtin_clzll(shown ^ rest);
        int from = SDL_max((first << shift) - (phase & (CELL - 1)), rows.x);
        int to = SDL_min((end << shift) + (-phase & (CELL - 1)), right);
        add_piece(queue, stroke, (SDL_Rect){from, rows.y, to - from, rows.h});
        shown = rest;
    }
}

/* The tiles that a stroke makes opaque in the band at `y`, all of whose rows it crosses. */
static uint64_t tiles_covered(const Canvas *canvas, const Stroke *stroke, int y)
{
    int shift = canvas->queue->tile_shift, width = 1 << shift;
    int first = (stroke->area.x + width - 1) >> shift, end = (stroke->area.x + stroke->area.w) >> shift;
    if (stroke->kind == STROKE_FILL)
        return bits_before(end) & ~bits_before(first);
    SDL_Rect tile = {(first << shift) + stroke->offset.x, y + stroke->offset.y, width, BAND_ROWS};
    return first < end ? cells_opaque(stroke->image, tile, end - first) << first : 0;
}

static void cut_up(Canvas *canvas, const Stroke *stroke)
{
    Queue *queue = canvas->queue;
    SDL_Rect area = stroke->area;
    bool square = stroke->kind == STROKE_FILL || stroke->kind == STROKE_COPY;
    bool may_cover = square && stroke->colour >> 24 == 255 && (!stroke->image || stroke->image->groups);
    if (may_cover && !stroke->image && area.w == canvas->bounds.w)
        memset(queue->replaced + area.y, true, (size_t)area.h);
    int step = square ? BAND_ROWS : STRIP_ROWS;
    for (int end = area.y + area.h, y = 0; end > area.y; end = y) {
        y = SDL_max((end - 1) & -step, area.y);
        uint64_t *hidden = &queue->hidden[y / BAND_ROWS];
        int before = queue->piece_count;
        if (square)
            add_shown(queue, stroke, (SDL_Rect){area.x, y, area.w, end - y}, *hidden);
        else
            add_piece(queue, stroke, (SDL_Rect){area.x, y, area.w, end - y});
        if (may_cover && end - y == BAND_ROWS && queue->piece_count > before)
            *hidden |= tiles_covered(canvas, stroke, y);
    }
}

void queue_paint(Canvas *canvas)
{
    Queue *queue = canvas->queue;
    if (!queue || !queue->count)
        return;
    queue->tile_shift = NARROWEST_TILE_SHIFT;
    while (BAND_TILES << queue->tile_shift < canvas->bounds.w)
        queue->tile_shift++;
    memset(queue->hidden, 0, (size_t)(canvas->bounds.h + BAND_ROWS - 1) / BAND_ROWS * sizeof *queue->hidden);
    memset(queue->replaced, false, (size_t)canvas->bounds.h);
    while (queue->count)
        cut_up(canvas, &queue->strokes[--queue->count]);
    for (int i = 0; i < COUNT_OF(queue->firsts); queue->firsts[i++] = 0)
        if (queue->firsts[i])
            strip_paint(canvas, i * STRIP_ROWS, queue->pieces, queue->firsts[i],
                        queue->replaced + (ptrdiff_t)i * STRIP_ROWS);
    atomic_thread_fence(memory_order_seq_cst); /* the display's process may read what was put */
    queue->piece_count = 0;
}

void queue_drop(Canvas *canvas)
{
    if (canvas->queue)
        canvas->queue->count = 0;
}

void queue_free(Queue *queue)
{
    if (queue)
        free(queue->pieces);
    free(queue);
}

static Stroke *next_stroke(Canvas *canvas)
{
    if (!canvas->queue)
        canvas->queue = mem_alloc(1, sizeof(Queue));
    if (canvas->queue->count == MOST_STROKES)
        queue_paint(canvas);
    return &canvas->queue->strokes[canvas->queue->count++];
}

/* The part of the clip that a shape between two heights can reach. */
static SDL_Rect clip_between(SDL_Rect clip, double top, double bottom)
{
    int y = (int)(top > clip.y ? SDL_min(top, clip.y + clip.h) : clip.y);
    int end = (int)(bottom + 1 > y ? SDL_min(bottom + 1, clip.y + clip.h) : y);
    return (SDL_Rect){clip.x, y, clip.w, end - y};
}

static void adopt(Image *image)
{
    (void)image;
}

static void aim(Canvas *canvas)
{
    (void)canvas;
}

static void fill(Canvas *canvas, SDL_Rect area, Texel colour)
{
    *next_stroke(canvas) = (Stroke){STROKE_FILL, colour, area};
}

static void triangle(Canvas *canvas, const Corner corners[3])
{
    double a = corners[0].y, b = corners[1].y, c = corners[2].y;
    SDL_Rect clip = clip_between(canvas->clip, SDL_min(a, SDL_min(b, c)), SDL_max(a, SDL_max(b, c)));
    *next_stroke(canvas) = (Stroke){STROKE_TRIANGLE, 0, clip, .corners = {corners[0], corners[1], corners[2]}};
}

static void copy(Canvas *canvas, const Image *image, SDL_Rect part, SDL_Point to, Texel tint)
{
    *next_stroke(canvas) =
        (Stroke){STROKE_COPY, tint, {to.x, to.y, part.w, part.h}, image, .offset = {part.x - to.x, part.y - to.y}};
}

static void warp(Canvas *canvas, const Image *image, Rect part, Affine transform, Texel tint)
{
    double rise = transform.b * part.width, drop = transform.d * part.height;
    SDL_Rect clip = clip_between(canvas->clip, transform.ty + fmin(rise, 0) + fmin(drop, 0),
                                 transform.ty + fmax(rise, 0) + fmax(drop, 0));
    *next_stroke(canvas) = (Stroke){STROKE_WARP, tint, clip, image, .part = part, .transform = transform};
}

static void read_back(Canvas *canvas, Texel *out)
{
    queue_paint(canvas);
    for (int y = 0; y < canvas->bounds.h; y++)
        memcpy(out + (ptrdiff_t)y * canvas->bounds.w, cpu_row(canvas, y), (size_t)canvas->bounds.w * sizeof *out);
}

static void clear(Canvas *canvas)
{
    queue_drop(canvas);
    for (int y = 0; y < canvas->bounds.h; y++)
        memset(cpu_row(canvas, y), 0, (size_t)canvas->bounds.w * sizeof(Texel));
}

const Painter cpu_painter = {adopt, aim, fill, triangle, copy, warp, read_back, clear};
