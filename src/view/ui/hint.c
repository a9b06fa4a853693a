/* Pictures of keys, of a pad's buttons and of gestures. */
#include <math.h>

#include "kit.h"
#include "scurry/text.h"

typedef struct Way {
    const char *name;
    Icon icon;
    double dx, dy;
} Way;

static const Way ways[] = {
    {"up", ICON_UP, 0, -1}, {"down", ICON_DOWN, 0, 1}, {"left", ICON_LEFT, -1, 0}, {"right", ICON_RIGHT, 1, 0}};

static const struct {
    const char *name;
    Colour colour;
} pad_colours[] = {{"A", UI_GREEN}, {"B", UI_RED}, {"X", UI_BLUE}, {"Y", UI_ORANGE}};

static const double gesture_s = 1.3;
static const double lettering = 0.48;

static const Way *way_of(const char *name)
{
    for (int i = 0; i < COUNT_OF(ways); i++)
        if (name && text_is(name, ways[i].name))
            return &ways[i];
    return NULL;
}

static double single_width(Ui *ui, double size, Hint hint)
{
    if (hint.kind == HINT_NONE)
        return 0;
    if ((hint.kind != HINT_KEY && hint.kind != HINT_PAD) || way_of(hint.name))
        return size;
    return fmax(size, ui_text_width(ui, size * lettering, hint.name) + size * 0.5);
}

double ui_hint_width(Ui *ui, double size, Hint hint)
{
    return single_width(ui, size, hint) * (hint.twice ? 2 : 1);
}

static void draw_cap(Ui *ui, Rect area, Hint hint)
{
    bool key = hint.kind == HINT_KEY;
    Colour colour = key ? COLOUR_WHITE : 0x5C5666FFU;
    for (int i = 0; i < COUNT_OF(pad_colours) && !key; i++)
        if (text_is(hint.name, pad_colours[i].name))
            colour = pad_colours[i].colour;
    double size = area.height;
    double radius = size * (key ? 0.24 : 0.5);
    Rect face = rect_inset(area, 1.5);
    ui_box(ui, area, radius, UI_INK);
    ui_box(ui, face, radius - 1.5, colour_mix(colour, UI_INK, 0.3));
    face.height -= size * 0.1;
    ui_box(ui, face, radius - 1.5, colour);
    Colour ink = key ? UI_INK : COLOUR_WHITE;
    double x = face.x + face.width / 2;
    double y = face.y + face.height / 2;
    const Way *way = way_of(hint.name);
    if (way)
        ui_icon(ui, way->icon, x, y, (IconStyle){size * 0.58, ink});
    else
        ui_text(ui, x, y, (TextStyle){size * lettering, ink, ALIGN_CENTRE}, hint.name);
}

static void draw_caps(Ui *ui, double x, double y, double size, Hint hint)
{
    Rect area = rect_around(x, y, ui_hint_width(ui, size, hint), size);
    area.width = single_width(ui, size, hint);
    draw_cap(ui, area, hint);
    area.x += area.width;
    if (hint.twice)
        draw_cap(ui, area, hint);
}

/* The gesture's symbol, and a hand whose fingertip traces it. */
static void draw_gesture(Ui *ui, double x, double y, double size, Hint hint, double time_s)
{
    double progress = unit_clamp(fmod(time_s / gesture_s + 0.7, 1) * 1.5 - 0.1);
    double eased = progress * progress * (3 - 2 * progress);
    const Way *way = hint.kind == HINT_SWIPE ? way_of(hint.name) : NULL;
    Icon sign = way ? way->icon : hint.kind == HINT_CIRCLE ? ICON_RETRY : ICON_TARGET;
    ui_icon(ui, sign, x - size * 0.1, y - size * 0.05, (IconStyle){size * 0.8, UI_GOLD, UI_INK});
    if (way) {
        x += way->dx * (eased - 0.5) * size * 0.5;
        y += way->dy * (eased - 0.5) * size * 0.5;
    } else if (hint.kind == HINT_CIRCLE) {
        x += sin(2 * M_PI * eased) * size * 0.22;
        y -= cos(2 * M_PI * eased) * size * 0.22;
    } else {
        y += (0.5 - sin(M_PI * eased)) * size * 0.1;
    }
    ui_icon(ui, ICON_HAND, x + size * 0.12, y + size * 0.2, (IconStyle){size * 0.66, COLOUR_WHITE, UI_INK});
}

void ui_hint(Ui *ui, double x, double y, double size, Hint hint, double time_s)
{
    if (hint.kind == HINT_KEY || hint.kind == HINT_PAD)
        draw_caps(ui, x, y, size, hint);
    else if (hint.kind == HINT_STICK)
        ui_icon(ui, ICON_STICK, x, y, (IconStyle){size, COLOUR_WHITE, UI_INK});
    else if (hint.kind != HINT_NONE)
        draw_gesture(ui, x, y, size, hint, time_s);
}
