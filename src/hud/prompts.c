/* Prompts that teach a move, for the device in hand, at the moment that it is wanted. Jump, crouch and the special
 * are taught until they are learned, once and for all; a level prompts for its `teaches` each time it is played,
 * and a chunk for what it `needs`, since nothing else would tell a player that jump and crouch will not do. */
#include <math.h>

#include "hud_parts.h"
#include "scurry/hazard.h"

enum { WALK = CONTROL_RIGHT };

typedef struct Lesson {
    const char *text, *gesture_text;
    int uses; /* after which it is learned */
} Lesson;

static const Lesson lessons[CONTROL_COUNT] = {
    [CONTROL_JUMP] = {"Jump", "Swipe up to jump", 2},
    [CONTROL_CROUCH] = {"Crouch", "Swipe down to crouch", 2},
    [CONTROL_SPECIAL] = {"Smash through everything!", "Draw a circle, or tap the meter", 1},
    [CONTROL_DASH] = {"Jump, then dash", "Jump, then swipe right to dash", 2},
    [CONTROL_DODGE] = {"Dodge through enemies", "Swipe left to dodge", 2},
    [CONTROL_STRIKE] = {"Strike, and again for a combo", "Tap to strike", 3},
    [WALK] = {"Walk", "Drag the stick to walk"},
};

static const double look_ahead_s = 1.5;

/* What is being taught, and the place in the world that it is about, if there is one. */
typedef struct Prompt {
    int control;
    bool placed;
    double x, y;
} Prompt;

static bool is_wanted(const Context *context, const Hud *hud, int control)
{
    const RunSpec *spec = &context->run->state.spec;
    if (hud->uses[control] >= lessons[control].uses)
        return false;
    if (spec->mode == MODE_JOURNEY && (content_level(context->run->content, spec->level)->teaches & BIT(control)))
        return true;
    bool basic = control <= CONTROL_SPECIAL || (control == CONTROL_STRIKE && spec->mode == MODE_JOURNEY);
    return basic && !store_has(context->store, MARK_PROMPT_LEARNED, control_names[control]);
}

static bool enemy_is_near(const Run *run)
{
    for (int s = STRETCH_HERE; s < STRETCH_COUNT; s++) {
        const Stretch *stretch = &run->state.stretches[s];
        for (int i = 0; i < stretch->enemy_count; i++) {
            double ahead = stretch->enemies[i].actor.x - run->state.hero.actor.x;
            if (stretch->enemies[i].actor.life > 0 && ahead > -4 * CELL_PX && ahead < SIGHT_AHEAD_PX)
                return true;
        }
    }
    return false;
}

/* From a little before such a chunk to its middle, where the move is due. */
static int needed_control(const Run *run)
{
    for (int s = STRETCH_HERE; s < STRETCH_COUNT; s++) {
        const Stretch *stretch = &run->state.stretches[s];
        const Chunk *chunk = stretch_chunk(run->content, stretch);
        double into = run->state.hero.actor.x - stretch->start;
        if (!chunk || into < -stretch->speed_px_s * look_ahead_s / 2 || into > stretch->length / 2)
            continue;
        for (int control = CONTROL_DASH; control <= CONTROL_STRIKE; control++)
            if (chunk->needs & BIT(control))
                return control;
    }
    return CONTROL_NONE;
}

static Prompt find_prompt(const Context *context, const Hud *hud)
{
    const Run *run = context->run;
    const Actor *hero = &run->state.hero.actor;
    bool clearing = sim_in_clearing(run->content, &run->state);
    bool rushing = hero->action == ACTION_SPECIAL || hero->action == ACTION_SPRINT;
    if (run->pilot != PILOT_PLAYER || run->state.spec.mode == MODE_PRACTICE || sim_over(&run->state) || rushing)
        return (Prompt){CONTROL_NONE};
    if (clearing && !hud->walked)
        return (Prompt){WALK};
    int needed = clearing ? CONTROL_NONE : needed_control(run);
    if (needed != CONTROL_NONE)
        return (Prompt){needed};
    Hazard hazard = hazard_ahead(run->content, &run->state, 0, look_ahead_s);
    int answer = hazard.answer == ANSWER_JUMP ? CONTROL_JUMP : CONTROL_CROUCH;
    if (hazard.answer != ANSWER_NONE && is_wanted(context, hud, answer))
        return (Prompt){answer, true, hazard.sign_x, hazard.sign_y};
    bool enemy = enemy_is_near(run);
    const struct {
        int control;
        bool timely;
    } others[] = {
        {CONTROL_SPECIAL, sim_meter_full(run->content, &run->state)},
        {CONTROL_DODGE, enemy},
        {CONTROL_STRIKE, enemy},
        {CONTROL_DASH, !clearing && run->state.tick > 2 * TICKS_PER_SECOND},
    };
    for (int i = 0; i < COUNT_OF(others); i++)
        if (others[i].timely && is_wanted(context, hud, others[i].control))
            return (Prompt){others[i].control};
    return (Prompt){CONTROL_NONE};
}

/* Jumping and crouching count when they get the hero past a rock. */
static int control_used(const Event *event)
{
    switch (event->kind) {
    case EVENT_CLEAR:
        return event->value == ANSWER_CROUCH ? CONTROL_CROUCH : CONTROL_JUMP;
    case EVENT_SPECIAL:
        return CONTROL_SPECIAL;
    case EVENT_DASH:
        return CONTROL_DASH;
    case EVENT_DODGE:
        return CONTROL_DODGE;
    case EVENT_HIT:
        return CONTROL_STRIKE;
    default:
        return CONTROL_NONE;
    }
}

unsigned prompts_update(const Context *context, Hud *hud)
{
    unsigned learned = 0;
    const Run *run = context->run;
    const SimState *state = &run->state;
    for (int i = 0; i < run->events.count && run->pilot == PILOT_PLAYER; i++) {
        int control = control_used(&run->events.items[i]);
        if (control != CONTROL_NONE && ++hud->uses[control] == lessons[control].uses)
            learned |= BIT(control);
    }
    bool walking =
        state->handover_ticks == 0 && state->hero.actor.action == ACTION_NONE && fabs(state->hero.actor.vx) > 60;
    hud->walked = sim_in_clearing(run->content, state) && (hud->walked || walking);

    int wanted = find_prompt(context, hud).control;
    if (hud->prompt_opacity <= 0 && wanted != CONTROL_NONE)
        hud->prompt = wanted;
    double change = (wanted == hud->prompt ? 1 : -1) * context->elapsed_s / 0.2;
    hud->prompt_opacity = fmin(fmax(hud->prompt_opacity + change, 0), 1);
    return learned;
}

static void draw_bubble(const Context *context, int control)
{
    const Lesson *lesson = &lessons[control];
    BindingText names[2];
    Tip tips[] = {{control_hint(context, CONTROL_LEFT, &names[0])},
                  {control_hint(context, (Control)control, &names[1]),
                   uses_pointer(context) ? lesson->gesture_text : lesson->text}};
    int first = control == WALK && !uses_pointer(context) ? 0 : 1;
    TextStyle style = style_ink(rect_is_upright(context->safe) ? 15 : 17, ALIGN_LEFT);
    double x = context->safe.x + context->safe.width / 2;
    double y = context->safe.y + context->safe.height - 26;
    Rect bubble = rect_around(x, y, tips_width(context, style.size, tips + first, 2 - first) + 30, 42);
    ui_box(context->ui, bubble, 17, UI_INK);
    ui_box(context->ui, rect_inset(bubble, 2), 15, UI_CREAM);
    draw_tips(context, x, y, style, tips + first, 2 - first);
}

/* The words keep still, over the soil where they hide nothing; a sign rides on the obstacle that they are about. */
void prompts_draw(const Context *context, const Hud *hud)
{
    if (hud->prompt_opacity <= 0)
        return;
    ui_layer(context->ui, 0, 0, hud->prompt_opacity);
    draw_bubble(context, hud->prompt);
    Prompt prompt = find_prompt(context, hud);
    if (prompt.placed && prompt.control == hud->prompt) {
        BindingText name;
        double x = viewport_x(&context->view, prompt.x) / ui_scale(context->ui);
        double y = viewport_y(&context->view, prompt.y) / ui_scale(context->ui) - 6 + 3 * sway(context, 1.5);
        if (uses_pointer(context))
            ui_icon(context->ui, prompt.control == CONTROL_JUMP ? ICON_UP : ICON_DOWN, x, y,
                    (IconStyle){28, UI_GOLD, UI_INK});
        else
            ui_hint(context->ui, x, y, 28, control_hint(context, (Control)prompt.control, &name), 0);
    }
    ui_layer(context->ui, 0, 0, 1);
}
