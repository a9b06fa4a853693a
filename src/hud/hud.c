/* The HUD's corners: coins, meter and hearts on the left; score, distance, best and pause on the right. White with an
 * ink outline reads on any sky. */
#include <math.h>

#include "hud_parts.h"

static const double pop_s = 0.18;
static const double callout_s = 1.2;

enum { MOST_HEARTS_IN_A_ROW = 5, MOST_HEARTS_UPRIGHT = 4 };

Rect hud_meter_area(Rect safe)
{
    return (Rect){safe.x + 4, safe.y + 30, 136, UI_THUMB + 2};
}

Rect hud_pause_area(Rect safe)
{
    return (Rect){safe.x + safe.width - 52, safe.y + 2, 50, 50};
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
    if (event->kind == EVENT_STRETCH)
        hud->laps++;
    if (event->kind == EVENT_HURT || event->kind == EVENT_HEART)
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

bool hud_update(Hud *hud, const Context *context)
{
    const Run *run = context->run;
    if (run->state.tick < hud->tick) /* a seek in a replay, or a run that began again under a pause */
        *hud = (Hud){.meter = meter_level(run)};
    double *timers[] = {&hud->coin_s,        &hud->score_s,      &hud->heart_s,      &hud->streak_s,    &hud->combo_s,
                        &hud->banner.left_s, &hud->mission_s[0], &hud->mission_s[1], &hud->mission_s[2]};
    for (int i = 0; i < COUNT_OF(timers); i++)
        *timers[i] = fmax(*timers[i] - context->elapsed_s, 0);
    hud->meter += (meter_level(run) - hud->meter) * fmin(14 * context->elapsed_s, 1);
    hud->tick = run->state.tick;
    for (int i = 0; i < run->events.count; i++)
        note_event(hud, &run->events.items[i]);
    multiplier_update(context, &hud->skill);
    prompts_update(context, hud);
    return banners_update(context, hud);
}

static double swell(const Context *context, double left_s)
{
    return context->settings->reduced_motion ? 0 : 0.22 * fmax(left_s, 0) / pop_s;
}

static void draw_meter(const Context *context, const Hud *hud)
{
    Ui *ui = context->ui;
    Rect area = hud_meter_area(context->safe);
    bool special = context->run->state.hero.actor.action == ACTION_SPECIAL;
    bool full = !special && sim_meter_full(context->run->content, &context->run->state);
    double x = area.x + 19;
    double y = area.y + area.height / 2;
    Rect bar = {x + 4, y - 8, 108, 16};
    if (full) {
        Colour glow = colour_faded(COLOUR_WHITE, 0.75 + 0.25 * sway(context, 1.5));
        ui_box(ui, rect_inset(bar, -3), 11, glow);
        ui_disc(ui, x, y, 16, glow);
    }
    Colour colour = special ? UI_RED : UI_ORANGE;
    ui_bar(ui, bar, hud->meter < 0.01 ? 0 : hud->meter, full || special ? colour : UI_GOLD);
    draw_badge(context, ICON_BOLT, x, y, 13, colour);
    if (!full)
        return;
    bool pointer = uses_pointer(context);
    bool playing = context->run->pilot == PILOT_PLAYER;
    ui_text(ui, bar.x + 58, y, style_bold(12, ALIGN_CENTRE), pointer && playing ? "TAP!" : "READY!");
    if (playing) {
        BindingText name;
        Hint hint = control_hint(context, CONTROL_SPECIAL, &name);
        double size = pointer ? 28 : 21;
        ui_hint(ui, bar.x + bar.width + 8 + ui_hint_width(ui, size, hint) / 2, y, size, hint, moving_time(context));
    }
}

/* In a level they count towards its goal, and earn a star. */
static void draw_coins(const Context *context, const Hud *hud, double x, double y)
{
    const SimState *state = &context->run->state;
    ui_icon(context->ui, ICON_COIN, x, y, (IconStyle){28, COLOUR_WHITE, 0, swell(context, hud->coin_s)});
    x += 18 + ui_text(context->ui, x + 18, y, style_bold(21, ALIGN_LEFT), ui_count(state->tally.coins).text);
    bool journey = state->spec.mode == MODE_JOURNEY;
    int goal = journey ? content_level(context->run->content, state->spec.level)->coin_goal : 0;
    if (goal == 0)
        return;
    x += 3 + ui_text(context->ui, x + 3, y + 2, style_bold(14, ALIGN_LEFT), caption("/%s", ui_count(goal).text).text);
    draw_icon(context, state->tally.coins >= goal ? ICON_STAR : ICON_STAR_EMPTY, x + 13, y, 20);
}

static void draw_left(const Context *context, const Hud *hud)
{
    const Run *run = context->run;
    double x = context->safe.x + 23;
    double y = context->safe.y + 23;
    draw_coins(context, hud, x, y);
    draw_meter(context, hud);
    int life = run->state.hero.actor.life;
    int hearts = life > run->full_hearts ? life : run->full_hearts;
    x += run->state.tally.multiplier ? 82 : 0;   /* beside the medal */
    if (hearts == 1 && life && hud->heart_s > 0) /* the spare one, just spent */
        hearts = 2;
    if (hearts > (rect_is_upright(context->safe) ? MOST_HEARTS_UPRIGHT : MOST_HEARTS_IN_A_ROW)) {
        hearts = 1;
        ui_text(context->ui, x + 18, y + 60, style_bold(18, ALIGN_LEFT), ui_count(life).text);
    } else if (hearts == 1 && run->state.spec.mode != MODE_JOURNEY) {
        return;
    }
    for (int i = 0; i < hearts; i++)
        ui_icon(context->ui, i < life ? ICON_HEART : ICON_HEART_EMPTY, x + 26 * i, y + 60,
                (IconStyle){25, COLOUR_WHITE, 0,
                            i == life || (i == life - 1 && life == hearts) ? swell(context, hud->heart_s) : 0});
}

static double draw_callout(const Context *context, double x, double y, double left_s, Colour colour, const char *text)
{
    if (left_s <= 0)
        return 0;
    ui_layer(context->ui, 0, 0, left_s / 0.25);
    ui_text(context->ui, x, y,
            (TextStyle){19, colour, ALIGN_RIGHT, UI_INK, 0, swell(context, left_s - callout_s + pop_s)}, text);
    ui_layer(context->ui, 0, 0, 1);
    return 22;
}

/* In a challenge it takes the place of the player's own best. Gives its width. */
static double draw_target(const Context *context, double x, double y)
{
    int64_t target = context->run->ghost->result.score, lead = context->run->state.tally.score - target;
    return ui_text(context->ui, x, y + 2, (TextStyle){15, lead > 0 ? 0xA8EC6EFFU : UI_GOLD, ALIGN_RIGHT, UI_INK},
                   caption(lead > 0 ? "AHEAD +%s" : "BEAT %s", ui_count(lead > 0 ? lead : target).text).text);
}

static void draw_right(const Context *context, const Hud *hud, double x)
{
    const Run *run = context->run;
    const Tally *tally = &run->state.tally;
    double y = context->safe.y + 25;
    TextStyle style = style_bold(29, ALIGN_RIGHT);
    style.swell = swell(context, hud->score_s) / 2;
    ui_text(context->ui, x, y, style, ui_count(tally->score).text);
    ui_text(context->ui, x, y + 24, style_bold(15, ALIGN_RIGHT),
            caption("%s m", ui_count(tally->distance_m).text).text);
    style = style_bold(11.5, ALIGN_RIGHT);
    style.colour = hud->beat_best ? UI_GOLD : UI_CREAM;
    Caption best = caption("BEST %s", ui_count(run->best_score).text);
    if (run->unranked || hud->beat_best)
        best = caption("%s", run->unranked ? run->unranked : "NEW BEST!");
    double width = run->challenged                        ? draw_target(context, x, y + 41)
                   : run->unranked || run->best_score > 0 ? ui_text(context->ui, x, y + 41, style, best.text)
                                                          : 0;
    double line = rect_is_upright(context->safe) ? 17 : 15;
    if (run->assist)
        draw_icon(context, ICON_SNAIL, x - width - 12, y + 40, 18);
    if (run->ghost && !run->challenged && run->ghost->result.score != run->best_score) {
        y += width > 0 || run->assist ? line : 0;
        ui_text(context->ui, x, y + 41, style_bold(11.5, ALIGN_RIGHT),
                caption("GHOST %s", ui_count(run->ghost->result.score).text).text);
    }
    if (!run->unranked && context->shelf->owner[0]) {
        y += width > 0 || run->assist || run->ghost ? line : 0;
        TextStyle gold = {12, UI_GOLD, ALIGN_RIGHT, UI_INK};
        Rect area = {x - 150, y + 32, 150, 18};
        if (rect_is_upright(context->safe)) { /* under the hearts, with room for two lines */
            area = (Rect){x - 210, fmax(area.y, context->safe.y + 98), 210, 0};
            area.height = fmin(ui_paragraph_height(context->ui, area.width, gold.size, context->shelf->owner), 53);
        }
        ui_text_in(context->ui, area, gold, context->shelf->owner);
        y = area.y + area.height - 50;
    }
    y += 68;
    y += draw_callout(context, x, y, hud->streak_s, UI_GOLD, caption("Streak ×%d", hud->streak).text);
    draw_callout(context, x, y, hud->combo_s, UI_ORANGE, caption("Combo ×%d", hud->combo).text);
}

void hud_draw_tallies(const Hud *hud, const Context *context, double margin)
{
    Rect safe = context->safe;
    ui_layer(context->ui, 0, 0, hud_opacity_at(context, (Rect){safe.x, safe.y, 160, 96}));
    draw_left(context, hud);
    multiplier_draw(context, &hud->skill, safe.x + 47, safe.y + 114);
    multiplier_draw_feats(context, &hud->skill);
    ui_layer(context->ui, 0, 0, hud_opacity_at(context, (Rect){safe.x + safe.width - margin - 100, safe.y, 100, 76}));
    draw_right(context, hud, safe.x + safe.width - margin);
    ui_layer(context->ui, 0, 0, 1);
}

void hud_draw(const Hud *hud, const Context *context)
{
    hud_draw_tallies(hud, context, 56);
    ui_button(context->ui, rect_inset(hud_pause_area(context->safe), 7), (ButtonLook){NULL, ICON_PAUSE, UI_BLUE});
    banners_draw(context, hud);
    prompts_draw(context, hud);
    fingers_draw(context);
}
