/* What lies round the map: the bars, the overview, and the line that says how things stand. */
#include <stdlib.h>

#include "desk_words.h"
#include "scurry/workshop.h"

#define BAR 0x5B3A22FFU
#define NIGHT 0x24150CE6U

enum { MOST_STRIPES = 240 };

static Colour colour_of(const Desk *desk, const Context *context, Cell cell)
{
    const ItemType *type = glyph_type(&context->content->rules, sketch_glyph(&desk->shown, cell));
    if (type == item_type_air())
        return 0;
    return !type || type->hurts  ? 0xFF7A68FFU
           : type->collected     ? UI_GOLD
           : item_is_solid(type) ? 0x8CC65AFFU
                                 : 0x9ADCF5FFU;
}

/* A long map is sampled. */
static void draw_miniature(const Desk *desk, const Context *context, Rect area)
{
    const Sketch *map = &desk->shown;
    int stripes = map->columns < MOST_STRIPES ? map->columns : MOST_STRIPES;
    double width = area.width / stripes, height = area.height / fmax(map->rows, 6);
    for (int i = 0; i < stripes; i++)
        for (int row = 0, end = 1; row < map->rows; row = end++) {
            Cell cell = {i * map->columns / stripes, row};
            Colour colour = colour_of(desk, context, cell);
            while (end < map->rows && colour_of(desk, context, (Cell){cell.column, end}) == colour)
                end++;
            ui_box(context->ui,
                   (Rect){area.x + i * width, area.y + area.height - end * height, width, (end - row) * height}, 0,
                   colour);
        }
}

static void draw_overview(const Desk *desk, const Context *context, const Areas *areas)
{
    Ui *ui = context->ui;
    Easel easel = desk_easel(desk, context);
    Rect track = desk_overview_track(areas);
    double per_column = track.width / fmax(desk->shown.columns, 1), half = easel.area.width / easel.cell / 2;
    ui_box(ui, track, 5, 0x2B2036FFU);
    draw_miniature(desk, context, rect_inset(track, 2));

    double left = fmax(easel.middle.x - half, 0) * per_column,
           right = fmin((easel.middle.x + half) * per_column, track.width);
    Rect thumb = {track.x + fmin(left, track.width - 8), track.y, fmax(right - left, 8), track.height};
    ui_box(ui, thumb, 4, 0xFFFFFF2CU);
    ui_box(ui, (Rect){thumb.x, thumb.y, 2.5, thumb.height}, 1, COLOUR_WHITE);
    ui_box(ui, (Rect){thumb.x + thumb.width - 2.5, thumb.y, 2.5, thumb.height}, 1, COLOUR_WHITE);
    const Finding *finding = desk_finding(desk);
    if (finding && finding->stuck && (finding->final || finding->proof.refuted))
        ui_icon(ui, ICON_CROSS, track.x + (finding_cell(desk, finding).column + 0.5) * per_column, rect_mid_y(track),
                (IconStyle){12, UI_RED, COLOUR_WHITE});
}

/* A long name gives way at its end. */
static Caption name_within(const Desk *desk, const Context *context, double size, double width)
{
    char *title = draft_title(desk->draft);
    Caption name = caption("%s", title);
    for (Span kept = span_of(title); ui_text_width(context->ui, size, name.text) > width;
         name = caption("%.*s...", (int)span_size(kept), title))
        do
            kept.end--;
        while (kept.end > title && (*kept.end & 0xC0) == 0x80);
    free(title);
    return name;
}

static void draw_names(const Desk *desk, const Context *context, const Areas *areas)
{
    enum { BUTTON = 50 };
    TextStyle style = {areas->text_size, UI_CREAM};
    Caption size = caption("%d by %d", desk->shown.columns, desk->shown.rows);
    if (areas->upright) {
        Rect room = {areas->title.x + BUTTON + 3, areas->title.y + 3, areas->title.width - 3 * BUTTON - 6,
                     areas->title.height - 6};
        char *title = draft_title(desk->draft);
        if (ui_text_width(context->ui, style.size, title) <= room.width) /* or else it needs both lines */
            ui_text_in(context->ui, cut_bottom(&room, 19, 0), (TextStyle){style.size, 0xD9B88CFFU}, size.text);
        ui_text_in(context->ui, room, (TextStyle){17, UI_CREAM}, title);
        free(title);
        return;
    }
    Rect row = areas->overview;
    ui_text(context->ui, row.x + 4, rect_mid_y(row), style, name_within(desk, context, style.size, 104).text);
    ui_text(context->ui, row.x + row.width - 4, rect_mid_y(row),
            (TextStyle){style.size, 0xD9B88CFFU, ALIGN_RIGHT, .max_width = 128},
            caption("Column %d of %d", desk->cursor.column + 1, desk->shown.columns).text);
}

void desk_draw_bars(const Desk *desk, const Context *context)
{
    Areas areas = desk_areas(context);
    ui_box(context->ui, areas.top, 0, BAR);
    ui_box(context->ui, areas.bottom, 0, BAR);
    ui_box(context->ui, (Rect){0, areas.top.height - 1, areas.top.width, 2}, 0, UI_INK);
    ui_box(context->ui, (Rect){0, areas.bottom.y - 1, areas.top.width, 2}, 0, UI_INK);
    draw_overview(desk, context, &areas);
    draw_names(desk, context, &areas);
}

static Remark remark_on_show(const Desk *desk, const Context *context, const Menu *menu)
{
    if (desk->drag.kind == DRAG_STRETCH)
        return (Remark){ICON_STRETCH, UI_BLUE, caption("%d columns", desk->shown.columns)};
    if (context->time_s < desk->tip_s)
        return (Remark){ICON_PENCIL, UI_BLUE, desk->tip};
    for (const Entry *entry = menu->entries; entry < menu->entries + menu->count; entry++)
        if (input_device(context->input) == DEVICE_MOUSE && !desk->drag.kind &&
            rect_holds(entry->area, desk->mouse.x, desk->mouse.y))
            return (Remark){entry->look.icon ? entry->look.icon : ICON_PENCIL, UI_BLUE,
                            desk_name_button(context, entry)};
    return desk_status(desk, context);
}

/* It thins out for a pointer that draws under it. */
void desk_draw_status(const Desk *desk, const Context *context, const Menu *menu)
{
    enum { ICON_ROOM = 28, PAD = 5 };
    Ui *ui = context->ui;
    Areas areas = desk_areas(context);
    Remark remark = remark_on_show(desk, context, menu);
    Rect room = rect_inset(areas.map, 6);
    if (desk->audit.notes.count > desk->audit.notes.errors)
        cut_right(&room, UI_THUMB, 6);
    double size = areas.upright ? 14 : 13;
    double width = fmin(ui_text_width(ui, size, remark.text.text) + 2, room.width - ICON_ROOM - 2 * PAD);
    double height = ui_paragraph_height(ui, width, size, remark.text.text);
    Rect pill = {room.x, room.y, width + ICON_ROOM + 2 * PAD, fmax(height + 2 * PAD, 26)};
    double opacity = desk->drag.kind && desk->drag.points[0].y < pill.y + pill.height + UI_THUMB ? 0.25 : 1;
    ui_box(ui, pill, 13, colour_faded(NIGHT, opacity));
    ui_disc(ui, pill.x + 14, pill.y + 13, 10, colour_faded(remark.colour, opacity));
    ui_icon(ui, remark.icon, pill.x + 14, pill.y + 13, (IconStyle){13, colour_faded(COLOUR_WHITE, opacity)});
    ui_paragraph(ui, (Rect){pill.x + ICON_ROOM + 2, rect_mid_y(pill) - height / 2, width, height + 1e-3},
                 (TextStyle){size, colour_faded(UI_CREAM, opacity)}, remark.text.text);
}
