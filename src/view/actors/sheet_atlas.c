/* The canvas filters what it draws. So frames are set apart, or they would bleed into each other, and the pixels of a
 * sharp sheet are enlarged first, which leaves only their edges to be smoothed. */
#include "sheet_atlas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/actors.h"
#include "scurry/file.h"

enum { GAP_PX = 6, SHARP_SIDE_PX = 192, SHARP_AREA_PX = 2048 * 2048 };

typedef struct Packing {
    int zoom, gap;
    int cell_width, cell_height, columns, rows;
} Packing;

static bool load_picture(const char *path, SheetPicture *out, Diag *diag)
{
    Pixels pixels = {0};
    bool loaded = pixels_load(path, &pixels, diag);
    *out = (SheetPicture){pixels.rgba, pixels.width, pixels.height};
    return loaded;
}

Rig *actors_read_sheet(const char *path, Diag *diag)
{
    if (text_ends_with(path, ".png"))
        return sheet_of_picture(path, load_picture, diag);
    char *text = text_read(path, CONTENT_MAX_FILE_BYTES, diag);
    Rig *rig = text ? sheet_parse(path, text, load_picture, diag) : NULL;
    free(text);
    return rig;
}

/* With no zoom and no gap the frames fit, since they did in the sheet. */
static Packing choose_packing(const Rig *rig)
{
    int width = 1, height = 1, count = 0;
    for (int i = 0; i < rig->region_count; i++) {
        width = (int)fmax(width, rig->regions[i].width);
        height = (int)fmax(height, rig->regions[i].height);
        count += rig->regions[i].width > 0;
    }
    for (int zoom = rig->sharp ? (int)ceil(SHARP_SIDE_PX / fmax(width, height)) : 1;; zoom--) {
        Packing packing = {zoom ? zoom : 1, zoom ? GAP_PX : 0};
        packing.cell_width = width * packing.zoom + 2 * packing.gap;
        packing.cell_height = height * packing.zoom + 2 * packing.gap;
        packing.columns = (int)fmax(fmin(count, floor((double)RIG_MAX_IMAGE_PX / packing.cell_width)), 1);
        packing.rows = (count + packing.columns - 1) / packing.columns;
        double across = packing.columns * packing.cell_width, down = packing.rows * packing.cell_height;
        if (!zoom || (fmax(across, down) <= RIG_MAX_IMAGE_PX && (zoom == 1 || across * down <= SHARP_AREA_PX)))
            return packing;
    }
}

/* The region keeps a clear pixel all round, which smooths its edges when it is turned. */
static void move_frame(const Pixels *sheet, RigRegion *region, Packing packing, int cell, Pixels *atlas)
{
    int zoom = packing.zoom, rim = packing.gap > 0;
    int x = cell % packing.columns * packing.cell_width + packing.gap;
    int y = cell / packing.columns * packing.cell_height + packing.gap;
    for (int v = 0; v < region->height * zoom && region->y + v / zoom < sheet->height; v++)
        for (int u = 0; u < region->width * zoom && region->x + u / zoom < sheet->width; u++)
            memcpy(pixel_at(atlas, x + u, y + v), pixel_at(sheet, region->x + u / zoom, region->y + v / zoom), 4);
    *region = (RigRegion){x - rim,
                          y - rim,
                          region->width * zoom + 2 * rim,
                          region->height * zoom + 2 * rim,
                          false,
                          region->trim_x * zoom - rim,
                          region->trim_y * zoom - rim,
                          region->full_width * zoom,
                          region->full_height * zoom};
}

Image *sheet_atlas(Canvas *canvas, Rig *rig, Diag *diag)
{
    Pixels sheet = {0};
    if (!pixels_load(rig->image_file, &sheet, diag))
        return NULL;
    Packing packing = choose_packing(rig);
    Pixels atlas = pixels_new(packing.columns * packing.cell_width, packing.rows * packing.cell_height);
    for (int i = 0, cell = 0; i < rig->region_count; i++)
        if (rig->regions[i].width)
            move_frame(&sheet, &rig->regions[i], packing, cell++, &atlas);
    rig->atlas_scale = packing.zoom;
    Image *image = image_from_pixels(canvas, atlas.rgba, atlas.width, atlas.height);
    pixels_free(&atlas);
    pixels_free(&sheet);
    return image;
}
