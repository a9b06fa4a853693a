/* Prompts that teach a move, for the device in hand, at the moment that it is wanted. Jump, crouch and the special
 * are taught until they are learned, once and for all; a level prompts for its `teaches` each time it is played,
 * and a chunk for what it `needs`, since nothing else would tell a player that jump and crouch will not do. */
#include <math.h>

#include "pages.h"
#include "scurry/hazard.h"

enum { WALK = CONTROL_RIGHT };

typedef struct Lesson {
    Hint gesture;
    const char *text, *gesture_text;
    int uses; /* after which it is learned */
} Lesson;

static const Lesson lessons[CONTROL_COUNT] = {
    [CONTROL_JUMP] = {{HINT_SWIPE, "up"}, "Jump", "Swipe up to jump", 2},
    [CONTROL_CROUCH] = {{HINT_SWIPE, "down"}, "Crouch", "Swipe down to crouch", 2},
    [CONTROL_SPECIAL] = {{HINT_CIRCLE}, "Smash through everything!", "Draw a circle, or tap the meter", 1},
    [CONTROL_DASH] = {{HINT_SWIPE, "right"}, "Jump, then dash", "Jump, then swipe right to dash", 2},
    [CONTROL_DODGE] = {{HINT_SWIPE, "left"}, "Dodge through enemies", "Swipe left to dodge", 2},
    [CONTROL_STRIKE] = {{HINT_TAP}, "Strike, and again for a combo", "Tap to strike", 3},
    [WALK] = {{HINT_STICK}, "Walk", "Drag the stick to walk"},
};

static const double look_ahead_s = 1.5;

/* What is being taught, and the place in the world that it is about, if there is one. */
typedef struct Cue {
    int control;
    bool placed;
    double x, y;
} Cue;

Hint prompt_hint(const App *app, Control control, BindingText *name)
{
    if (uses_pointer(app))
        return lessons[control].gesture;
    BindingKind kind = input_device(app->input) == DEVICE_PAD ? BINDING_PAD : BINDING_KEY;
    *name = binding_name(kind, input_bindings(app->input)->codes[kind][control][0]);
    return (Hint){kind == BINDING_PAD ? HINT_PAD : HINT_KEY, name->text};
}

static bool is_wanted(const App *app, const Hud *hud, int control)
{
    const RunSpec *spec = &app->run.state.spec;
    if (hud->uses[control] >= lessons[control].uses)
        return false;
    if (spec->mode == MODE_JOURNEY && (content_level(app->run.content, spec->level)->teaches & BIT(control)))
        return true;
    bool basic = control <= CONTROL_SPECIAL || (control == CONTROL_STRIKE && spec->mode == MODE_JOURNEY);
    return basic && !store_has(app->store, MARK_PROMPT_LEARNED, control_names[control]);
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

static Cue find_cue(const App *app, const Hud *hud)
{
    const Run *run = &app->run;
    const Actor *hero = &run->state.hero.actor;
    bool clearing = sim_in_clearing(run->content, &run->state);
    bool rushing = hero->action == ACTION_SPECIAL || hero->action == ACTION_SPRINT;
    if (run->pilot != PILOT_PLAYER || run->state.spec.mode == MODE_PRACTICE || sim_over(&run->state) || rushing)
        return (Cue){CONTROL_NONE};
    if (clearing && !hud->walked)
        return (Cue){WALK};
    int needed = clearing ? CONTROL_NONE : needed_control(run);
    if (needed != CONTROL_NONE)
        return (Cue){needed};
    Hazard hazard = hazard_ahead(run->content, &run->state, 0, look_ahead_s);
    int answer = hazard.answer == ANSWER_JUMP ? CONTROL_JUMP : CONTROL_CROUCH;
    if (hazard.answer != ANSWER_NONE && is_wanted(app, hud, answer))
        return (Cue){answer, true, hazard.sign_x, hazard.sign_y};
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
        if (others[i].timely && is_wanted(app, hud, others[i].control))
            return (Cue){others[i].control};
    return (Cue){CONTROL_NONE};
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

void prompts_update(App *app, Hud *hud)
{
    const Run *run = &app->run;
    const SimState *state = &run->state;
    for (int i = 0; i < run->events.count && run->pilot == PILOT_PLAYER; i++) {
        int control = control_used(&run->events.items[i]);
        if (control != CONTROL_NONE && ++hud->uses[control] == lessons[control].uses)
            store_mark(app->store, MARK_PROMPT_LEARNED, control_names[control]);
    }
    bool walking =
        state->handover_ticks == 0 && state->hero.actor.action == ACTION_NONE && fabs(state->hero.actor.vx) > 60;
    hud->walked = sim_in_clearing(run->content, state) && (hud->walked || walking);

    int wanted = find_cue(app, hud).control;
    if (hud->prompt_opacity <= 0 && wanted != CONTROL_NONE)
        hud->prompt = wanted;
    double change = (wanted == hud->prompt ? 1 : -1) * app->elapsed_s / 0.2;
    hud->prompt_opacity = fmin(fmax(hud->prompt_opacity + change, 0), 1);
}

static void draw_bubble(App *app, int control)
{
    const Lesson *lesson = &lessons[control];
    BindingText names[2];
    Tip tips[] = {
        {prompt_hint(app, CONTROL_LEFT, &names[0])},
        {prompt_hint(app, (Control)control, &names[1]), uses_pointer(app) ? lesson->gesture_text : lesson->text}};
    int first = control == WALK && !uses_pointer(app) ? 0 : 1;
    TextStyle style = style_ink(17, ALIGN_LEFT);
    double x = app->safe.x + app->safe.width / 2;
    double y = app->safe.y + app->safe.height - 26;
    Rect bubble = rect_around(x, y, tips_width(app, style.size, tips + first, 2 - first) + 30, 42);
    ui_box(app->ui, bubble, 17, UI_INK);
    ui_box(app->ui, rect_inset(bubble, 2), 15, UI_CREAM);
    draw_tips(app, x, y, style, tips + first, 2 - first);
}

/* The words keep still, over the soil where they hide nothing; a sign rides on the obstacle that they are about. */
void prompts_draw(App *app, const Hud *hud)
{
    if (hud->prompt_opacity <= 0)
        return;
    ui_layer(app->ui, 0, 0, hud->prompt_opacity);
    draw_bubble(app, hud->prompt);
    Cue cue = find_cue(app, hud);
    if (cue.placed && cue.control == hud->prompt) {
        BindingText name;
        double x = viewport_x(&app->view, cue.x) / ui_scale(app->ui);
        double y = viewport_y(&app->view, cue.y) / ui_scale(app->ui) - 6 + 3 * sway(app, 1.5);
        if (uses_pointer(app))
            ui_icon(app->ui, cue.control == CONTROL_JUMP ? ICON_UP : ICON_DOWN, x, y, (IconStyle){28, UI_GOLD, UI_INK});
        else
            ui_hint(app->ui, x, y, 28, prompt_hint(app, (Control)cue.control, &name), 0);
    }
    ui_layer(app->ui, 0, 0, 1);
}
