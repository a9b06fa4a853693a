/* sheet.ini: the grid here, and then its clips. */
#include "scurry/sheet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"
#include "scurry/mem.h"
#include "scurry/name.h"
#include "sheet_clip.h"
#include "timeline.h"

typedef struct Sheet {
    int format;
    char image[256];
    int frame_width, frame_height, margin, spacing;
    bool sharp, mirror;
    SheetGrid grid;
} Sheet;

#define OWNER Sheet
static const Field fields[] = {
    {KEY("format", FORMAT, format), 1, 1},
    {KEY("image", TEXT, image), 1, sizeof((Sheet *)0)->image},
    {KEY("frame_width", WHOLE, frame_width), 1, RIG_MAX_IMAGE_PX, "px"},
    {KEY("frame_height", WHOLE, frame_height), 1, RIG_MAX_IMAGE_PX, "px"},
    {KEY("columns", WHOLE, grid.columns), 1, SHEET_MAX_FRAMES},
    {KEY("rows", WHOLE, grid.rows), 1, SHEET_MAX_FRAMES},
    {KEY("margin", WHOLE, margin), 0, 256, "px"},
    {KEY("spacing", WHOLE, spacing), 0, 256, "px"},
    {KEY("rate", NUMBER, grid.rate), 0.1, 120, "fps"},
    {KEY("sharp", SWITCH, sharp)},
    {KEY("mirror", SWITCH, mirror)},
    {KEY("scarf_x", NUMBER, grid.scarf_x), 0, RIG_MAX_IMAGE_PX, "px"},
    {KEY("scarf_y", NUMBER, grid.scarf_y), 0, RIG_MAX_IMAGE_PX, "px"},
    {0},
};

static const Sheet usual = {.grid = {.rate = 10, .scarf_x = NAN, .scarf_y = NAN}};

/* The grid one way. Either of `size` and `count` follows from the other, and with neither there is one frame. */
typedef struct Axis {
    const char *size_key, *count_key, *adjective;
    int *size, *count, picture_px;
} Axis;

static void divide(const Ini *ini, const Sheet *sheet, Axis axis, Diag *diag)
{
    int room = axis.picture_px - 2 * sheet->margin + sheet->spacing;
    bool sized = *axis.size, both = sized && *axis.count;
    if (!*axis.count)
        *axis.count = sized ? room / (*axis.size + sheet->spacing) : 1;
    if (!sized)
        *axis.size = room / *axis.count - sheet->spacing;
    int spare = room - *axis.count * (*axis.size + sheet->spacing);
    Place place = ini_place(ini, "sheet", sized ? axis.size_key : axis.count_key);
    if (*axis.size < 1 || *axis.count < 1 || spare < 0)
        diag_error(diag, place, "the frames do not fit in the picture, which is %d px %s", axis.picture_px,
                   axis.adjective);
    else if (spare && !both)
        diag_error(diag, place,
                   "the picture is %d px %s, which leaves %d over after %d frames of %d px; correct this, set 'margin' "
                   "or 'spacing', or give both '%s' and '%s'",
                   axis.picture_px, axis.adjective, spare, *axis.count, *axis.size, axis.size_key, axis.count_key);
}

/* The one that it names, or else the only one beside it. */
static char *find_image(const Ini *ini, const Sheet *sheet, Diag *diag)
{
    char *folder = path_folder(ini->file), *path = NULL;
    Place place = ini_place(ini, "sheet", "image");
    FileList list = {0};
    if (strpbrk(sheet->image, "/\\:") || sheet->image[0] == '.')
        diag_error(diag, place, "'image' must be the plain name of a PNG file in this folder");
    else if (sheet->image[0])
        path = name_find(folder, sheet->image);
    else if (file_list(folder, ".png", &list, diag) && list.count == 1)
        path = mem_string(list.paths[0]);
    else
        diag_error(diag, place, "this folder has %d PNG files; keep one, or name one as 'image'", list.count);
    file_list_free(&list);
    free(folder);
    return path;
}

static RigBone bone_at(const char *name, int parent, double x, double y)
{
    return (RigBone){mem_string(name), parent, {x, y, .scale_x = 1, .scale_y = 1}, 1, true, true, true, true};
}

/* What is not clear of the frame with this corner; a blank one has no width. */
static RigRegion trim(const Sheet *sheet, const SheetPicture *picture, int x, int y)
{
    int left = sheet->frame_width, top = sheet->frame_height, right = 0, bottom = 0;
    for (int v = 0; v < sheet->frame_height; v++)
        for (int u = 0; u < sheet->frame_width; u++)
            if (picture->rgba[4 * ((size_t)(y + v) * (size_t)picture->width + (size_t)(x + u)) + 3]) {
                left = u < left ? u : left;
                right = u < right ? right : u + 1;
                top = v < top ? v : top;
                bottom = v + 1;
            }
    if (!bottom)
        return (RigRegion){0};
    return (RigRegion){x + left, y + top, right - left,       bottom - top,       false,
                       left,     top,     sheet->frame_width, sheet->frame_height};
}

static void build(const Sheet *sheet, const SheetPicture *picture, Rig *rig)
{
    const SheetGrid *grid = &sheet->grid;
    int width = sheet->frame_width, height = sheet->frame_height;
    *MEM_PUSH(rig->bones, rig->bone_count) = bone_at("body", -1, 0, 0);
    rig->bones[SHEET_BODY_BONE].setup.scale_x = sheet->mirror ? -1 : 1;
    if (!isnan(grid->scarf_x))
        *MEM_PUSH(rig->bones, rig->bone_count) =
            bone_at("scarf", SHEET_BODY_BONE, grid->scarf_x - width / 2.0, grid->scarf_y - height);
    *MEM_PUSH(rig->slots, rig->slot_count) = (RigSlot){mem_string("body"), .colour = {{1, 1, 1, 1}}, 1};
    RigDisplays *displays = mem_alloc(1, sizeof *displays);
    *MEM_PUSH(rig->skins, rig->skin_count) = (RigSkin){mem_string(""), displays};
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        RigRegion region = trim(sheet, picture, sheet->margin + i % grid->columns * (width + sheet->spacing),
                                sheet->margin + i / grid->columns * (height + sheet->spacing));
        *MEM_PUSH(rig->regions, rig->region_count) = region;
        *MEM_PUSH(displays->items, displays->count) = (RigDisplay){NULL, region.width ? i : -1, RIG_IDENTITY, 0.5, 1};
    }
}

/* Frames often have room under the feet. The setup pose stands in for a missing `idle`. */
static void stand(Rig *rig)
{
    static const char *const postures[] = {"idle", "stand", "walk", "run"};
    const RigClip *clip = rig->clips;
    for (int i = COUNT_OF(postures) - 1; i >= 0; i--)
        clip = rig_find_clip(rig, postures[i]) ? rig_find_clip(rig, postures[i]) : clip;
    if (!clip)
        return;
    rig->slots->display = (int)clip->timelines->keys->values[0];
    const RigRegion *region = &rig->regions[rig->slots->display];
    rig->bones[SHEET_BODY_BONE].setup.y = region->full_height - region->trim_y - region->height;
}

static void read_clips(const Ini *ini, const SheetGrid *grid, Rig *rig, Diag *diag)
{
    int count = 0;
    for (int i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        if (!span_size(section->name) || span_is(section->name, "sheet"))
            continue;
        if (++count <= SHEET_MAX_CLIPS)
            sheet_read_clip(section, grid, rig, diag);
        else if (count == SHEET_MAX_CLIPS + 1)
            diag_error(diag, section->place, "past the limit of %d clips", SHEET_MAX_CLIPS);
    }
    if (!count)
        sheet_read_clip(NULL, grid, rig, diag);
}

/* Takes `image` over. */
static Rig *cut(const Ini *ini, Sheet sheet, char *image, SheetLoad *load, Diag *diag)
{
    int errors = diag->errors;
    SheetPicture picture = {0};
    Rig *rig = mem_alloc(1, sizeof *rig);
    *rig =
        (Rig){mem_string(ini->file), image, sheet.grid.rate, .atlas_scale = 1, .is_sheet = true, .sharp = sheet.sharp};
    bool loaded = image && load(image, &picture, diag);
    int width = picture.width, height = picture.height;
    if (loaded && (width > RIG_MAX_IMAGE_PX || height > RIG_MAX_IMAGE_PX)) {
        diag_error(diag, WHOLE_FILE(image), "the image is too large at %dx%d: the limit is %d pixels a side", width,
                   height, RIG_MAX_IMAGE_PX);
    } else if (loaded) {
        divide(ini, &sheet, (Axis){"frame_width", "columns", "wide", &sheet.frame_width, &sheet.grid.columns, width},
               diag);
        divide(ini, &sheet, (Axis){"frame_height", "rows", "high", &sheet.frame_height, &sheet.grid.rows, height},
               diag);
        if (diag->errors == errors && sheet.grid.columns * sheet.grid.rows > SHEET_MAX_FRAMES)
            diag_error(diag, ini_place(ini, "sheet", "frame_width"),
                       "%d columns by %d rows are past the limit of %d frames", sheet.grid.columns, sheet.grid.rows,
                       SHEET_MAX_FRAMES);
    }
    if (loaded && diag->errors == errors) {
        build(&sheet, &picture, rig);
        read_clips(ini, &sheet.grid, rig, diag);
        stand(rig);
    }
    free(picture.rgba);
    if (loaded && diag->errors == errors)
        return rig;
    rig_free(rig);
    return NULL;
}

Rig *sheet_parse(const char *file, const char *text, SheetLoad *load, Diag *diag)
{
    int errors = diag->errors;
    Ini ini = ini_parse(file, text, NULL, diag);
    Sheet sheet = usual;
    for (int i = 0; i < ini.section_count; i++)
        if (!span_size(ini.sections[i].name) || span_is(ini.sections[i].name, "sheet"))
            fields_read(&(Ini){file, &ini.sections[i], 1}, (FieldGroup[]){{"sheet", fields}, {0}}, FIELDS_ANY, &sheet,
                        diag);
    if (diag->errors == errors && !ini_section(&ini, "sheet"))
        diag_error(diag, (Place){file, 1, 1}, "the section [sheet] is missing; add it, with the size of a frame");
    if (diag->errors == errors && isnan(sheet.grid.scarf_x) != isnan(sheet.grid.scarf_y))
        diag_error(diag, ini_section(&ini, "sheet")->place, "a scarf needs both 'scarf_x' and 'scarf_y'");
    Rig *rig = diag->errors == errors ? cut(&ini, sheet, find_image(&ini, &sheet, diag), load, diag) : NULL;
    ini_free(&ini);
    return rig;
}

Rig *sheet_of_picture(const char *path, SheetLoad *load, Diag *diag)
{
    return cut(&(Ini){path}, usual, mem_string(path), load, diag);
}
