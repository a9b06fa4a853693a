#include "scurry/practice.h"

#include <SDL.h>
#include <math.h>

#include "practice_marks.h"
#include "scurry/number.h"

#define SLOW_MOTION_FACTOR 0.25

static Request step(Practice *practice, const Context *context, int value)
{
    (void)context, (void)value;
    practice->steps += practice->frozen;
    practice->frozen = true;
    return (Request){REQUEST_STAY};
}

static Request flip(Practice *practice, const Context *context, int offset)
{
    (void)context;
    bool *on = (bool *)((char *)practice + offset);
    *on = !*on;
    return (Request){REQUEST_STAY};
}

/* At the nearest of the tuning's speeds in that direction, or with 0 at the same. */
static Request restart(Practice *practice, const Context *context, int direction)
{
    (void)practice;
    const NumberList *speeds = &context->content->rules.tuning.run.speeds_px_s;
    Request request = {REQUEST_PLAY, .spec = context->run->state.spec};
    for (int i = 0; i < speeds->count; i++) {
        double speed = speeds->values[direction > 0 ? i : speeds->count - 1 - i];
        if ((speed - request.spec.speed_px_s) * direction > 0) {
            request.spec.speed_px_s = speed;
            return request;
        }
    }
    return (Request){direction ? REQUEST_STAY : REQUEST_RETRY};
}

static const struct Tool {
    SDL_Scancode key;
    const char *label;
    Request (*act)(Practice *practice, const Context *context, int value);
    int value;
} tools[] = {
    {SDL_SCANCODE_B, "Boxes", flip, offsetof(Practice, boxes)},
    {SDL_SCANCODE_J, "Jump arc", flip, offsetof(Practice, arc)},
    {SDL_SCANCODE_M, "Slow motion", flip, offsetof(Practice, slow)},
    {SDL_SCANCODE_F, "Freeze", flip, offsetof(Practice, frozen)},
    {SDL_SCANCODE_T, "One tick", step},
    {SDL_SCANCODE_R, "Restart", restart},
    {SDL_SCANCODE_MINUS, "Slower", restart, -1},
    {SDL_SCANCODE_EQUALS, "Faster", restart, 1},
};

Request practice_key(Practice *practice, const Context *context, int scancode, bool repeat)
{
    if (!run_is_authors(context->run) ||
        bindings_find(input_bindings(context->input), BINDING_KEY, scancode) != CONTROL_NONE)
        return (Request){0};
    for (const struct Tool *tool = tools; tool < tools + COUNT_OF(tools); tool++)
        if ((int)tool->key == scancode && (!repeat || tool->act == step))
            return tool->act(practice, context, tool->value);
    return (Request){0};
}

static int column_of(const SimState *state)
{
    return (int)floor((state->hero.actor.x - state->stretches[STRETCH_HERE].start) / CELL_PX) + 1;
}

void practice_note_loss(Practice *practice, const SimState *end)
{
    practice->lost_to = end->cause;
    practice->lost_column = column_of(end);
}

double practice_clock(const Practice *practice)
{
    return practice->frozen ? 0 : practice->slow ? SLOW_MOTION_FACTOR : 1;
}

/* Up from `bottom`, or from the stick while that lies on the soil. */
static void draw_place(const Practice *practice, const Context *context, double x, double bottom)
{
    const SimState *state = &context->run->state;
    StickView stick = input_stick(context->input, context->time_s * 1000);
    if (stick.shown)
        bottom = fmin(bottom, (stick.y - stick.knob_radius) / ui_scale(context->ui) - 2);
    TextStyle style = {.size = 12, .colour = UI_CREAM, .outline = UI_INK};
    Caption place = caption("%s px/s   column %d   tick %d", number_text(state->spec.speed_px_s, 1).text,
                            column_of(state), state->tick);
    ui_text(context->ui, x, bottom - 10, style, place.text);
    if (practice->lost_to != CAUSE_NONE)
        ui_text(context->ui, x, bottom - (rect_is_upright(context->safe) ? 29 : 26), style,
                caption("Last try, at column %d: %s", practice->lost_column, caption_cause(practice->lost_to)).text);
}

static void draw_legend(const Practice *practice, const Context *context)
{
    enum { TEXT_SIZE = 10, GAP = 4, UPRIGHT_COLUMNS = 3 };
    bool upright = rect_is_upright(context->safe);
    double height = upright ? 26 : 20, key_size = upright ? 22 : 14;
    int per_row = upright ? UPRIGHT_COLUMNS : COUNT_OF(tools), rows = (COUNT_OF(tools) + per_row - 1) / per_row;
    Rect safe = context->safe, bar = cut_bottom(&safe, rows * height, 0);
    double x = bar.x + 2 * GAP, y = bar.y + height / 2;
    if (upright && input_stick(context->input, context->time_s * 1000).shown) { /* which lies there */
        draw_place(practice, context, x, bar.y);
        return;
    }
    canvas_fill(context->canvas, ui_pixels(context->ui, bar), colour_faded(UI_INK, 0.85));
    for (const struct Tool *tool = tools; tool < tools + COUNT_OF(tools); tool++) {
        if (tool > tools && (tool - tools) % per_row == 0) {
            x = bar.x + 2 * GAP;
            y += height;
        }
        BindingText name = input_binding_name(context->input, BINDING_KEY, (int)tool->key);
        Hint key = {HINT_KEY, name.text};
        double width = ui_hint_width(context->ui, key_size, key);
        bool on = tool->act == flip && *((const bool *)practice + tool->value);
        ui_hint(context->ui, x + width / 2, y, key_size, key, 0);
        x += width + GAP;
        width =
            ui_text(context->ui, x, y, (TextStyle){.size = TEXT_SIZE, .colour = on ? UI_GOLD : UI_CREAM}, tool->label);
        if (on)
            canvas_fill(context->canvas, ui_pixels(context->ui, (Rect){x, y + key_size * 3 / 7, width, 1.5}), UI_GOLD);
        x += width + 3 * GAP;
    }
    draw_place(practice, context, bar.x + 2 * GAP, bar.y);
}

void practice_draw(const Practice *practice, const Context *context, bool playing)
{
    if (!run_is_authors(context->run) || context->run->pilot == PILOT_REPLAY)
        return;
    if (practice->boxes)
        practice_draw_boxes(context);
    if (practice->arc && !sim_over(&context->run->state))
        practice_draw_arc(context);
    if (playing)
        draw_legend(practice, context);
}
