/* The open half of the result page: how the run ended, where, and what would have saved the hero. */
#include <math.h>

#include "result_parts.h"

#define SAVED_COLOUR 0x9CF25CFFU

enum { DOT_TICKS = 5, RIBBON_ENDS = 96 /* how much wider a ribbon is than its words */ };

double result_star_falls_s(int star)
{
    return RESULT_APPEAR_S + 0.3 + 0.35 * star;
}

static void draw_level_stars(const Context *context, double x, double y)
{
    int stars = sim_stars(context->run->content, &context->run->state);
    for (int i = 0; i < 3; i++) {
        double landed = i < stars ? ease_in(context, context->page_s, result_star_falls_s(i), 0.25) : 0;
        IconStyle style = {i == 1 ? 60 : 48, COLOUR_WHITE};
        double star_x = x + 56 * (i - 1);
        double star_y = y + (i == 1 ? 0 : 9);
        if (landed < 1)
            ui_icon(context->ui, ICON_STAR_EMPTY, star_x, star_y, style);
        style.swell = 0.9 * (1 - landed);
        style.tint = colour_faded(COLOUR_WHITE, landed);
        ui_icon(context->ui, ICON_STAR, star_x, star_y, style);
    }
}

static double units_x(const Context *context, double x)
{
    return viewport_x(&context->view, x) / ui_scale(context->ui);
}

static double units_y(const Context *context, double y)
{
    return viewport_y(&context->view, y) / ui_scale(context->ui);
}

/* The way that the feet would have gone, from a badge where the changed press belongs. */
static void draw_way(const Context *context, const Rescue *rescue, const Fix *fix)
{
    static const Icon icons[BUTTON_COUNT] = {[BUTTON_JUMP] = ICON_UP,
                                             [BUTTON_CROUCH] = ICON_DOWN,
                                             [BUTTON_DASH] = ICON_RIGHT,
                                             [BUTTON_DODGE] = ICON_LEFT,
                                             [BUTTON_STRIKE] = ICON_PAW};
    int from = fix->tick + (fix->change == CHANGE_MOVE ? ticks_of_ms(fix->ms) : 0);
    for (int tick = from; tick <= fix->safe_tick; tick += DOT_TICKS) {
        const Actor *hero = &rescue_saved(rescue, tick)->actor;
        double x = units_x(context, hero->x), y = units_y(context, hero->y) - 3;
        ui_disc(context->ui, x, y, 3.4, UI_INK);
        ui_disc(context->ui, x, y, 2.2, SAVED_COLOUR);
    }
    const Actor *hero = &rescue_saved(rescue, from)->actor;
    bool removed = fix->change == CHANGE_REMOVE;
    draw_badge(context, removed ? ICON_CROSS : icons[fix->button], units_x(context, hero->x),
               units_y(context, hero->y) + 13, 12, removed ? UI_RED : UI_GREEN);
}

void result_marks_draw(const Context *context)
{
    const Rerun *rerun = &context->run->rerun;
    if (!rerun->rescue || sim_alive(&context->run->state))
        return;
    double x = 0, y = 0;
    rerun_place(rerun, context->run->content, &x, &y);
    x = units_x(context, x);
    y = units_y(context, y);
    ui_layer(context->ui, 0, 0, ease_in(context, context->page_s, RESULT_APPEAR_S + 0.2, 0.3));
    double radius = rect_is_upright(context->safe) ? 21 : 29;
    ui_ring(context->ui, x, y, radius + 1.5, 6, colour_faded(COLOUR_WHITE, 0.9));
    ui_ring(context->ui, x, y, radius, 3, UI_RED);
    if (rescue_fix(rerun->rescue))
        draw_way(context, rerun->rescue, rescue_fix(rerun->rescue));
    ui_layer(context->ui, 0, 0, 1);
    ui_box(context->ui, ui_window(context->ui), 0, colour_faded(0x1E1230FFU, 0.85 * rerun->curtain));
}

static void draw_advice(const Context *context, Rect area, const char *words)
{
    ui_box(context->ui, area, 13, UI_INK);
    ui_box(context->ui, rect_inset(area, 2.5), 10.5, UI_CREAM);
    area = rect_padded(area, 9, 4);
    Rect label = cut_top(&area, rect_is_upright(context->safe) ? 19 : 13, 0);
    ui_text(context->ui, rect_mid_x(label), rect_mid_y(label) + 1, (TextStyle){9.5, 0x3F8420FFU, ALIGN_CENTRE},
            "WHAT WOULD HAVE SAVED YOU");
    double size = fmin(18, floor(18 * area.width / ui_text_width(context->ui, 18, words)));
    ui_text(context->ui, rect_mid_x(area), rect_mid_y(area) - 1,
            style_within(style_ink(size, ALIGN_CENTRE), area.width), words);
}

void result_stage_draw(const Context *context, Rect heading, Rect advice)
{
    const Run *run = context->run;
    bool journey = run->state.spec.mode == MODE_JOURNEY;
    double x = rect_mid_x(heading), y = rect_mid_y(heading);
    if (run->challenged)
        result_race_draw_ribbon(context, x, y);
    else if (run->state.finished)
        ui_ribbon(context->ui, x, y, UI_GREEN, journey ? "Level clear!" : "Finished!");
    else
        ui_ribbon_within(context->ui, x, y, UI_RED, caption_cause(run->state.cause), heading.width - RIBBON_ENDS);
    if (run->state.finished && journey)
        draw_level_stars(context, x, y + 52);
    if (run->rerun.rescue && rescue_fix(run->rerun.rescue))
        draw_advice(context, advice, rescue_words(run->rerun.rescue));
}
