/* Pieces of drawing that appear on several pages. */
#include <math.h>

#include "scurry/shop.h"

#include "scurry/parts.h"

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

double ease_in(const Context *context, double time_s, double start_s, double length_s)
{
    if (time_s < start_s)
        return 0;
    if (time_s >= start_s + length_s || context->settings->reduced_motion)
        return 1;
    return 1 - pow(1 - (time_s - start_s) / length_s, 3);
}

double moving_time(const Context *context)
{
    return context->settings->reduced_motion ? 0 : context->time_s;
}

double sway(const Context *context, double per_second)
{
    return sin(2 * M_PI * per_second * moving_time(context));
}

bool uses_pointer(const Context *context)
{
    Device device = input_device(context->input);
    return device == DEVICE_TOUCH || device == DEVICE_MOUSE;
}

void draw_wrapped(const Context *context, Rect area, TextStyle style, const char *text)
{
    double height = ui_paragraph_height(context->ui, area.width, style.size, text);
    for (int tries = rect_is_upright(context->safe) ? 3 : 1; tries > 0 && height > area.height; tries--)
        height = ui_paragraph_height(context->ui, area.width, style.size *= 0.8, text); /* before any of it is lost */
    ui_paragraph(context->ui, rect_centred(area, area.width, height + 1e-3), style, text);
}

/* The plain icons get a colour, and the outline that the others were drawn with. */
void draw_icon(const Context *context, Icon icon, double x, double y, double size)
{
    static const Colour tints[ICON_COUNT] = {
        [ICON_FLAG] = 0xFF6257FFU, [ICON_CALENDAR] = 0x8FDCFFFFU, [ICON_PLAY] = 0x8FDC5AFFU,
        [ICON_PAW] = 0xFFB866FFU,  [ICON_SNAIL] = 0xD7B8FFFFU,    [ICON_BOLT] = UI_GOLD};
    if (icon >= ICON_COIN && icon <= ICON_ROCK)
        ui_icon(context->ui, icon, x, y, (IconStyle){size, COLOUR_WHITE});
    else
        ui_icon(context->ui, icon, x, y, (IconStyle){size * 0.85, tints[icon] ? tints[icon] : COLOUR_WHITE, UI_INK});
}

void draw_badge(const Context *context, Icon icon, double x, double y, double radius, Colour colour)
{
    ui_disc(context->ui, x, y, radius, UI_INK);
    ui_disc(context->ui, x, y, radius - 2, colour);
    ui_icon(context->ui, icon, x, y, (IconStyle){radius * 1.2, COLOUR_WHITE});
}

void draw_hero(const Context *context, Rect area, const char *clip)
{

    Portrait portrait = {shop_worn(context->catalogue, context->store, WARE_SKIN)->id, clip, moving_time(context),
                         COLOUR_WHITE, shop_worn(context->catalogue, context->store, WARE_SCARF)->id};
    wardrobe_draw(context->wardrobe, portrait, ui_pixels(context->ui, area));
}

void draw_card(const Context *context, Rect area, ButtonLook look)
{
    if (look.focused) {
        ui_box(context->ui, rect_inset(area, -2.5), 13.5, UI_INK);
        ui_box(context->ui, area, 11, look.pressed ? UI_GOLD : 0xFFE47EFFU);
        return;
    }
    ui_box(context->ui, area, 11, colour_mix(look.colour, UI_WOOD, 0.3));
    area.height -= 2;
    ui_box(context->ui, area, 11, look.colour);
}

void draw_tile(const Context *context, Rect area, Icon icon, const char *label, const char *value)
{
    double y = area.y + area.height / 2, apart = rect_is_upright(context->safe) ? 2 : 0;
    draw_card(context, area, (ButtonLook){.colour = UI_SAND});
    draw_icon(context, icon, area.x + 21, y - 1, 26);
    ui_text(context->ui, area.x + 40, y - 10 - apart / 2,
            style_within(style_note(10.5, ALIGN_LEFT), apart ? area.width - 43 : 0), label);
    ui_text(context->ui, area.x + 40, y + 5 + apart, style_within(style_ink(18, ALIGN_LEFT), area.width - 45), value);
}

void draw_stars(const Context *context, double x, double y, double size, int stars)
{
    for (int i = 0; i < 3; i++)
        draw_icon(context, i < stars ? ICON_STAR : ICON_STAR_EMPTY, x + (i - 1) * size * 0.95, y, size);
}

void draw_mission(const Context *context, Rect area, const MissionSlot *slot, bool on_panel)
{
    Ui *ui = context->ui;
    double y = area.y + area.height / 2;
    double left = area.x + 23;
    double right = area.x + area.width;
    TextStyle style = {11.5, on_panel ? UI_INK : COLOUR_WHITE, ALIGN_RIGHT};
    ui_disc(ui, area.x + 9, y, 9, slot->done ? UI_GREEN : UI_WOOD);
    ui_icon(ui, slot->done ? ICON_TICK : ICON_TARGET, area.x + 9, y, (IconStyle){12, COLOUR_WHITE});
    Caption count = slot->done ? caption("Done!")
                               : caption("%s/%s", ui_count(slot->progress).text, ui_count(slot->mission.goal).text);
    bool tall = rect_is_upright(context->safe) && area.height > 31; /* the words then have a line to themselves */
    double count_width = ui_text(ui, right, y + (tall ? 8 : -3.5), style, count.text) + 8;
    style.align = ALIGN_LEFT;
    ui_text(ui, left, y - (tall ? 7 : 3.5), style_within(style, right - left - (tall ? 0 : count_width)),
            slot->mission.text);
    Rect bar = {left, y + (tall ? 5 : 4.5), right - left - (tall ? count_width : 0), tall ? 6 : 4};
    ui_box(ui, bar, 2, colour_faded(UI_WOOD, 0.4));
    bar.width *= fmin(1, (double)slot->progress / slot->mission.goal);
    ui_box(ui, bar, 2, slot->done ? UI_GREEN : UI_ORANGE);
}

double draw_owner(const Context *context, double x, double y, double max_width, const char *more)
{
    if (!context->shelf->owner[0])
        return 0;
    Caption text = caption("Records of %s%s", context->shelf->owner, more);
    double width = fmin(ui_text_width(context->ui, 14, text.text) + 24, max_width);
    Rect pill = rect_around(x, y, width, 22);
    if (rect_is_upright(context->safe))
        pill.height = ui_paragraph_height(context->ui, width - 20, 14, text.text) + 4.5;
    ui_box(context->ui, rect_inset(pill, -2), 13, UI_INK);
    ui_box(context->ui, pill, 11, UI_GOLD);
    ui_text_in(context->ui, rect_padded(pill, 10, 0), style_ink(14, ALIGN_CENTRE), text.text);
    return pill.height + 4;
}
