/* A boss's name and life, with a mark where each later phase begins and a badge for its guard. */
#include <math.h>

#include "hud_parts.h"

#define FILL_PER_S 0.9
#define DRAIN_PER_S 0.12

enum { BAR_WIDTH = 250, BAR_HEIGHT = 15, WHOLE_HEIGHT = 46 };

/* It fills as the boss arrives. What a hit takes stays pale for a moment. */
void boss_bar_update(const Context *context, Hud *hud)
{
    const Run *run = context->run;
    const Enemy *boss = sim_boss(run->content, &run->state);
    bool lives = boss && run->state.boss.stage != BOSS_FALLING;
    double life = lives ? (double)boss->actor.life / run->content->rules.enemies[boss->kind].life : 0;
    hud->boss_life = fmin(life, hud->boss_life + FILL_PER_S * context->elapsed_s);
    hud->boss_lost = boss ? fmax(hud->boss_life, hud->boss_lost - DRAIN_PER_S * context->elapsed_s) : 0;
}

static void draw_share(Ui *ui, Rect bar, double share, Colour colour)
{
    bar.width *= share;
    if (bar.width >= 1)
        ui_box(ui, bar, fmin(3, bar.width / 2), colour);
}

double boss_bar_draw(const Context *context, const Hud *hud, double y)
{
    const SimState *state = &context->run->state;
    const Enemy *boss = sim_boss(context->run->content, state);
    const EnemyKind *kind = &context->run->content->rules.enemies[boss->kind];
    Ui *ui = context->ui;
    double x = context->safe.x + context->safe.width / 2;
    Rect bar = {x - BAR_WIDTH / 2.0, y + 24, BAR_WIDTH, BAR_HEIGHT}, inside = rect_inset(bar, 2.5);
    ui_layer(ui, 0, 0, hud_opacity_at(context, (Rect){bar.x, y, BAR_WIDTH, WHOLE_HEIGHT}));
    ui_text(ui, x, y + 10, (TextStyle){17, UI_CREAM, ALIGN_CENTRE, UI_INK, BAR_WIDTH}, kind->boss.title);
    ui_box(ui, rect_inset(bar, -2), 7.5, boss->open_ticks ? UI_GOLD : UI_CREAM);
    ui_box(ui, bar, 5.5, UI_INK);
    draw_share(ui, inside, hud->boss_lost, UI_CREAM);
    draw_share(ui, inside, hud->boss_life, UI_RED);
    draw_share(ui, (Rect){inside.x, inside.y, inside.width, 3.5}, hud->boss_life, 0xFFFFFF50U);
    for (int i = 1; i < kind->boss.phase_count; i++) {
        double at = inside.x + inside.width * kind->boss.phases[i].life / kind->life;
        ui_box(ui, (Rect){at - 1, bar.y, 2, bar.height}, 0, UI_INK);
        ui_disc(ui, at, bar.y + bar.height, 5, UI_INK);
        ui_disc(ui, at, bar.y + bar.height, 3.2, i <= state->boss.phase ? UI_STONE : UI_GOLD);
    }
    bool guards = sim_enemy_guards(context->run->content, state, boss);
    draw_badge(context, guards ? ICON_LOCK : ICON_PAW, bar.x - 9, bar.y + bar.height / 2, 13,
               guards ? UI_BLUE : UI_ORANGE);
    return WHOLE_HEIGHT;
}
