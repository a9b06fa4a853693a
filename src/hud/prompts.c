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
    [BUTTON_DODGE] = {CONTROL_DODGE, "Dodge", "Swipe left to dodge"},
    [BUTTON_STRIKE] = {CONTROL_STRIKE, "Strike", "Tap to strike"},
    [LESSON_WALK] = {CONTROL_RIGHT, "Walk", "Drag the stick to walk"},
    [LESSON_STEER] = {CONTROL_CROUCH, "Steer through the gems", "Drag up or down to steer"},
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
    if (prompt->again)
        return caption("%s again for a combo!", uses_pointer(context) ? "Tap" : "Strike");
    if (prompt->goal)
        return caption("%s to %s", uses_pointer(context) ? said->gesture : said->text, prompt->goal);
    return caption("%s", uses_pointer(context) ? said->gesture_text : said->text);
}

/* Near an enemy, the arrow that it lies towards strikes, and the other dodges. */
static bool has_arrow(const Context *context, int lesson)
{
    bool clearing = sim_in_clearing(context->run->content, &context->run->state);
    return input_fights_by_arrows(context->input) && (lesson == BUTTON_STRIKE || (lesson == BUTTON_DODGE && clearing));
}

static Hint arrow_hint(const Context *context, int lesson, BindingText *name)
{
    bool right = (context->run->state.hero.actor.facing > 0) == (lesson == BUTTON_STRIKE);
    return own_hint(context, right ? CONTROL_RIGHT : CONTROL_LEFT, name);
}

/* Gives how many: a lesson may have two keys. */
static int tips_for(const Context *context, int lesson, const char *text, BindingText names[2], Tip tips[2])
{
    bool stick = input_device(context->input) != DEVICE_KEYS;
    int count = 0;
    if (lesson == LESSON_WALK && !uses_pointer(context))
        tips[count++] = (Tip){control_hint(context, CONTROL_LEFT, &names[0])};
    else if (lesson == LESSON_STEER && !stick)
        tips[count++] = (Tip){control_hint(context, CONTROL_JUMP, &names[0])};
    else if (lesson == LESSON_STEER && !uses_pointer(context))
        tips[count++] = (Tip){{HINT_PAD, "Up"}};
    else if (has_arrow(context, lesson))
        tips[count++] = (Tip){arrow_hint(context, lesson, &names[0]), "or"};
    tips[count++] = (Tip){control_hint(context, words[lesson].control, &names[1]), text};
    return count;
}

/* Words that are too long for a line are wrapped, beside their hints. A tip has no hints. */
static void draw_bubble(const Context *context, const Prompt *prompt)
{
    Ui *ui = context->ui;
    bool upright = rect_is_upright(context->safe), plain = prompt->lesson == LESSON_TIP;
    Caption text = plain ? caption("%s", prompt->goal) : text_of(context, prompt);
    BindingText names[2];
    Tip tips[2];
    int count = plain ? 0 : tips_for(context, prompt->lesson, text.text, names, tips);
    TextStyle style = style_ink(upright ? 15 : 17, ALIGN_LEFT);
    double words_width = ui_text_width(ui, style.size, text.text);
    double hints = plain ? 0 : tips_width(context, style.size, tips, count) - words_width;
    double room = context->safe.width - 40 - hints, width = hints + fmin(words_width, room);
    double lines = words_width > room ? ui_paragraph_height(ui, room, style.size, text.text) : 0;
    double x = rect_mid_x(context->safe), height = fmax(42, lines + 16);
    double y =
        upright ? hud_under_trail(context) + 4 + height / 2 : context->safe.y + context->safe.height - 5 - height / 2;
    Rect bubble = rect_around(x, y, width + 30, height);
    ui_box(ui, bubble, 17, UI_INK);
    ui_box(ui, rect_inset(bubble, 2), 15, UI_CREAM);
    if (lines > 0)
        ui_paragraph(ui, (Rect){x - width / 2 + hints, y - lines / 2, room, lines}, style, text.text);
    else if (plain)
        ui_text(ui, x - width / 2, y, style, text.text);
    if (plain)
        return;
    tips[count - 1].text = lines > 0 ? "" : text.text;
    draw_tips(context, lines > 0 ? x - room / 2 : x, y, style, tips, count);
}

/* Over the hero, where the eye is. */
static void draw_sign(const Context *context, int lesson)
{
    Box hero = sim_hero_box(context->run->content, &context->run->state.hero);
    double x = viewport_x(&context->view, hero.right + CELL_PX) / ui_scale(context->ui);
    double y = viewport_y(&context->view, hero.top + 1.5 * CELL_PX) / ui_scale(context->ui) + 3 * sway(context, 1.5);
    if (context->view.upright) { /* it is large there, so it keeps off what is ahead */
        Rect box = hud_units_of(context, hero);
        x = fmax(box.x - 4, context->safe.x + 21);
        y = box.y - 34 + 3 * sway(context, 1.5);
    }
    BindingText name;
    if (uses_pointer(context) && lesson <= BUTTON_CROUCH)
        ui_icon(context->ui, lesson == BUTTON_JUMP ? ICON_UP : ICON_DOWN, x, y, (IconStyle){32, UI_GOLD, UI_INK});
    else if (has_arrow(context, lesson))
        ui_hint(context->ui, x, y, 32, arrow_hint(context, lesson, &name), 0);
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
