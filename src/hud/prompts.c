/* The coach's prompts, in the words of the device in hand. */
#include <math.h>

#include "hud_parts.h"

#define FADE_IN_S 0.05
#define FADE_OUT_S 0.2

static const struct Words {
    Control control;
    const char *text, *gesture_text;
    const char *gesture; /* for a prompt with a goal of its own */
} words[LESSON_COUNT] = {
    [BUTTON_JUMP] = {CONTROL_JUMP, "Jump", "Swipe up to jump", "Swipe up"},
    [BUTTON_CROUCH] = {CONTROL_CROUCH, "Crouch", "Swipe down to crouch", "Swipe down"},
    [BUTTON_SPECIAL] = {CONTROL_SPECIAL, "Smash through everything!", "Draw a circle, or tap the meter"},
    [BUTTON_DASH] = {CONTROL_DASH, "Dash", "Swipe right to dash"},
    [BUTTON_DODGE] = {CONTROL_DODGE, "Dodge through enemies", "Swipe left to dodge"},
    [BUTTON_STRIKE] = {CONTROL_STRIKE, "Strike, and again for a combo", "Tap to strike, again for a combo"},
    [LESSON_WALK] = {CONTROL_RIGHT, "Walk", "Drag the stick to walk"},
};

void prompts_update(const Context *context, Hud *hud)
{
    const Prompt *prompt = &context->run->coach.prompt;
    if (prompt->shown)
        hud->prompt = *prompt;
    double change = context->elapsed_s / (prompt->shown ? FADE_IN_S : -FADE_OUT_S);
    hud->prompt_opacity = fmin(fmax(hud->prompt_opacity + change, 0), 1);
}

static Caption text_of(const Context *context, const Prompt *prompt)
{
    const struct Words *said = &words[prompt->lesson];
    if (prompt->goal)
        return caption("%s to %s", uses_pointer(context) ? said->gesture : said->text, prompt->goal);
    return caption("%s", uses_pointer(context) ? said->gesture_text : said->text);
}

static void draw_bubble(const Context *context, const Prompt *prompt)
{
    int lesson = prompt->lesson;
    Caption text = lesson == LESSON_TIP ? caption("%s", prompt->goal) : text_of(context, prompt);
    BindingText names[2];
    Tip tips[] = {{control_hint(context, CONTROL_LEFT, &names[0])},
                  {control_hint(context, words[lesson].control, &names[1]), text.text}};
    int first = lesson == LESSON_WALK && !uses_pointer(context) ? 0 : 1;
    TextStyle style = style_ink(rect_is_upright(context->safe) ? 15 : 17, ALIGN_LEFT);
    double x = context->safe.x + context->safe.width / 2;
    double y = context->safe.y + context->safe.height - 26;
    double width = lesson == LESSON_TIP ? ui_text_width(context->ui, style.size, text.text)
                                        : tips_width(context, style.size, tips + first, 2 - first);
    Rect bubble = rect_around(x, y, width + 30, 42);
    ui_box(context->ui, bubble, 17, UI_INK);
    ui_box(context->ui, rect_inset(bubble, 2), 15, UI_CREAM);
    if (lesson == LESSON_TIP)
        ui_text(context->ui, x - width / 2, y, style, text.text);
    else
        draw_tips(context, x, y, style, tips + first, 2 - first);
}

/* Over the hero, where the eye is. */
static void draw_sign(const Context *context, int lesson)
{
    Box hero = sim_hero_box(context->run->content, &context->run->state.hero);
    double x = viewport_x(&context->view, hero.right + CELL_PX) / ui_scale(context->ui);
    double y = viewport_y(&context->view, hero.top + 1.5 * CELL_PX) / ui_scale(context->ui) + 3 * sway(context, 1.5);
    BindingText name;
    if (uses_pointer(context) && lesson <= BUTTON_CROUCH)
        ui_icon(context->ui, lesson == BUTTON_JUMP ? ICON_UP : ICON_DOWN, x, y, (IconStyle){32, UI_GOLD, UI_INK});
    else
        ui_hint(context->ui, x, y, 32, control_hint(context, words[lesson].control, &name), moving_time(context));
}

/* The words keep still, over the soil where they hide nothing. */
void prompts_draw(const Context *context, const Hud *hud)
{
    if (hud->prompt_opacity <= 0)
        return;
    ui_layer(context->ui, 0, 0, hud->prompt_opacity);
    draw_bubble(context, &hud->prompt);
    if (hud->prompt.end_tick)
        draw_sign(context, hud->prompt.lesson);
    ui_layer(context->ui, 0, 0, 1);
}
