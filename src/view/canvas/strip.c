#include "strip.h"

#include <stdlib.h>
#include <string.h>

static void paint_piece(Canvas *canvas, const Stroke *stroke, SDL_Rect area)
{
    canvas->clip = area;
    if (stroke->kind == STROKE_FILL)
        cpu_fill(canvas, area, stroke->colour);
    else if (stroke->kind == STROKE_COPY)
        cpu_copy(canvas, stroke->image,
                 (SDL_Rect){area.x + stroke->offset.x, area.y + stroke->offset.y, area.w, area.h},
                 (SDL_Point){area.x, area.y}, stroke->colour);
    else if (stroke->kind == STROKE_TRIANGLE)
        cpu_triangle(canvas, stroke->corners);
    else
        cpu_warp(canvas, stroke->image, stroke->part, stroke->transform, stroke->colour);
}

void strip_paint(Canvas *canvas, int top, const Piece *pieces, int first, const bool *replaced)
{
    int width = canvas->bounds.w, rows = SDL_min(STRIP_ROWS, canvas->bounds.h - top), left = width, right = 0;
    if (canvas->strip_width < width) {
        free(canvas->strip);
        canvas->strip_width = width;
        canvas->strip = mem_alloc((size_t)width * STRIP_ROWS + SPARE_TEXELS, sizeof(Texel));
    }
    for (int i = first; i && right - left < width; i = pieces[i - 1].next) {
        left = SDL_min(left, pieces[i - 1].area.x);
        right = SDL_max(right, pieces[i - 1].area.x + pieces[i - 1].area.w);
    }
    Texel *copy = canvas->strip + left;
    for (int y = 0; y < rows; y++)
        if (!replaced[y])
            memcpy(copy + (ptrdiff_t)y * width, cpu_row(canvas, top + y) + left, (size_t)(right - left) * sizeof *copy);
    SDL_Rect clip = canvas->clip;
    for (int i = first; i; i = pieces[i - 1].next)
        paint_piece(canvas, pieces[i - 1].stroke, pieces[i - 1].area);
    canvas->clip = clip;
    for (int y = 0; y < rows; y++)
        canvas->spans->put(cpu_row(canvas, top + y) + left, right - left, copy + (ptrdiff_t)y * width);
}
