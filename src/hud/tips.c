/* Telling how the controls are worked. */
#include "scurry/parts.h"

Hint own_hint(const Context *context, Control control, BindingText *name)
{
    static const Hint gestures[CONTROL_COUNT] = {
        [CONTROL_JUMP] = {HINT_SWIPE, "up"},    [CONTROL_CROUCH] = {HINT_SWIPE, "down"},
        [CONTROL_SPECIAL] = {HINT_CIRCLE},      [CONTROL_DASH] = {HINT_SWIPE, "right"},
        [CONTROL_DODGE] = {HINT_SWIPE, "left"}, [CONTROL_STRIKE] = {HINT_TAP},
        [CONTROL_RIGHT] = {HINT_STICK}};
    if (uses_pointer(context))
        return gestures[control];
    BindingKind kind = input_device(context->input) == DEVICE_PAD ? BINDING_PAD : BINDING_KEY;
    *name = input_binding_name(context->input, kind, input_bindings(context->input)->codes[kind][control][0]);
    return (Hint){kind == BINDING_PAD ? HINT_PAD : HINT_KEY, name->text};
}

Hint trail_hint(const Context *context, Control control, BindingText *name)
{
    if (input_device(context->input) != DEVICE_KEYS)
        return own_hint(context, control, name);
    bool forwards = control == CONTROL_DASH || control == CONTROL_SPECIAL;
    Hint hint = own_hint(context, forwards ? CONTROL_RIGHT : control == CONTROL_DODGE ? CONTROL_LEFT : control, name);
    hint.twice = control == CONTROL_SPECIAL;
    return hint;
}

Hint control_hint(const Context *context, Control control, BindingText *name)
{
    bool clearing = sim_in_clearing(context->run->content, &context->run->state);
    return clearing ? own_hint(context, control, name) : trail_hint(context, control, name);
}

static const double hint_to_text = 1.7; /* a hint is this much higher than its words */

static double hint_size(double size, Hint hint)
{
    return size * hint_to_text * (hint.kind == HINT_KEY || hint.kind == HINT_PAD ? 1 : 1.25);
}

static double tip_width(const Context *context, double size, Tip tip)
{
    double width = ui_hint_width(context->ui, hint_size(size, tip.hint), tip.hint) + size * 0.2;
    return tip.text ? width + ui_text_width(context->ui, size, tip.text) + size * 1.4 : width;
}

double tips_width(const Context *context, double size, const Tip *tips, int count)
{
    double width = -1.2 * size;
    for (int i = 0; i < count; i++)
        width += tip_width(context, size, tips[i]);
    return width;
}

void draw_tips(const Context *context, double x, double y, TextStyle style, const Tip *tips, int count)
{

    x -= tips_width(context, style.size, tips, count) / 2;
    style.align = ALIGN_LEFT;
    for (int i = 0; i < count; i++) {
        double size = hint_size(style.size, tips[i].hint);
        double width = ui_hint_width(context->ui, size, tips[i].hint);
        ui_hint(context->ui, x + width / 2, y, size, tips[i].hint, moving_time(context));
        if (tips[i].text)
            ui_text(context->ui, x + width + style.size * 0.4, y, style, tips[i].text);
        x += tip_width(context, style.size, tips[i]);
    }
}
