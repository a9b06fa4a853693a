/* Images as the painters keep them, and the choice of which to draw on. */
#include <stdlib.h>

#include "painter.h"

static Image *image_empty(Canvas *canvas, ImageKind kind, int width, int height)
{
    Image *image = mem_alloc(1, sizeof *image);
    *image = (Image){canvas, kind, SDL_max(width, 1), SDL_max(height, 1)};
    return image;
}

static Image *image_blank(Canvas *canvas, ImageKind kind, int width, int height)
{
    Image *image = image_empty(canvas, kind, width, height);
    image->texels = mem_alloc((size_t)image->width * (size_t)image->height + SPARE_TEXELS, sizeof(Texel));
    return image;
}

static Image *image_new(Canvas *canvas, ImageKind kind, const uint8_t *rgba, int width, int height)
{
    Image *image = image_blank(canvas, kind, width, height);
    if (rgba && width > 0 && height > 0)
        texels_from(rgba, (size_t)width * (size_t)height, image->texels);
    canvas->painter->adopt(image);
    return image;
}

Image *image_from_pixels(Canvas *canvas, const uint8_t *rgba, int width, int height)
{
    return image_new(canvas, IMAGE_PLAIN, rgba, width, height);
}

Image *image_unreduced(Canvas *canvas, const Pixels *pixels)
{
    return image_new(canvas, IMAGE_UNREDUCED, pixels->rgba, pixels->width, pixels->height);
}

Image *image_packed(Canvas *canvas, const Pixels *pixels)
{
    if (canvas->painter != &cpu_painter || pixels->width < 1 || pixels->height < 1)
        return image_new(canvas, IMAGE_PACKED, pixels->rgba, pixels->width, pixels->height);
    Image *image = image_empty(canvas, IMAGE_PACKED, pixels->width, pixels->height);
    cells_pack(image, pixels->rgba);
    return image;
}

Image *image_target(Canvas *canvas, int width, int height)
{
    return image_new(canvas, IMAGE_TARGET, NULL, width, height);
}

Image *image_of_file(Canvas *canvas, const Pixels *pixels, const char *path, Diag *diag)
{
    int most = canvas->painter == &gpu_painter ? canvas->largest_side : 0;
    if (!most || SDL_max(pixels->width, pixels->height) <= most)
        return image_from_pixels(canvas, pixels->rgba, pixels->width, pixels->height);
    diag_error(diag, WHOLE_FILE(path), "the graphics card refuses this image: its limit is %d pixels a side", most);
    return NULL;
}

Image *image_half(Image *image)
{
    if (image->half)
        return image->half;
    Image *half = image_blank(image->canvas, IMAGE_PLAIN, (image->width + 1) / 2, (image->height + 1) / 2);
    Texel *out = half->texels;
    for (int y = 0; y < image->height; y += 2)
        for (int x = 0; x < image->width; x += 2) {
            uint32_t even = 0x20002, odd = 0x20002;
            for (int i = 0; i < 4; i++) {
                ptrdiff_t row = SDL_min(y + i / 2, image->height - 1), column = SDL_min(x + i % 2, image->width - 1);
                Texel texel = image->texels[row * image->width + column];
                even += texel & 0xFF00FF;
                odd += texel >> 8 & 0xFF00FF;
            }
            *out++ = (even >> 2 & 0xFF00FF) | (odd << 6 & 0xFF00FF00);
        }
    image->canvas->painter->adopt(half);
    image->half = half;
    return half;
}

Rect image_bounds(const Image *image)
{
    return (Rect){0, 0, image->width, image->height};
}

void image_free(Image *image)
{
    if (image && SDL_ThreadID() == image->canvas->thread) /* any other frees only what it has just made */
        queue_paint(image->canvas);
    while (image) {
        Image *half = image->half;
        if (image->canvas->target == image)
            canvas_target(image->canvas, NULL);
        if (image->texture)
            SDL_DestroyTexture(image->texture);
        free(image->texels);
        free(image->groups);
        free(image);
        image = half;
    }
}

Image *canvas_target(Canvas *canvas, Image *target)
{
    Image *before = canvas->target;
    SDL_assert(!target || target->kind == IMAGE_TARGET);
    if (target != before)
        queue_paint(canvas);
    canvas->target = target;
    canvas->bounds = (SDL_Rect){0, 0, target ? target->width : canvas->width, target ? target->height : canvas->height};
    canvas->clip = canvas->bounds;
    canvas->painter->aim(canvas);
    return before;
}
