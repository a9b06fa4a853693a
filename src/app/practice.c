/* An author's tools for the chunk under practice: boxes, the arc of a jump, slow motion, single ticks and speed. */
#include <math.h>

#include "core.h"
#include "scurry/number.h"

enum { ARC_MAX_TICKS = 3 * TICKS_PER_SECOND, ARC_DOT_TICKS = 3 };

#define SOLID_COLOUR 0xFFFFFFFFU
#define HARM_COLOUR 0xFF2050FFU
#define PRIZE_COLOUR 0xFFE030FFU
#define HERO_COLOUR 0x20F0FFFFU

static bool practising(const App *app)
{
    return app->screen == SCREEN_RUN && app->run.state.spec.mode == MODE_PRACTICE;
}

static void step(App *app)
{
    app->core->practice.steps += app->core->practice.frozen;
    app->core->practice.frozen = true;
}

static void restart(App *app)
{
    app_retry(app);
}

/* To the nearest of the tuning's speeds in that direction. */
static void change_speed(App *app, int direction)
{
    const NumberList *speeds = &app->content->rules.tuning.run.speeds_px_s;
    RunSpec spec = app->run.state.spec;
    for (int i = 0; i < speeds->count; i++) {
        double speed = speeds->values[direction > 0 ? i : speeds->count - 1 - i];
        if ((speed - spec.speed_px_s) * direction > 0) {
            spec.speed_px_s = speed;
            app_play(app, spec);
            return;
        }
    }
}

static void slower(App *app)
{
    change_speed(app, -1);
}

static void faster(App *app)
{
    change_speed(app, 1);
}

/* A tool either acts or is a switch. */
static const struct Tool {
    SDL_Scancode key;
    const char *key_name, *label;
    void (*act)(App *app);
    size_t switch_offset;
} tools[] = {
    {SDL_SCANCODE_B, "B", "Boxes", NULL, offsetof(Practice, boxes)},
    {SDL_SCANCODE_J, "J", "Jump arc", NULL, offsetof(Practice, arc)},
    {SDL_SCANCODE_M, "M", "Slow motion", NULL, offsetof(Practice, slow)},
    {SDL_SCANCODE_F, "F", "Freeze", NULL, offsetof(Practice, frozen)},
    {SDL_SCANCODE_T, "T", "One tick", step},
    {SDL_SCANCODE_R, "R", "Restart", restart},
    {SDL_SCANCODE_MINUS, "-", "Slower", slower},
    {SDL_SCANCODE_EQUALS, "=", "Faster", faster},
};

static bool *switch_of(App *app, const struct Tool *tool)
{
    return (bool *)((char *)&app->core->practice + tool->switch_offset);
}

bool practice_key(App *app, int scancode, bool repeat)
{
    if (!practising(app) || bindings_find(input_bindings(app->input), BINDING_KEY, scancode) != CONTROL_NONE)
        return false;
    for (const struct Tool *tool = tools; tool < tools + COUNT_OF(tools); tool++) {
        if ((int)tool->key != scancode || (repeat && tool->act != step))
            continue;
        if (tool->act)
            tool->act(app);
        else
            *switch_of(app, tool) = !*switch_of(app, tool);
        return true;
    }
    return false;
}

static void outline(App *app, double x, Box box, Colour colour)
{
    const Viewport *view = &app->view;
    double line = ceil(1.5 * view->scale), left = round(viewport_x(view, x + box.left));
    double right = round(viewport_x(view, x + box.right));
    if (right < 0 || left > view->window.width)
        return;
    double top = round(fmax(viewport_y(view, box.top), -line));
    double bottom = round(fmin(viewport_y(view, box.bottom), view->window.height + line));
    canvas_fill(app->canvas, (Rect){left, top, right - left, line}, colour);
    canvas_fill(app->canvas, (Rect){left, bottom - line, right - left, line}, colour);
    canvas_fill(app->canvas, (Rect){left, top, line, bottom - top}, colour);
    canvas_fill(app->canvas, (Rect){right - line, top, line, bottom - top}, colour);
}

static void outline_swing(App *app, const Actor *actor, const Swing *swing)
{
    Box box;
    if (sim_hit_box(actor, swing, &box))
        outline(app, 0, box, HARM_COLOUR);
}

static Colour colour_of(const ItemType *type)
{
    return type->hurts           ? HARM_COLOUR
           : type->collected     ? PRIZE_COLOUR
           : item_is_floor(type) ? SOLID_COLOUR
                                 : HERO_COLOUR;
}

static void outline_stretch(App *app, const Stretch *stretch)
{
    const Content *content = app->run.content;
    const Chunk *chunk = stretch_chunk(content, stretch);
    for (int i = 0; chunk && i < chunk->item_count; i++)
        if (!stretch_has_taken(stretch, i))
            outline(app, stretch->start, chunk->items[i].box, colour_of(chunk->items[i].type));
    for (const Enemy *enemy = stretch->enemies; enemy < stretch->enemies + stretch->enemy_count; enemy++)
        if (enemy->actor.life > 0) {
            outline(app, 0, sim_enemy_box(content, enemy), HARM_COLOUR);
            outline_swing(app, &enemy->actor, &content->rules.enemies[enemy->kind].attack);
        }
}

static void draw_boxes(App *app)
{
    const Run *run = &app->run;
    const Actor *hero = &run->state.hero.actor;
    for (int i = 0; i < STRETCH_COUNT; i++)
        outline_stretch(app, &run->state.stretches[i]);
    double lag = (hero->x - run->previous.hero.actor.x) * app->core->owed_ticks; /* the picture is between ticks */
    outline(app, lag, sim_hero_box(run->content, &run->state.hero), HERO_COLOUR);
    outline_swing(app, hero, &run->content->rules.moves.links[hero->link]);
}

/* Where the feet would go if jump were held from now, by playing a copy of the run. A cross marks harm. */
static void draw_arc(App *app)
{
    SimState ahead = app->run.state;
    const Actor *hero = &ahead.hero.actor;
    int hearts = hero->life;
    double scale = ui_scale(app->ui);
    Command command = {.held = BIT(BUTTON_JUMP), .pressed = hero->grounded ? BIT(BUTTON_JUMP) : 0};
    for (int tick = 1; tick <= ARC_MAX_TICKS; tick++, command.pressed = 0) {
        sim_step(app->run.sim, &ahead, command, NULL);
        double x = viewport_x(&app->view, hero->x) / scale, y = viewport_y(&app->view, hero->y) / scale;
        bool harmed = hero->life < hearts;
        if (harmed || hero->grounded) {
            ui_icon(app->ui, harmed ? ICON_CROSS : ICON_TICK, x, y - 8,
                    (IconStyle){.size = 16, .tint = harmed ? UI_RED : UI_GREEN, .outline = UI_INK});
            return;
        }
        if (tick % ARC_DOT_TICKS == 0) {
            ui_disc(app->ui, x, y, 2.5, UI_INK);
            ui_disc(app->ui, x, y, 1.5, UI_CREAM);
        }
    }
}

static void draw_legend(App *app)
{
    enum { HEIGHT = 20, KEY_SIZE = 14, TEXT_SIZE = 10, GAP = 4 };
    const SimState *state = &app->run.state;
    Rect bar = {app->safe.x, app->safe.y + app->safe.height - HEIGHT, app->safe.width, HEIGHT};
    double x = bar.x + 2 * GAP, y = bar.y + HEIGHT / 2.0;
    canvas_fill(app->canvas, ui_pixels(app->ui, bar), colour_faded(UI_INK, 0.85));
    for (const struct Tool *tool = tools; tool < tools + COUNT_OF(tools); tool++) {
        Hint key = {HINT_KEY, tool->key_name};
        double width = ui_hint_width(app->ui, KEY_SIZE, key);
        bool on = !tool->act && *switch_of(app, tool);
        ui_hint(app->ui, x + width / 2, y, KEY_SIZE, key, 0);
        x += width + GAP;
        width = ui_text(app->ui, x, y, (TextStyle){.size = TEXT_SIZE, .colour = on ? UI_GOLD : UI_CREAM}, tool->label);
        if (on)
            canvas_fill(app->canvas, ui_pixels(app->ui, (Rect){x, y + 6, width, 1.5}), UI_GOLD);
        x += width + 3 * GAP;
    }
    char place[96];
    snprintf(place, sizeof place, "%s px/s   column %d   tick %d", number_text(state->spec.speed_px_s, 1).text,
             (int)floor((state->hero.actor.x - state->stretches[STRETCH_HERE].start) / CELL_PX) + 1, state->tick);
    ui_text(app->ui, bar.x + 2 * GAP, bar.y - 10, (TextStyle){.size = 12, .colour = UI_CREAM, .outline = UI_INK},
            place);
}

void practice_draw(App *app)
{
    if (app->run.state.spec.mode != MODE_PRACTICE || app->run.pilot == PILOT_REPLAY)
        return;
    if (app->core->practice.boxes)
        draw_boxes(app);
    if (app->core->practice.arc && !sim_over(&app->run.state))
        draw_arc(app);
    if (practising(app))
        draw_legend(app);
}
