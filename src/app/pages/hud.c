/* The HUD's corners: coins, meter and hearts on the left; score, distance, best and pause on the right. White with an
 * ink outline reads on any sky. */
#include <math.h>

#include "pages.h"

static const double pop_s = 0.18;
static const double callout_s = 1.2;

enum { MOST_HEARTS_IN_A_ROW = 5 };

Rect hud_meter_area(const App *app)
{
    return (Rect){app->safe.x + 4, app->safe.y + 30, 136, UI_THUMB + 2};
}

Rect hud_pause_area(const App *app)
{
    return (Rect){app->safe.x + app->safe.width - 52, app->safe.y + 2, 50, 50};
}

static double meter_level(const Run *run)
{
    const Actor *hero = &run->state.hero.actor;
    if (hero->action == ACTION_SPECIAL && hero->action_length > 0)
        return 1 - (double)hero->action_ticks / hero->action_length;
    return (double)run->state.tally.meter / run->content->rules.tuning.meter.full;
}

static void note_event(Hud *hud, const Event *event)
{
    if (event->points >= 25)
        hud->score_s = pop_s;
    if (event->kind == EVENT_COIN)
        hud->coin_s = pop_s;
    if (event->kind == EVENT_HURT)
        hud->heart_s = 3 * pop_s;
    if (event->kind == EVENT_STREAK) {
        hud->streak = event->value;
        hud->streak_s = callout_s;
    }
    if (event->kind == EVENT_HIT && event->value > 0) {
        hud->combo = event->value + 1;
        hud->combo_s = callout_s;
    }
}

/* Time going backwards means a new run, or a seek in a replay. */
static Hud *hud_of(App *app)
{
    if (app->run.state.tick < app->pages->hud.tick)
        app->pages->hud = (Hud){.meter = meter_level(&app->run)};
    return &app->pages->hud;
}

void hud_update(App *app)
{
    Hud *hud = hud_of(app);
    const Run *run = &app->run;
    double *timers[] = {&hud->coin_s,        &hud->score_s,      &hud->heart_s,      &hud->streak_s,    &hud->combo_s,
                        &hud->banner.left_s, &hud->mission_s[0], &hud->mission_s[1], &hud->mission_s[2]};
    for (int i = 0; i < COUNT_OF(timers); i++)
        *timers[i] = fmax(*timers[i] - app->elapsed_s, 0);
    hud->meter += (meter_level(run) - hud->meter) * fmin(14 * app->elapsed_s, 1);
    hud->tick = run->state.tick;
    for (int i = 0; i < run->events.count; i++)
        note_event(hud, &run->events.items[i]);
    banners_update(app, hud);
    prompts_update(app, hud);
}

static double swell(const App *app, double left_s)
{
    return store_settings(app->store)->reduced_motion ? 0 : 0.22 * fmax(left_s, 0) / pop_s;
}

static void draw_meter(App *app, const Hud *hud)
{
    Ui *ui = app->ui;
    Rect area = hud_meter_area(app);
    bool special = app->run.state.hero.actor.action == ACTION_SPECIAL;
    bool full = !special && sim_meter_full(app->run.content, &app->run.state);
    double x = area.x + 19;
    double y = area.y + area.height / 2;
    Rect bar = {x + 4, y - 8, 108, 16};
    if (full) {
        Colour glow = colour_faded(COLOUR_WHITE, 0.75 + 0.25 * sway(app, 1.5));
        ui_box(ui, rect_inset(bar, -3), 11, glow);
        ui_disc(ui, x, y, 16, glow);
    }
    Colour colour = special ? UI_RED : UI_ORANGE;
    ui_bar(ui, bar, hud->meter < 0.01 ? 0 : hud->meter, full || special ? colour : UI_GOLD);
    draw_badge(app, ICON_BOLT, x, y, 13, colour);
    if (!full)
        return;
    bool pointer = uses_pointer(app);
    bool playing = app->run.pilot == PILOT_PLAYER;
    ui_text(ui, bar.x + 58, y, style_bold(12, ALIGN_CENTRE), pointer && playing ? "TAP!" : "READY!");
    if (playing) {
        BindingText name;
        Hint hint = prompt_hint(app, CONTROL_SPECIAL, &name);
        double size = pointer ? 28 : 21;
        ui_hint(ui, bar.x + bar.width + 8 + ui_hint_width(ui, size, hint) / 2, y, size, hint, moving_time(app));
    }
}

static void draw_left(App *app, const Hud *hud)
{
    const Run *run = &app->run;
    double x = app->safe.x + 23;
    double y = app->safe.y + 23;
    ui_icon(app->ui, ICON_COIN, x, y, (IconStyle){28, COLOUR_WHITE, 0, swell(app, hud->coin_s)});
    ui_text(app->ui, x + 18, y, style_bold(21, ALIGN_LEFT), ui_count(run->state.tally.coins).text);
    draw_meter(app, hud);
    int hearts = run->content->rules.modes[run->state.spec.mode].hearts;
    int life = run->state.hero.actor.life;
    if (hearts > MOST_HEARTS_IN_A_ROW) {
        hearts = 1;
        ui_text(app->ui, x + 18, y + 60, style_bold(18, ALIGN_LEFT), ui_count(life).text);
    } else if (hearts == 1) {
        return;
    }
    for (int i = 0; i < hearts; i++)
        ui_icon(app->ui, i < life ? ICON_HEART : ICON_HEART_EMPTY, x + 26 * i, y + 60,
                (IconStyle){25, COLOUR_WHITE, 0, i == life ? swell(app, hud->heart_s) : 0});
}

static double draw_callout(App *app, double x, double y, double left_s, Colour colour, const char *text)
{
    if (left_s <= 0)
        return 0;
    ui_layer(app->ui, 0, 0, left_s / 0.25);
    ui_text(app->ui, x, y, (TextStyle){19, colour, ALIGN_RIGHT, UI_INK, 0, swell(app, left_s - callout_s + pop_s)},
            text);
    ui_layer(app->ui, 0, 0, 1);
    return 22;
}

static void draw_right(App *app, const Hud *hud, double x)
{
    const Run *run = &app->run;
    const Tally *tally = &run->state.tally;
    double y = app->safe.y + 25;
    TextStyle style = style_bold(29, ALIGN_RIGHT);
    style.swell = swell(app, hud->score_s) / 2;
    ui_text(app->ui, x, y, style, ui_count(tally->score).text);
    ui_text(app->ui, x, y + 24, style_bold(15, ALIGN_RIGHT), caption("%s m", ui_count(tally->distance_m).text).text);
    style = style_bold(11.5, ALIGN_RIGHT);
    style.colour = hud->beat_best ? UI_GOLD : UI_CREAM;
    Caption best = caption("BEST %s", ui_count(run->best_score).text);
    if (run->unranked || hud->beat_best)
        best = caption("%s", run->unranked ? run->unranked : "NEW BEST!");
    double width = run->unranked || run->best_score > 0 ? ui_text(app->ui, x, y + 41, style, best.text) : 0;
    if (run->assist)
        draw_icon(app, ICON_SNAIL, x - width - 12, y + 40, 18);
    if (run->ghost && run->ghost->result.score != run->best_score) {
        y += width > 0 || run->assist ? 15 : 0;
        ui_text(app->ui, x, y + 41, style_bold(11.5, ALIGN_RIGHT),
                caption("GHOST %s", ui_count(run->ghost->result.score).text).text);
    }
    y += 68;
    y += draw_callout(app, x, y, hud->streak_s, UI_GOLD, caption("Streak ×%d", hud->streak).text);
    draw_callout(app, x, y, hud->combo_s, UI_ORANGE, caption("Combo ×%d", hud->combo).text);
}

/* The left corner thins out when a high bounce takes the hero behind it. */
static double left_opacity(const App *app)
{
    Box hero = sim_hero_box(app->run.content, &app->run.state.hero);
    Rect meter = hud_meter_area(app);
    double below = viewport_y(&app->view, hero.top) / ui_scale(app->ui) - (meter.y + meter.height);
    double beside = viewport_x(&app->view, hero.left) / ui_scale(app->ui) - (meter.x + meter.width);
    return fmax(0.3, fmin(0.5 + fmax(below, beside - 30) / 40, 1));
}

void hud_draw_tallies(App *app)
{
    double margin = app->screen == SCREEN_RUN ? 56 : 14;
    ui_layer(app->ui, 0, 0, left_opacity(app));
    draw_left(app, hud_of(app));
    ui_layer(app->ui, 0, 0, 1);
    draw_right(app, hud_of(app), app->safe.x + app->safe.width - margin);
}

void hud_draw(App *app)
{
    const Hud *hud = hud_of(app);
    menu_shade(app, 0);
    hud_draw_tallies(app);
    ui_button(app->ui, rect_inset(hud_pause_area(app), 7), (ButtonLook){NULL, ICON_PAUSE, UI_BLUE});
    banners_draw(app, hud);
    prompts_draw(app, hud);
    fingers_draw(app);
}
