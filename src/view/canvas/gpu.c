/* The painter that uses SDL's accelerated renderers. Everything is triangles, which SDL batches. */
#include <stdlib.h>

#include "painter.h"

static SDL_BlendMode premultiplied(void)
{
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                                      SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

static SDL_Vertex vertex(double x, double y, Texel colour)
{
    return (SDL_Vertex){{(float)x, (float)y},
                        {(Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour, (Uint8)(colour >> 24)}};
}

/* An image that another thread makes waits until it is first drawn. */
static void adopt(Image *image)
{
    if (SDL_ThreadID() != image->canvas->thread)
        return;
    image->adopted = true;
    int access = image->kind == IMAGE_TARGET ? SDL_TEXTUREACCESS_TARGET : SDL_TEXTUREACCESS_STATIC;
    image->texture =
        SDL_CreateTexture(image->canvas->renderer, SDL_PIXELFORMAT_ARGB8888, access, image->width, image->height);
    SDL_UpdateTexture(image->texture, NULL, image->texels, image->width * 4);
    SDL_SetTextureBlendMode(image->texture, premultiplied());
    SDL_SetTextureScaleMode(image->texture, image->kind == IMAGE_PACKED ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    if (image->kind != IMAGE_PLAIN) {
        free(image->texels);
        image->texels = NULL;
    }
}

static void aim(Canvas *canvas)
{
    SDL_Texture *target = canvas->target ? canvas->target->texture : NULL;
    if (SDL_GetRenderTarget(canvas->renderer) != target)
        SDL_SetRenderTarget(canvas->renderer, target);
    SDL_RenderSetClipRect(canvas->renderer, SDL_RectEquals(&canvas->clip, &canvas->bounds) ? NULL : &canvas->clip);
    SDL_SetRenderDrawBlendMode(canvas->renderer, premultiplied());
}

static void quad(Canvas *canvas, const Image *image, Rect part, Affine m, Texel tint)
{
    static const int indices[] = {0, 1, 2, 2, 1, 3};
    SDL_Vertex corners[4];
    if (image && !image->adopted)
        adopt((Image *)image);
    for (int i = 0; i < 4; i++) {
        double x = i & 1 ? part.width : 0, y = i & 2 ? part.height : 0;
        corners[i] = vertex(m.a * x + m.c * y + m.tx, m.b * x + m.d * y + m.ty, tint);
        if (image)
            corners[i].tex_coord =
                (SDL_FPoint){(float)((part.x + x) / image->width), (float)((part.y + y) / image->height)};
    }
    if (!image || image->texture)
        SDL_RenderGeometry(canvas->renderer, image ? image->texture : NULL, corners, 4, indices, COUNT_OF(indices));
}

static void fill(Canvas *canvas, SDL_Rect area, Texel colour)
{
    quad(canvas, NULL, (Rect){0, 0, area.w, area.h}, (Affine){1, 0, 0, 1, area.x, area.y}, colour);
}

static void copy(Canvas *canvas, const Image *image, SDL_Rect part, SDL_Point to, Texel tint)
{
    quad(canvas, image, (Rect){part.x, part.y, part.w, part.h}, (Affine){1, 0, 0, 1, to.x, to.y}, tint);
}

static void triangle(Canvas *canvas, const Corner corners[3])
{
    SDL_Vertex vertices[3];
    for (int i = 0; i < 3; i++)
        vertices[i] = vertex(corners[i].x, corners[i].y, corners[i].colour);
    SDL_RenderGeometry(canvas->renderer, NULL, vertices, 3, NULL, 0);
}

static void read_back(Canvas *canvas, Texel *out)
{
    SDL_RenderReadPixels(canvas->renderer, &canvas->bounds, SDL_PIXELFORMAT_ARGB8888, out, canvas->bounds.w * 4);
}

static void clear(Canvas *canvas)
{
    SDL_SetRenderDrawColor(canvas->renderer, 0, 0, 0, 0);
    SDL_RenderClear(canvas->renderer);
}

const Painter gpu_painter = {adopt, aim, fill, triangle, copy, quad, read_back, clear};
