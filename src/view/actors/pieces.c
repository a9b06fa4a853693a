#include "pieces.h"

#include <stdlib.h>

#include "scurry/plate.h"
#include "sheet_atlas.h"

/* It has either `whole`, or an image for each region of the skins that have been drawn. */
struct Atlas {
    Canvas *canvas;
    const Rig *rig;
    Image *whole;
    Plate plate; /* until the first skin is cut from it */
    Image **pieces;
};

static Rect area_of(const RigRegion *region)
{
    return (Rect){region->x, region->y, region->width, region->height};
}

/* Regions may overlap, and would then take more memory apart than together. */
static bool is_worth_cutting(const Plate *plate, const Rig *rig)
{
    double area = 0;
    for (int i = 0; i < rig->region_count; i++)
        area += (double)rig->regions[i].width * rig->regions[i].height;
    return plate->palette && area <= (double)plate->width * plate->height;
}

static bool read_picture(Atlas *atlas, Diag *diag)
{
    const Rig *rig = atlas->rig;
    if (!plate_load(rig->image_file, &atlas->plate, diag))
        return false;
    if (is_worth_cutting(&atlas->plate, rig)) {
        atlas->pieces = (Image **)mem_alloc((size_t)rig->region_count + 1, sizeof(Image *));
        return true;
    }
    Pixels pixels = plate_cut(&atlas->plate, (Rect){0, 0, atlas->plate.width, atlas->plate.height});
    plate_free(&atlas->plate);
    atlas->whole = image_of_file(atlas->canvas, &pixels, rig->image_file, diag);
    pixels_free(&pixels);
    return atlas->whole != NULL;
}

Atlas *atlas_load(Canvas *canvas, Rig *rig, Diag *diag)
{
    Atlas *atlas = mem_alloc(1, sizeof *atlas);
    *atlas = (Atlas){canvas, rig, rig->is_sheet ? sheet_atlas(canvas, rig, diag) : NULL};
    if (rig->is_sheet ? atlas->whole != NULL : read_picture(atlas, diag))
        return atlas;
    atlas_free(atlas);
    return NULL;
}

void atlas_free(Atlas *atlas)
{
    if (!atlas)
        return;
    for (int i = 0; atlas->pieces && i < atlas->rig->region_count; i++)
        image_free(atlas->pieces[i]);
    free((void *)atlas->pieces);
    image_free(atlas->whole);
    plate_free(&atlas->plate);
    free(atlas);
}

void atlas_unload(Atlas *atlas)
{
    plate_free(&atlas->plate);
}

static void cut_piece(Atlas *atlas, int region)
{
    Rect area = area_of(&atlas->rig->regions[region]);
    bool there = area.x + area.width <= atlas->plate.width && area.y + area.height <= atlas->plate.height;
    Pixels pixels = there ? plate_cut(&atlas->plate, area) : (Pixels){0};
    atlas->pieces[region] = image_from_pixels(atlas->canvas, pixels.rgba, pixels.width, pixels.height);
    pixels_free(&pixels);
}

/* A file that has gone bad since it was checked leaves its pieces blank. */
static void cut_skin(Atlas *atlas, int skin)
{
    const Rig *rig = atlas->rig;
    if (!atlas->plate.bytes)
        plate_load(rig->image_file, &atlas->plate, DIAG_IGNORED);
    for (int slot = 0; slot < rig->slot_count; slot++) {
        const RigDisplays *displays = rig_displays(rig, skin, slot);
        for (int i = 0; i < displays->count; i++)
            if (displays->items[i].region >= 0 && !atlas->pieces[displays->items[i].region])
                cut_piece(atlas, displays->items[i].region);
    }
    plate_free(&atlas->plate);
}

AtlasPiece atlas_piece(Atlas *atlas, int skin, int region)
{
    Rect area = area_of(&atlas->rig->regions[region]);
    if (atlas->whole)
        return (AtlasPiece){atlas->whole, area};
    if (!atlas->pieces[region])
        cut_skin(atlas, skin);
    return (AtlasPiece){atlas->pieces[region], {0, 0, area.width, area.height}};
}
