/* Panels and controls: a thick dark outline, and a face raised above a darker lower edge, the lip. */
#include <math.h>

#include "kit.h"

static const double ink_width = 2;
static const Colour shadow = 0x1B0E0848U;

/* Darkens and saturates, since mixing with the outline colour alone would turn it grey. */
static Colour darker(Colour colour, double amount)
{
    return colour_mix(colour_mix(colour, colour_times(colour, colour), 2 * amount), UI_INK, 0.8 * amount);
}

/* An outlined slab that is `lip` thick. Gives its face. */
static Rect slab(Ui *ui, Rect area, double radius, double lip, Colour colour)
{
    Rect face = rect_inset(area, ink_width);
    ui_box(ui, area, radius, UI_INK);
    ui_box(ui, face, radius - ink_width, darker(colour, 0.36));
    face.height -= lip;
    ui_box(ui, face, radius - ink_width, colour_mix(colour, COLOUR_WHITE, 0.42));
    ui_box(ui, (Rect){face.x, face.y + 2, face.width, face.height - 2}, radius - ink_width, colour);
    return face;
}

void ui_panel(Ui *ui, Rect area)
{
    ui_box(ui, (Rect){area.x + 2, area.y + area.height - 36, area.width - 4, 41}, 20, shadow);
    Rect paper = rect_inset(slab(ui, area, 20, 3, UI_WOOD), 5);
    ui_box(ui, paper, 13, darker(UI_WOOD, 0.4));
    paper = rect_inset(paper, 1);
    ui_box(ui, paper, 12, UI_SAND);
    ui_box(ui, (Rect){paper.x, paper.y + 3, paper.width, paper.height - 3}, 12, UI_CREAM);
}

void ui_ribbon_within(Ui *ui, double x, double y, Colour colour, const char *title, double max_width)
{
    TextStyle style = {24, COLOUR_WHITE, ALIGN_CENTRE, UI_INK, max_width};
    double width = fmax(fmin(ui_text_width(ui, style.size, title), style.max_width) + 56, 170);
    for (int side = -1; side <= 1; side += 2)
        slab(ui, rect_around(x + side * width / 2, y + 5, 40, 30), 8, 2, darker(colour, 0.25));
    Rect face = slab(ui, rect_around(x, y, width, 42), 11, 3, colour);
    ui_text_in(ui, rect_around(x, face.y + face.height / 2, max_width, face.height), style, title);
}

void ui_ribbon(Ui *ui, double x, double y, Colour colour, const char *title)
{
    ui_ribbon_within(ui, x, y, colour, title, ui->least_text > 0 ? 256 : 320);
}

void ui_focus(Ui *ui, Rect area, double radius)
{
    ui_box(ui, rect_inset(area, -5), radius + 5, UI_INK);
    ui_box(ui, rect_inset(area, -3.5), radius + 3.5, 0xFFE45CFFU);
}

static void draw_caption(Ui *ui, Rect face, double height, ButtonLook look)
{
    double x = face.x + face.width / 2;
    double y = face.y + face.height / 2;
    Colour outline = darker(look.colour, 0.82);
    TextStyle text = {fmin(height * 0.4, 28), COLOUR_WHITE, ALIGN_CENTRE, outline, face.width - 12};
    IconStyle icon = {fmin(height * 0.54, 32), COLOUR_WHITE, outline};
    if (look.label && look.icon && look.stacked) {
        text.size = 12;
        text.max_width = face.width - 6;
        icon.size = fmin(height - 30, 32);
        ui_icon(ui, look.icon, x, y - (ui->least_text > 0 ? 8 : 7), icon);
        ui_text(ui, x, y + icon.size / 2 + 1, text, look.label);
    } else if (look.label && look.icon) {
        icon.size = text.size * 1.25;
        double lead = icon.size + 5;
        text.max_width -= lead;
        double width = ui_text_in(ui, rect_around(x + lead / 2, y, text.max_width, face.height), text, look.label);
        ui_icon(ui, look.icon, x - width / 2 - 3, y, icon);
    } else if (look.label) {
        ui_text_in(ui, rect_around(x, y, text.max_width, face.height), text, look.label);
    } else {
        ui_icon(ui, look.icon, x, y, icon);
    }
}

void ui_button(Ui *ui, Rect area, ButtonLook look)
{
    double height = area.height;
    double radius = height > 58 ? 17 : 13;
    double sunk = look.pressed ? 3 : 0;
    area.y += sunk;
    area.height -= sunk;
    if (look.focused)
        ui_focus(ui, area, radius);
    Colour colour = colour_mix(look.colour, COLOUR_WHITE, look.focused ? 0.1 : 0);
    Rect face = slab(ui, area, radius, 4 - sunk, colour);
    Rect gloss = {face.x + 3, face.y + 4, face.width - 6, face.height * 0.46};
    ui_box(ui, gloss, radius - 5, colour_mix(colour, COLOUR_WHITE, 0.16));
    draw_caption(ui, face, height, look);
}

void ui_bar(Ui *ui, Rect area, double fraction, Colour colour)
{
    Rect inside = rect_inset(area, ink_width);
    ui_box(ui, area, area.height / 2, UI_INK);
    ui_box(ui, inside, inside.height / 2, 0x6B4A36FFU);
    if (fraction <= 0)
        return;
    inside.width = inside.height + (inside.width - inside.height) * unit_clamp(fraction);
    ui_box(ui, inside, inside.height / 2, colour);
    Rect gloss = {inside.x + inside.height * 0.3, inside.y + inside.height * 0.16, inside.width - inside.height * 0.6,
                  inside.height * 0.26};
    ui_box(ui, gloss, gloss.height / 2, colour_mix(colour, COLOUR_WHITE, 0.55));
}

static void draw_knob(Ui *ui, double x, double y, double radius)
{
    ui_disc(ui, x, y, radius, UI_INK);
    ui_disc(ui, x, y, radius - ink_width, UI_SAND);
    ui_disc(ui, x, y - 1, radius - ink_width - 1, COLOUR_WHITE);
}

void ui_slider(Ui *ui, Rect track, double fraction)
{
    double y = track.y + track.height / 2;
    ui_bar(ui, (Rect){track.x - 6, y - 7, track.width + 12, 14}, fraction, UI_GOLD);
    draw_knob(ui, track.x + track.width * unit_clamp(fraction), y, 11);
}

void ui_toggle(Ui *ui, Rect area, bool on)
{
    double radius = area.height / 2;
    double ends[] = {area.x + radius, area.x + area.width - radius};
    ui_box(ui, area, radius, UI_INK);
    ui_box(ui, rect_inset(area, ink_width), radius - ink_width, on ? UI_GREEN : darker(UI_STONE, 0.3));
    ui_icon(ui, on ? ICON_TICK : ICON_CROSS, ends[!on] + (on ? 1 : -1), area.y + radius,
            (IconStyle){radius * 1.1, COLOUR_WHITE});
    draw_knob(ui, ends[on], area.y + radius, radius);
}
