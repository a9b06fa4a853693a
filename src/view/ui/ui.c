/* The frame of the user interface, and its plain shapes. */
#include <math.h>
#include <stdlib.h>

#include "kit.h"
#include "scurry/file.h"

static const char icons_file[] = "art/ui/icons.png";
static const char tools_file[] = "art/ui/tools.png";
static const char logo_file[] = "art/ui/logo.png";

const char *const land_names[LAND_COUNT + 1] = {"meadow", "autumn", "night", "snow"};

static char *piece_path(const Res *res, int index)
{
    static const char *const names[PIECE_COUNT] = {"horizon", "patch", "pond",      "flowers",  "bush",
                                                   "rock",    "tree",  "tall-tree", "landmark", "boss"};
    return res_asset(res, "art/map/%s/%s.png", land_names[index / PIECE_COUNT], names[index % PIECE_COUNT]);
}

Ui *ui_new(Canvas *canvas, const Res *res, const char *font, Diag *diag)
{
    Ui *ui = mem_alloc(1, sizeof *ui);
    ui->canvas = canvas;
    ui->scale = ui->opacity = 1;
    ui->font = font_open(res, font, diag);
    ui->logo_path = res_asset(res, "%s", logo_file);
    ui->tools_path = res_asset(res, "%s", tools_file);
    char *icons_path = res_asset(res, "%s", icons_file);
    Pixels logo = {0};
    bool has_icons = plate_load(icons_path, &ui->icons, diag);
    bool has_logo = pixels_probe(ui->logo_path, &logo, diag);
    free(icons_path);
    bool has_pieces = true;
    for (int i = 0; i < COUNT_OF(ui->piece_paths); i++) {
        ui->piece_paths[i] = piece_path(res, i);
        has_pieces = has_pieces && pixels_probe(ui->piece_paths[i], &(Pixels){0}, diag);
    }
    if (ui->font && has_icons && has_logo && has_pieces)
        return ui;
    ui_free(ui);
    return NULL;
}

void ui_check(const Res *res, Diag *diag)
{
    const char *const names[] = {icons_file, tools_file, logo_file};
    for (int i = 0; i < COUNT_OF(names) + LAND_COUNT * PIECE_COUNT; i++) {
        char *path = i < COUNT_OF(names) ? res_asset(res, "%s", names[i]) : piece_path(res, i - COUNT_OF(names));
        pixels_check(path, diag);
        free(path);
    }
}

void ui_free(Ui *ui)
{
    if (!ui)
        return;
    cache_clear(ui);
    if (ui->font)
        font_close(ui->font);
    plate_free(&ui->icons);
    plate_free(&ui->tools);
    free(ui->foreseen);
    free(ui->tools_path);
    free(ui->logo_path);
    for (int i = 0; i < COUNT_OF(ui->piece_paths); i++)
        free(ui->piece_paths[i]);
    free(ui);
}

Rect ui_begin(Ui *ui, Rect window, Rect safe)
{
    double scale =
        fmax(fmin(fmax(safe.width, safe.height) / UI_WIDTH, fmin(safe.width, safe.height) / UI_HEIGHT), 0.05);
    if (scale != ui->scale)
        cache_clear(ui);
    ui->scale = scale;
    ui->least_text = safe.height > safe.width ? UI_LEAST_TEXT : 0;
    ui->window = (Rect){0, 0, window.width / scale, window.height / scale};
    ui_layer(ui, 0, 0, 1);
    return (Rect){safe.x / scale, safe.y / scale, safe.width / scale, safe.height / scale};
}

Rect ui_window(const Ui *ui)
{
    return ui->window;
}

double ui_scale(const Ui *ui)
{
    return ui->scale;
}

void ui_layer(Ui *ui, double dx, double dy, double opacity)
{
    ui->dx = round(dx * ui->scale) / ui->scale; /* whole pixels, so that parts move as one */
    ui->dy = round(dy * ui->scale) / ui->scale;
    ui->opacity = opacity;
}

Rect ui_pixels(const Ui *ui, Rect area)
{
    double left = round((area.x + ui->dx) * ui->scale);
    double top = round((area.y + ui->dy) * ui->scale);
    return (Rect){left, top, round((area.x + area.width + ui->dx) * ui->scale) - left,
                  round((area.y + area.height + ui->dy) * ui->scale) - top};
}

Rect rect_inset(Rect area, double by)
{
    return (Rect){area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by};
}

Rect rect_around(double x, double y, double width, double height)
{
    return (Rect){x - width / 2, y - height / 2, width, height};
}

bool rect_holds(Rect area, double x, double y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static int whole_px(const Ui *ui, double length)
{
    return (int)fmax(1, round(length * ui->scale));
}

/* Three fills and the quarters of a disc, none over another, so that it can be translucent. */
void ui_box(Ui *ui, Rect area, double radius, Colour colour)
{
    Rect box = ui_pixels(ui, area);
    colour = colour_faded(colour, ui->opacity);
    if (box.width < 1 || box.height < 1 || (colour & 0xFF) == 0)
        return;
    /* From the size and not the rounded edges, so that a moving box keeps one cached disc. */
    double most = floor(fmin(area.width, area.height) * ui->scale / 2);
    double r = fmax(0, fmin(round(radius * ui->scale), most));
    canvas_fill(ui->canvas, (Rect){box.x + r, box.y, box.width - 2 * r, r}, colour);
    canvas_fill(ui->canvas, (Rect){box.x, box.y + r, box.width, box.height - 2 * r}, colour);
    canvas_fill(ui->canvas, (Rect){box.x + r, box.y + box.height - r, box.width - 2 * r, r}, colour);
    Image *disc = r > 0 ? cache_get(ui, (PictureKey){PICTURE_RING, (int)r, (int)r}).image : NULL;
    for (int corner = 0; disc && corner < 4; corner++) {
        double right = corner % 2;
        double low = corner >= 2;
        Rect place = {box.x + right * (box.width - r), box.y + low * (box.height - r), r, r};
        canvas_draw(ui->canvas, disc, (Rect){right * r, low * r, r, r}, place, colour);
    }
}

static void draw_centred(Ui *ui, PictureKey key, double x, double y, double zoom, Colour tint)
{
    Rect point = ui_pixels(ui, (Rect){x, y});
    cache_draw(ui, key, point.x, point.y, zoom, tint);
}

void ui_ring(Ui *ui, double x, double y, double radius, double thickness, Colour colour)
{
    draw_centred(ui, (PictureKey){PICTURE_RING, whole_px(ui, thickness), whole_px(ui, radius)}, x, y, 1, colour);
}

void ui_disc(Ui *ui, double x, double y, double radius, Colour colour)
{
    ui_ring(ui, x, y, radius, radius, colour);
}

void ui_icon(Ui *ui, Icon icon, double x, double y, IconStyle style)
{
    PictureKey key = {PICTURE_ICON, (int)icon, whole_px(ui, style.size)};
    Rect point = ui_pixels(ui, (Rect){x, y});
    if (style.outline)
        cache_draw_outline(ui, key, point.x, point.y, 1 + style.swell, style.outline);
    cache_draw(ui, key, point.x, point.y, 1 + style.swell, style.tint);
}

void ui_logo(Ui *ui, double x, double y, double width)
{
    draw_centred(ui, (PictureKey){PICTURE_LOGO, 0, whole_px(ui, width)}, x, y, 1, COLOUR_WHITE);
}

void ui_piece(Ui *ui, Land land, MapPiece piece, double x, double y, double width)
{
    PictureKey key = {PICTURE_PIECE, (int)land * PIECE_COUNT + (int)piece, whole_px(ui, width)};
    draw_centred(ui, key, x, y, 1, COLOUR_WHITE);
}
