/* What lies under the player's fingers: the stick, and each stroke with what it was taken for. */
#include <math.h>

#include "hud_parts.h"

static const double linger_ms = 260;
static const double verdict_ms = 550;
static const double stroke_radius = 4.5;

static const struct {
    Icon icon;
    const char *name;
} verdicts[GESTURE_COUNT] = {
    [GESTURE_NONE] = {ICON_CROSS, ""},         [GESTURE_UP] = {ICON_UP, "Jump"},
    [GESTURE_DOWN] = {ICON_DOWN, "Crouch"},    [GESTURE_LEFT] = {ICON_LEFT, "Dodge"},
    [GESTURE_RIGHT] = {ICON_RIGHT, "Dash"},    [GESTURE_TAP] = {ICON_PAW, "Strike"},
    [GESTURE_CIRCLE] = {ICON_BOLT, "Special"}, [GESTURE_SHAPE] = {ICON_BOLT, "Special"},
};

static void draw_stick(const Context *context, StickView stick)
{
    Ui *ui = context->ui;
    double scale = ui_scale(ui);
    double x = stick.x / scale;
    double y = stick.y / scale;
    double radius = stick.radius / scale;
    double knob_x = stick.knob_x / scale;
    double knob = stick.knob_radius / scale;
    Rect track = rect_around(x, y, 2 * (radius + knob), 1.6 * knob);
    ui_layer(ui, 0, 0, stick.held ? 1 : 0.8);
    ui_box(ui, track, track.height / 2, colour_faded(UI_INK, 0.55));
    ui_icon(ui, ICON_LEFT, x - radius, y, (IconStyle){0.85 * knob, COLOUR_WHITE});
    ui_icon(ui, ICON_RIGHT, x + radius, y, (IconStyle){0.85 * knob, COLOUR_WHITE});
    ui_layer(ui, 0, 0, 1);
    ui_disc(ui, knob_x, y, knob + 2, UI_INK);
    ui_disc(ui, knob_x, y, knob, stick.held ? UI_GOLD : UI_CREAM);
    ui_icon(ui, ICON_PAW, knob_x, y, (IconStyle){1.15 * knob, UI_WOOD});
}

/* From a point at the tail to a round head under the finger. */
static void draw_ribbon(const Context *context, const StrokeView *stroke, double radius, double rim, Colour colour)
{
    double scale = ui_scale(context->ui);
    RibbonPoint points[STROKE_MAX_POINTS];
    for (int i = 0; i < stroke->count; i++) {
        double half = (radius + rim) * sqrt(i / fmax(stroke->count - 1, 1));
        points[i] = (RibbonPoint){stroke->points[i].x, stroke->points[i].y, 2 * half * scale, colour};
    }
    if (stroke->count > 1)
        canvas_ribbon(context->canvas, points, stroke->count);
    const RibbonPoint *head = &points[stroke->count - 1];
    if (stroke->down)
        ui_disc(context->ui, head->x / scale, head->y / scale, radius + rim, colour);
}

static void draw_verdict(const Context *context, const StrokeView *stroke, double age_ms)
{
    StrokePoint at = stroke->points[stroke->count - 1];
    double x = at.x / ui_scale(context->ui);
    double y = fmax(at.y / ui_scale(context->ui) - 44, context->safe.y + 18); /* clear of the finger */
    if (context->view.upright) /* nor does it rise from the thumb's room over the trail */
        y = fmax(y, hud_under_trail(context) + 20);
    x = fmin(fmax(x, context->safe.x + 28), context->safe.x + context->safe.width - 28);
    ui_layer(context->ui, 0, -8 * ease_in(context, age_ms, 0, verdict_ms), (verdict_ms - age_ms) / 200);
    Colour colour = stroke->verdict == GESTURE_NONE ? UI_SAND : UI_GOLD;
    ui_icon(context->ui, verdicts[stroke->verdict].icon, x, y, (IconStyle){22, colour, UI_INK});
    ui_text(context->ui, x, y + 20, style_bold(11.5, ALIGN_CENTRE), verdicts[stroke->verdict].name);
    ui_layer(context->ui, 0, 0, 1);
}

void fingers_draw(const Context *context)
{
    double now_ms = context->time_s * 1000;
    StickView stick = input_stick(context->input, now_ms);
    if (stick.shown)
        draw_stick(context, stick);
    StrokeView stroke;
    for (int slot = 0; slot < INPUT_MAX_POINTERS; slot++) {
        if (!input_stroke(context->input, slot, &stroke) || stroke.count == 0)
            continue;
        double left = stroke.down ? 1 : fmin(1 - (now_ms - stroke.ended_ms) / linger_ms, 1);
        bool special = stroke.charging || stroke.verdict >= GESTURE_CIRCLE;
        if (left > 0) {
            draw_ribbon(context, &stroke, stroke_radius * left, 1.5 * left, UI_INK);
            draw_ribbon(context, &stroke, stroke_radius * left, 0, special ? UI_GOLD : COLOUR_WHITE);
        }
        bool taken = stroke.verdict != GESTURE_NONE;
        double age_ms = now_ms - (taken ? stroke.verdict_ms : stroke.ended_ms);
        if ((taken || !stroke.down) && age_ms < verdict_ms)
            draw_verdict(context, &stroke, fmax(age_ms, 0));
    }
}
