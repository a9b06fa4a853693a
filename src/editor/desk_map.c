/* The map in the game's art, and over it the grid, the cursor and the selection. */
#include "desk.h"
#include "scurry/map_picture.h"

#define VEIL 0x1E123078U
#define WIND 0x2F9FE060U

/* The map on show, with what its header puts on it. The result owns nothing. */
static Chunk with_header(const Desk *desk)
{
    Chunk chunk = desk->rough;
    const Chunk *read = desk->audit.content ? desk->audit.content->chunks : &desk->rough;
    chunk.signs = read->signs;
    chunk.sign_count = read->sign_count;
    chunk.spawn_count = read->boss[0] != '\0';
    if (chunk.spawn_count)
        chunk.spawns[0] = read->spawns[read->spawn_count - 1];
    return chunk;
}

void desk_draw_scene(const Context *context)
{
    const Desk *desk = context->state;
    Easel easel = desk_easel(desk, context);
    double unit = ui_scale(context->ui);
    Rect window = ui_pixels(context->ui, ui_window(context->ui));
    Spot origin = easel_to_window(&easel, spot_of(0, 0));
    Viewport view = {window, 0, 0, origin.x * unit, origin.y * unit, easel.cell * unit / CELL_PX};
    Chunk chunk = with_header(desk);
    scene_draw_map(context->scene, window,
                   &(MapPicture){context->content, &chunk, desk->biome, view, desk->art_cell * unit / CELL_PX,
                                 context->settings->high_contrast, context->ui});
}

static void draw_frame(Ui *ui, Rect area, double thickness, Colour colour)
{
    ui_box(ui, (Rect){area.x, area.y, area.width, thickness}, 0, colour);
    ui_box(ui, (Rect){area.x, area.y + area.height - thickness, area.width, thickness}, 0, colour);
    ui_box(ui, (Rect){area.x, area.y + thickness, thickness, area.height - 2 * thickness}, 0, colour);
    ui_box(ui, (Rect){area.x + area.width - thickness, area.y + thickness, thickness, area.height - 2 * thickness}, 0,
           colour);
}

/* Light on dark, so that it shows on any ground and sky. */
static void draw_outline(Ui *ui, Rect area, Colour colour)
{
    draw_frame(ui, rect_inset(area, -2), 4, colour_faded(UI_INK, 0.8));
    draw_frame(ui, rect_inset(area, -1), 2, colour);
}

static Block cells_in_view(const Easel *easel)
{
    Rect area = easel->area;
    return block_between(cell_of_spot(easel_to_map(easel, (Spot){area.x, area.y})),
                         cell_of_spot(easel_to_map(easel, (Spot){area.x + area.width, area.y + area.height})));
}

static void draw_line(const Context *context, Rect line, bool strong)
{
    Rect pixels = ui_pixels(context->ui, line), beside = pixels;
    double thin = fmax(1, floor(ui_scale(context->ui) / 2));
    *(line.width ? &pixels.height : &pixels.width) = *(line.width ? &beside.height : &beside.width) = thin;
    *(line.width ? &beside.y : &beside.x) += thin;
    canvas_fill(context->canvas, pixels, strong ? 0x1E123040U : 0x1E12301CU);
    canvas_fill(context->canvas, beside, strong ? 0xFFFFFF50U : 0xFFFFFF28U);
}

static void draw_grid(const Desk *desk, const Context *context, const Easel *easel)
{
    Block view = cells_in_view(easel);
    Rect map = easel_rect(easel, 0, 0, desk->shown.columns, CHUNK_MAX_ROWS), window = ui_window(context->ui);
    double top = fmax(map.y, easel->area.y), bottom = map.y + map.height, left = fmax(map.x, 0),
           right = fmin(map.x + map.width, window.width);
    int every = easel->cell >= 14 ? 5 : 10;
    bool fine = easel->cell >= 10;
    for (int column = view.column > 0 ? view.column : 0;
         column < view.column + view.columns && column <= desk->shown.columns; column++) {
        double x = map.x + column * easel->cell;
        if (fine || column % every == 0)
            draw_line(context, (Rect){x, top, 0, bottom - top}, column % every == 0);
        Rect label = rect_around(x - easel->cell / 2, easel->area.y + easel->area.height - 9, 36, 0);
        if (column && column % every == 0 && label.x > easel->area.x &&
            label.x + label.width < easel->area.x + easel->area.width)
            ui_text(context->ui, rect_mid_x(label), label.y,
                    style_bold(rect_is_upright(context->safe) ? 14 : 10, ALIGN_CENTRE), caption("%d", column).text);
    }
    for (int row = view.row > 0 ? view.row : 0;
         fine && right > left && row < view.row + view.rows && row <= CHUNK_MAX_ROWS; row++)
        draw_line(context, (Rect){left, bottom - row * easel->cell, right - left, 0}, false);
    ui_box(context->ui, (Rect){0, 0, left, window.height}, 0, VEIL);
    ui_box(context->ui, (Rect){right, 0, window.width - right, window.height}, 0, VEIL);
}

/* What has no picture that tells its extent: the cells of the wind, and how high a lift goes. */
static void draw_extents(const Desk *desk, const Context *context, const Easel *easel)
{
    const Rules *rules = &context->content->rules;
    Block view = cells_in_view(easel);
    for (const Item *item = desk->rough.items;
         item < desk->rough.items + desk->rough.item_count && item->column < view.column + view.columns; item++) {
        double rise = rules->tuning.lift.rise_px / CELL_PX;
        if (item->column + item->columns < view.column)
            continue;
        if (item->type->movement == MOVEMENT_LIFT) {
            ui_box(context->ui, easel_rect(easel, item->column, item->row + 1, item->columns, rise), 0, 0xFFFFFF28U);
            draw_frame(context->ui, easel_rect(easel, item->column, item->row + 0.5 + rise, item->columns, 0.5), 1.5,
                       0xFFFFFFD0U);
        } else if (glyph_manner(rules, (uint32_t)item->type->glyph) == MANNER_BLOCK) {
            Rect area = easel_rect(easel, item->column, item->row, item->columns, item->rows);
            ui_box(context->ui, area, 0, WIND);
            ui_icon(context->ui, ICON_UP, rect_mid_x(area), rect_mid_y(area),
                    (IconStyle){floor(easel->cell * 0.35) * 2, COLOUR_WHITE});
        }
    }
}

static void draw_strangers(const Desk *desk, const Context *context, const Easel *easel)
{
    Block view = cells_in_view(easel);
    for (int row = view.row; desk->audit.notes.errors && row < view.row + view.rows; row++)
        for (int column = view.column; column < view.column + view.columns; column++) {
            Rect area = easel_rect(easel, column, row, 1, 1);
            if (glyph_is_known(&context->content->rules, sketch_glyph(&desk->shown, (Cell){column, row})))
                continue;
            ui_box(context->ui, rect_inset(area, 1), 3, UI_RED);
            ui_icon(context->ui, ICON_QUESTION, rect_mid_x(area), rect_mid_y(area),
                    (IconStyle){floor(easel->cell * 0.35) * 2, COLOUR_WHITE});
        }
}

/* A finger hides its cell, so the row and the column light up. */
static void draw_pointer(const Desk *desk, const Context *context, const Easel *easel)
{
    const Drag *drag = &desk->drag;
    Rect area = easel->area;
    if (drag->kind == DRAG_STROKE || drag->kind == DRAG_MARQUEE) {
        Rect cell = easel_rect(easel, drag->path[drag->count - 1].column, drag->path[drag->count - 1].row, 1, 1);
        ui_box(context->ui, (Rect){area.x, cell.y, area.width, cell.height}, 0, 0xFFFFFF30U);
        ui_box(context->ui, (Rect){cell.x, area.y, cell.width, area.height}, 0, 0xFFFFFF30U);
        draw_outline(context->ui, cell, UI_GOLD);
        return;
    }
    draw_outline(context->ui, easel_rect(easel, desk->cursor.column, desk->cursor.row, 1, 1), UI_GOLD);
    Cell under = cell_of_spot(easel_to_map(easel, desk->mouse));
    if (input_device(context->input) == DEVICE_MOUSE && !drag->kind && rect_holds(area, desk->mouse.x, desk->mouse.y) &&
        under.column >= 0 && under.row >= 0) {
        ui_box(context->ui, easel_rect(easel, under.column, under.row, 1, 1), 0, 0xFFFFFF50U);
        draw_frame(context->ui, easel_rect(easel, under.column, under.row, 1, 1), 1, COLOUR_WHITE);
    }
}

/* The hero stands where a tryout would begin. */
static void draw_start(const Desk *desk, const Context *context, const Easel *easel)
{
    RoutePoint start = desk_start(desk);
    Spot feet = easel_to_window(easel, spot_of(start.x, start.y));
    double size = context->content->rules.tuning.hero.height_px * 1.15 / CELL_PX * easel->cell;
    draw_hero(context, (Rect){feet.x - size / 2, feet.y - size, size, size}, NULL);
}

void desk_draw_guides(const Desk *desk, const Context *context)
{
    Easel easel = desk_easel(desk, context);
    Block selection = desk->selection;
    draw_grid(desk, context, &easel);
    draw_extents(desk, context, &easel);
    draw_strangers(desk, context, &easel);
    draw_start(desk, context, &easel);
    if (selection.columns) {
        Rect area = easel_rect(&easel, selection.column, selection.row, selection.columns, selection.rows);
        ui_box(context->ui, area, 0, colour_faded(UI_PLUM, 0.25));
        draw_outline(context->ui, area, COLOUR_WHITE);
    }
    draw_pointer(desk, context, &easel);
    Spot grip = desk_grip(desk, &easel);
    if (!desk->too_large)
        draw_badge(context, ICON_STRETCH, grip.x, grip.y, 19, desk->drag.kind == DRAG_STRETCH ? UI_ORANGE : UI_BLUE);
}
