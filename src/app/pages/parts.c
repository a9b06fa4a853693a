/* Pieces of drawing that appear on several pages. */
#include <math.h>

#include "pages.h"

TextStyle style_bold(double size, Align align)
{
    return (TextStyle){size, COLOUR_WHITE, align, UI_INK};
}

TextStyle style_ink(double size, Align align)
{
    return (TextStyle){size, UI_INK, align};
}

TextStyle style_note(double size, Align align)
{
    return (TextStyle){size, UI_BARK, align};
}

TextStyle style_within(TextStyle style, double max_width)
{
    style.max_width = max_width;
    return style;
}

/* The plain icons get a colour, and the outline that the others were drawn with. */
void draw_icon(App *app, Icon icon, double x, double y, double size)
{
    static const Colour tints[ICON_COUNT] = {
        [ICON_FLAG] = 0xFF6257FFU, [ICON_CALENDAR] = 0x8FDCFFFFU, [ICON_PLAY] = 0x8FDC5AFFU,
        [ICON_PAW] = 0xFFB866FFU,  [ICON_SNAIL] = 0xD7B8FFFFU,    [ICON_BOLT] = UI_GOLD};
    if (icon >= ICON_COIN && icon <= ICON_ROCK)
        ui_icon(app->ui, icon, x, y, (IconStyle){size, COLOUR_WHITE});
    else
        ui_icon(app->ui, icon, x, y, (IconStyle){size * 0.85, tints[icon] ? tints[icon] : COLOUR_WHITE, UI_INK});
}

void draw_badge(App *app, Icon icon, double x, double y, double radius, Colour colour)
{
    ui_disc(app->ui, x, y, radius, UI_INK);
    ui_disc(app->ui, x, y, radius - 2, colour);
    ui_icon(app->ui, icon, x, y, (IconStyle){radius * 1.2, COLOUR_WHITE});
}

void draw_hero(App *app, Rect area, const char *clip)
{

    Portrait portrait = {store_settings(app->store)->skin, clip, moving_time(app), COLOUR_WHITE};
    if (app->pages->wardrobe)
        wardrobe_draw(app->pages->wardrobe, portrait, ui_pixels(app->ui, area));
}

void draw_card(App *app, Rect area, ButtonLook look)
{
    if (look.focused) {
        ui_box(app->ui, rect_inset(area, -2.5), 13.5, UI_INK);
        ui_box(app->ui, area, 11, look.pressed ? UI_GOLD : 0xFFE47EFFU);
        return;
    }
    ui_box(app->ui, area, 11, colour_mix(look.colour, UI_WOOD, 0.3));
    area.height -= 2;
    ui_box(app->ui, area, 11, look.colour);
}

void draw_tile(App *app, Rect area, Icon icon, const char *label, const char *value)
{
    double y = area.y + area.height / 2;
    draw_card(app, area, (ButtonLook){.colour = UI_SAND});
    draw_icon(app, icon, area.x + 21, y - 1, 26);
    ui_text(app->ui, area.x + 40, y - 10, style_note(10.5, ALIGN_LEFT), label);
    ui_text(app->ui, area.x + 40, y + 5, style_within(style_ink(18, ALIGN_LEFT), area.width - 45), value);
}

void draw_stars(App *app, double x, double y, double size, int stars)
{
    for (int i = 0; i < 3; i++)
        draw_icon(app, i < stars ? ICON_STAR : ICON_STAR_EMPTY, x + (i - 1) * size * 0.95, y, size);
}

void draw_mission(App *app, Rect area, const MissionSlot *slot, bool on_panel)
{
    Ui *ui = app->ui;
    double y = area.y + area.height / 2;
    double left = area.x + 23;
    double right = area.x + area.width;
    TextStyle style = {11.5, on_panel ? UI_INK : COLOUR_WHITE, ALIGN_RIGHT};
    ui_disc(ui, area.x + 9, y, 9, slot->done ? UI_GREEN : UI_WOOD);
    ui_icon(ui, slot->done ? ICON_TICK : ICON_TARGET, area.x + 9, y, (IconStyle){12, COLOUR_WHITE});
    Caption count = slot->done ? caption("Done!")
                               : caption("%s/%s", ui_count(slot->progress).text, ui_count(slot->mission.goal).text);
    double count_width = ui_text(ui, right, y - 3.5, style, count.text);
    style.align = ALIGN_LEFT;
    ui_text(ui, left, y - 3.5, style_within(style, right - left - count_width - 8), slot->mission.text);
    Rect bar = {left, y + 4.5, right - left, 4};
    ui_box(ui, bar, 2, colour_faded(UI_WOOD, 0.4));
    bar.width *= fmin(1, (double)slot->progress / slot->mission.goal);
    ui_box(ui, bar, 2, slot->done ? UI_GREEN : UI_ORANGE);
}

static const double hint_to_text = 1.7; /* a hint is this much higher than its words */

static double hint_size(double size, Hint hint)
{
    return size * hint_to_text * (hint.kind == HINT_KEY || hint.kind == HINT_PAD ? 1 : 1.25);
}

static double tip_width(App *app, double size, Tip tip)
{
    double width = ui_hint_width(app->ui, hint_size(size, tip.hint), tip.hint) + size * 0.2;
    return tip.text ? width + ui_text_width(app->ui, size, tip.text) + size * 1.4 : width;
}

double tips_width(App *app, double size, const Tip *tips, int count)
{
    double width = -1.2 * size;
    for (int i = 0; i < count; i++)
        width += tip_width(app, size, tips[i]);
    return width;
}

void draw_tips(App *app, double x, double y, TextStyle style, const Tip *tips, int count)
{

    x -= tips_width(app, style.size, tips, count) / 2;
    style.align = ALIGN_LEFT;
    for (int i = 0; i < count; i++) {
        double size = hint_size(style.size, tips[i].hint);
        double width = ui_hint_width(app->ui, size, tips[i].hint);
        ui_hint(app->ui, x + width / 2, y, size, tips[i].hint, moving_time(app));
        if (tips[i].text)
            ui_text(app->ui, x + width + style.size * 0.4, y, style, tips[i].text);
        x += tip_width(app, style.size, tips[i]);
    }
}

void notices_draw(App *app)
{
    const double size = 12;
    const double most_width = 440;
    double top = app->safe.y + 8;
    for (int i = 0; i < app->notice_count; i++) {
        const Notice *notice = &app->notices[i];
        bool warning = notice->kind == NOTICE_WARNING;
        double width = fmin(ui_text_width(app->ui, size, notice->text) + 1, most_width);
        double height = fmin(ui_paragraph_height(app->ui, width, size, notice->text), 75);
        Rect box = {app->safe.x + (app->safe.width - width - 48) / 2, top, width + 48, height + 16};
        double shown = fmin(ease_in(app, notice->age_s, -0.1, 0.3), (notice->life_s - notice->age_s) / 0.25);
        ui_layer(app->ui, 0, 0, shown);
        ui_box(app->ui, rect_inset(box, -1.5), 13.5, warning ? UI_GOLD : UI_CREAM);
        ui_box(app->ui, box, 12, UI_INK);
        ui_icon(app->ui, warning ? ICON_BELL : ICON_TICK, box.x + 19, box.y + box.height / 2,
                (IconStyle){17, warning ? UI_GOLD : UI_GREEN});
        ui_paragraph(app->ui, (Rect){box.x + 36, box.y + 8, width, height}, (TextStyle){size, UI_CREAM}, notice->text);
        top += box.height + 7;
    }
    ui_layer(app->ui, 0, 0, 1);
}
