#include "showcase.h"

#include <math.h>

#include "scurry/layout.h"

#define STAGE_S 1.6
#define SKY 0xA9E0F5FFU
#define GRASS 0x6CC644FFU
#define SOIL 0x9A6238FFU
#define SILHOUETTE 0x3C2416FFU

enum { GROUND_HEIGHT = 24, RADIUS = 11, PURSE_DIGITS_WIDTH = 92 };

static Portrait portrait_in(const Context *context, const Ware *ware)
{
    const char *ids[WARE_KIND_COUNT];
    for (WareKind kind = 0; kind < WARE_KIND_COUNT; kind++)
        ids[kind] = kind == ware->kind ? ware->id : shop_worn(context->catalogue, context->store, kind)->id;
    bool locked = shop_standing(context, ware) == STANDING_LOCKED;
    return (Portrait){ids[WARE_SKIN],  NULL, moving_time(context), locked ? SILHOUETTE : COLOUR_WHITE,
                      ids[WARE_SCARF], 0,    ids[WARE_TRAIL]};
}

static void clip_to(const Context *context, Rect area)
{
    Rect pixels = ui_pixels(context->ui, area);
    canvas_clip(context->canvas, &pixels);
}

/* Discs that pass from right to left. */
typedef struct Row {
    double y, radius, gap, speed;
    Colour colour;
} Row;

static void draw_row(const Context *context, Rect area, Row row)
{
    double first = area.x - row.radius - fmod(moving_time(context) * row.speed, row.gap);
    for (int i = 0; first + i * row.gap < area.x + area.width + row.radius; i++)
        ui_disc(context->ui, first + i * row.gap, row.y, row.radius, row.colour);
}

static void draw_meadow(const Context *context, Rect sky, Rect ground)
{
    Rect whole = {sky.x, sky.y, sky.width, sky.height + ground.height};
    ui_box(context->ui, rect_inset(whole, -2), RADIUS + 2, UI_INK);
    ui_box(context->ui, whole, RADIUS, SKY);
    clip_to(context, sky);
    for (int puff = 0; puff < 3; puff++)
        draw_row(context, (Rect){sky.x - 14 * puff, 0, sky.width + 28, 0},
                 (Row){sky.y + sky.height * 0.36 - puff % 2 * 5, 11, 170, 9, 0xE6F6FCFFU});
    draw_row(context, sky, (Row){ground.y + 26, 74, 118, 22, 0xBFE6C8FFU});
    draw_row(context, sky, (Row){ground.y + 24, 44, 76, 60, 0xA2D99AFFU});
    canvas_clip(context->canvas, NULL);
    ui_box(context->ui, ground, RADIUS, SOIL);
    clip_to(context, (Rect){ground.x, ground.y, ground.width, GROUND_HEIGHT - RADIUS + 1});
    ui_box(context->ui, (Rect){ground.x, ground.y, ground.width, GROUND_HEIGHT / 2.0}, 0, SOIL);
    draw_row(context, ground, (Row){ground.y + 3, 8, 13, 170, GRASS});
    canvas_clip(context->canvas, NULL);
}

void showcase_draw_stage(const Context *context, Rect area, const Ware *ware, const char *clip)
{
    Rect sky = rect_inset(area, 2), ground = cut_bottom(&sky, GROUND_HEIGHT, 0);
    draw_meadow(context, sky, ground);
    Portrait portrait = portrait_in(context, ware);
    const Ware *scarf = catalogue_choose(context->catalogue, WARE_SCARF, portrait.scarf);
    bool upright = rect_is_upright(context->safe);
    double side = fmin(sky.height - 34, sky.width * (upright ? 0.5 : 0.42)), x = sky.x + sky.width * (clip      ? 0.5
                                                                                                      : upright ? 0.7
                                                                                                                : 0.76);
    portrait.clip = clip ? clip : "run";
    portrait.trail = clip ? NULL : portrait.trail;
    portrait.stage = (int)(portrait.time_s / STAGE_S) % scarf->colour_count;
    clip_to(context, rect_inset(area, 2));
    wardrobe_draw(context->wardrobe, portrait,
                  ui_pixels(context->ui, (Rect){x - side / 2, ground.y + 1 - side, side, side}));
    canvas_clip(context->canvas, NULL);
    for (int i = 0; i < scarf->colour_count; i++) {
        double pip_x = rect_mid_x(ground) + 11 * (i - (scarf->colour_count - 1) / 2.0),
               radius = i == portrait.stage ? 4.5 : 3;
        ui_disc(context->ui, pip_x, ground.y + 17, radius + 1, UI_INK);
        ui_disc(context->ui, pip_x, ground.y + 17, radius, scarf->colours[i]);
    }
    ui_text_in(context->ui, (Rect){sky.x + 10, sky.y + (upright ? 1 : -2), fmin(sky.width - 20, 170), 36},
               style_bold(19, ALIGN_LEFT), ware->name);
}

static void draw_tag(const Context *context, Rect area, const Ware *ware)
{
    static const Colour colours[] = {[STANDING_OWNED] = UI_BLUE,
                                     [STANDING_AFFORDABLE] = UI_GREEN,
                                     [STANDING_DEAR] = UI_BARK,
                                     [STANDING_LOCKED] = UI_STONE};
    Standing standing = shop_standing(context, ware);
    bool worn = ware == shop_worn(context->catalogue, context->store, ware->kind);
    double x = rect_mid_x(area), y = rect_mid_y(area);
    TextStyle style = style_within(style_bold(11.5, ALIGN_CENTRE), area.width - 18);
    ui_box(context->ui, area, area.height / 2, worn ? UI_PLUM : colours[standing]);
    if (worn || standing == STANDING_LOCKED) {
        draw_icon(context, worn ? ICON_TICK : ICON_LOCK, x, y, 15);
    } else if (standing == STANDING_OWNED) {
        ui_text(context->ui, x, y, style, "Wear");
    } else {
        double width = ui_text(context->ui, x + 7, y, style, ui_count(ware->price).text);
        draw_icon(context, ICON_COIN, x - 1 - width / 2, y, 14);
    }
}

void showcase_draw_card(const Context *context, Rect area, ButtonLook look, const Ware *ware)
{
    draw_card(context, area, look);
    bool upright = rect_is_upright(context->safe);
    Rect picture = rect_inset(area, 3), tag = cut_bottom(&picture, upright ? 21 : 17, 1);
    /* Without room for its name here, the stage still tells it. */
    if (upright ? picture.height > 48 && ui_text_width(context->ui, 11, ware->name) <= area.width
                : picture.height > 64) {
        Rect line = cut_bottom(&picture, upright ? 18 : 15, 0);
        ui_text(context->ui, rect_mid_x(line), rect_mid_y(line),
                style_within(style_ink(11, ALIGN_CENTRE), upright ? area.width : line.width), ware->name);
    }
    Portrait portrait = portrait_in(context, ware);
    portrait.stage = ware->kind == WARE_TRAIL ? (int)(ware - context->catalogue->wares[WARE_TRAIL]) : 0;
    portrait.time_s = look.focused ? portrait.time_s : 0.3;
    portrait.trail = ware->kind == WARE_TRAIL ? ware->id : NULL;
    portrait.scarf = ware->kind == WARE_SKIN ? NULL : portrait.scarf;
    double side = fmin(picture.width, picture.height * 1.45);
    clip_to(context, picture);
    if (ware->kind == WARE_SKIN) /* the head and the tail matter more than the feet */
        wardrobe_draw(context->wardrobe, portrait,
                      ui_pixels(context->ui, (Rect){rect_mid_x(picture) - side / 2,
                                                    picture.y + fmax(picture.height - side, 0), side, side}));
    else
        wardrobe_draw_sample(context->wardrobe, portrait, ui_pixels(context->ui, picture));
    canvas_clip(context->canvas, NULL);
    draw_tag(context, tag, ware);
}

void showcase_draw_purse(const Context *context, double right, double y)
{
    CountText count = ui_count(store_balance(context->store));
    double width = fmin(ui_text_width(context->ui, 17, count.text), PURSE_DIGITS_WIDTH) + 38;
    Rect pill = {right - width, y - 14, width, 28};
    ui_box(context->ui, pill, 14, UI_INK);
    ui_box(context->ui, rect_inset(pill, 2), 12, 0x6B4A36FFU);
    draw_icon(context, ICON_COIN, pill.x + 13, y, 28);
    ui_text(context->ui, right - 9, y, (TextStyle){17, UI_GOLD, ALIGN_RIGHT, .max_width = PURSE_DIGITS_WIDTH},
            count.text);
}

void showcase_draw_balance(const Context *context, const Menu *menu, Rect stage)
{
    Rect corner = menu->upright ? (Rect){stage.x + stage.width - 7, stage.y, 0, 42} : menu_corner(menu, 0);
    showcase_draw_purse(context, corner.x, rect_mid_y(corner));
}

void showcase_draw_mark(const Context *context, Rect area)
{
    double x = area.x + 6, y = area.y + 5 + 1.2 * sway(context, 1.2);
    ui_disc(context->ui, x, y, 9.5, UI_INK);
    ui_disc(context->ui, x, y, 8, UI_RED);
    ui_box(context->ui, rect_around(x, y - 1.8, 3, 7), 1.5, COLOUR_WHITE);
    ui_disc(context->ui, x, y + 4.2, 1.6, COLOUR_WHITE);
}
