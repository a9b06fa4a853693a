/* Prepares scenery a slice at a time, so that the next biome loads during play without a thread or a hitch. */
#include "scenery.h"

#include <math.h>
#include <stdlib.h>

#include "scurry/parallel.h"

enum { PATCH_WIDTH = 2048, PATCH_HEIGHT = 32 }; /* long rows suit the processor's cache */

/* Mist is laid on here and not in the art, where its gradient would band and cost many times the bytes. */
static void add_mist(Pixels *patch, const Part *part, double top_px, double scale)
{
    for (int y = 0; y < patch->height; y++) {
        double depth = 1 - (top_px - (y + 1) / scale) / part->mist_px;
        if (depth <= 0)
            continue;
        uint32_t share = (uint32_t)(depth * depth * (3 - 2 * depth) * (part->mist & 0xFF) / 255 * 4096 + 0.5);
        uint32_t red = (part->mist >> 24) * share + 2048, green = (part->mist >> 16 & 0xFF) * share + 2048;
        uint32_t blue = (part->mist >> 8 & 0xFF) * share + 2048, rest = 4096 - share;
        uint8_t *pixel = patch->rgba + (ptrdiff_t)y * patch->width * 4;
        for (int x = 0; x < patch->width; x++, pixel += 4) {
            if (!pixel[3])
                continue;
            pixel[0] = (uint8_t)((pixel[0] * rest + red) >> 12);
            pixel[1] = (uint8_t)((pixel[1] * rest + green) >> 12);
            pixel[2] = (uint8_t)((pixel[2] * rest + blue) >> 12);
        }
    }
}

static bool is_clear(const Pixels *pixels)
{
    for (ptrdiff_t i = (ptrdiff_t)pixels->width * pixels->height - 1; i >= 0; i--)
        if (pixels->rgba[4 * i + 3])
            return false;
    return true;
}

/* A glow is enlarged so far that rows next to each other hardly differ. Made in equal pairs, or fours, they take that
 * much less time and memory. */
static Pixels resize_patch(const Part *part, const Picture *picture, Rect area)
{
    int enlarged = part->kind == PART_LIGHT ? picture->height / picture->source.height : 1;
    int alike = enlarged >= 12 ? 4 : enlarged >= 6 ? 2 : 1;
    Pixels rows = plate_resized_patch(&picture->source, picture->width, (picture->height + alike - 1) / alike,
                                      (Rect){area.x, area.y / alike, area.width, ceil(area.height / alike)});
    if (alike == 1)
        return rows;
    Pixels patch = pixels_new(rows.width, (int)area.height);
    for (int y = 0; y < patch.height; y++)
        memcpy(pixel_at(&patch, 0, y), pixel_at(&rows, 0, y / alike), 4 * (size_t)rows.width);
    pixels_free(&rows);
    return patch;
}

/* Returns whether it was the picture's last. */
static bool make_patch(const Scenery *scenery, Canvas *canvas, const Part *part, Picture *picture)
{
    div_t cell = div(picture->next_patch++, (picture->width + PATCH_WIDTH - 1) / PATCH_WIDTH);
    int x = cell.rem * PATCH_WIDTH, y = cell.quot * PATCH_HEIGHT;
    Rect area = {x, y, fmin(PATCH_WIDTH, picture->width - x), fmin(PATCH_HEIGHT, picture->height - y)};
    Pixels pixels = resize_patch(part, picture, area);
    if (!is_clear(&pixels)) {
        if (part->mist)
            add_mist(&pixels, part, (picture->height - y) / scenery->scale, scenery->scale);
        *MEM_PUSH(picture->patches, picture->patch_count) = (Patch){image_packed(canvas, &pixels), x, y};
    }
    pixels_free(&pixels);
    return x + PATCH_WIDTH >= picture->width && y + PATCH_HEIGHT >= picture->height;
}

static bool make_sprite(Canvas *canvas, const Part *part, Picture *picture)
{
    int widest = PIXELS_MAX_SIDE / 2 / part->frames;
    picture->width = picture->width < widest ? picture->width : widest;
    int width = picture->width * part->frames;
    Pixels pixels = plate_resized_patch(&picture->source, width, picture->height, (Rect){0, 0, width, picture->height});
    *MEM_PUSH(picture->patches, picture->patch_count) =
        (Patch){image_from_pixels(canvas, pixels.rgba, pixels.width, pixels.height)};
    pixels_free(&pixels);
    return true;
}

static void prepare_slice(const Scenery *scenery, Canvas *canvas, const Part *part, Picture *picture, Diag *diag)
{
    if (!picture->source.bytes) {
        picture->width = (int)fmax(round(part->width_px * scenery->scale), 1);
        picture->height = (int)fmax(round(part->height_px * scenery->scale), 1);
        picture->whole = !plate_load(part->path, &picture->source, diag);
    } else if (part->kind == PART_PROP || part->kind == PART_WEATHER) {
        picture->whole = make_sprite(canvas, part, picture);
    } else {
        picture->whole = make_patch(scenery, canvas, part, picture);
    }
    if (picture->whole)
        plate_free(&picture->source);
}

/* The parts that are not whole, the largest first: it is decoded while the others take no memory yet. */
typedef struct Remainder {
    Scenery *scenery;
    Canvas *canvas;
    int parts[BIOME_MAX_PARTS], count;
} Remainder;

static double area_of(const Part *part)
{
    return part->width_px * part->height_px;
}

static Remainder remainder_of(Scenery *scenery, Canvas *canvas)
{
    const Part *parts = scenery->biome->parts;
    Remainder left = {scenery, canvas};
    for (int i = 0; i < scenery->biome->part_count; i++) {
        if (scenery->pictures[i].whole)
            continue;
        int place = left.count++;
        for (; place > 0 && area_of(&parts[left.parts[place - 1]]) < area_of(&parts[i]); place--)
            left.parts[place] = left.parts[place - 1];
        left.parts[place] = i;
    }
    return left;
}

void scenery_prepare(Scenery *scenery, Canvas *canvas, Diag *diag)
{
    if (scenery_ready(scenery))
        return;
    int index = remainder_of(scenery, canvas).parts[0];
    prepare_slice(scenery, canvas, &scenery->biome->parts[index], &scenery->pictures[index], diag);
    scenery->done += scenery->pictures[index].whole;
}

static void finish_part(int job, void *remainder, Diag *diag)
{
    const Remainder *left = remainder;
    int index = left->parts[job];
    while (!left->scenery->pictures[index].whole)
        prepare_slice(left->scenery, left->canvas, &left->scenery->biome->parts[index], &left->scenery->pictures[index],
                      diag);
}

void scenery_finish(Scenery *scenery, Canvas *canvas, Diag *diag)
{
    if (scenery_ready(scenery))
        return;
    Remainder left = remainder_of(scenery, canvas);
    parallel_run(left.count, finish_part, &left, diag);
    scenery->done += left.count;
}

void scenery_clear(Scenery *scenery, double scale)
{
    for (int i = 0; i < scenery->biome->part_count; i++) {
        for (int k = 0; k < scenery->pictures[i].patch_count; k++)
            image_free(scenery->pictures[i].patches[k].image);
        free(scenery->pictures[i].patches);
        plate_free(&scenery->pictures[i].source);
    }
    *scenery = (Scenery){scenery->biome, scale};
}
