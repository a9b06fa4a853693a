/* News during a run: banners for what changes, and the missions. */
#include <math.h>

#include "hud_parts.h"

static const double banner_s = 1.8;
static const double mission_s = 3;
static const double opening_s = 2.8; /* within the safe start of a run */
static const double warning_s = 0.75;
static const double fade_s = 0.25;

enum { UPRIGHT_SLOT = 38, SLOT_GAP = 3 }; /* the height of a mission, and between two */

static const Banner announcements[EVENT_KIND_COUNT] = {
    [EVENT_SPEED_UP] = {"Faster!", ICON_FORWARD, UI_GOLD, 1},
    [EVENT_SPRINT] = {"Sprint!", ICON_GEM, 0xE9B5FFFFU, 2},
    [EVENT_SPECIAL_WARNING] = {"Get ready...", ICON_BOLT, COLOUR_WHITE, 2},
    [EVENT_CLEARING] = {"Stand and fight!", ICON_PAW, UI_ORANGE, 3},
    [EVENT_BOSS_BEATEN] = {"Victory!", ICON_TROPHY, UI_GOLD, 3},
    [EVENT_GATE_OPEN] = {"The gate is open!", ICON_RIGHT, 0xA8EC6EFFU, 3},
    [EVENT_TRAIL] = {"Run!", ICON_FORWARD, 0xA8EC6EFFU, 3},
};

static void announce(Hud *hud, Banner banner)
{
    if (banner.rank == 0 || (hud->banner.left_s > 0 && hud->banner.rank > banner.rank))
        return;
    hud->banner = banner;
    hud->banner.left_s = banner_s;
}

static void note_mission(const Context *context, Hud *hud, int slot)
{
    const char *skin = context->run->slate.slots[slot].mission.unlocks;
    hud->mission_s[slot] = mission_s;
    if (skin[0] && !store_has(context->store, MARK_SKIN_UNLOCKED, skin))
        announce(hud, (Banner){"New skin!", ICON_SHIRT, UI_GOLD, 2});
}

/* Nothing else would tell a player that jump and crouch will not do. */
static void announce_needs(Hud *hud, const Run *run)
{
    static const Banner warnings[BUTTON_COUNT] = {[BUTTON_DASH] = {"Dash zone ahead", ICON_FORWARD, UI_ORANGE, 2},
                                                  [BUTTON_DODGE] = {"Dodge zone ahead", ICON_LEFT, UI_ORANGE, 2},
                                                  [BUTTON_STRIKE] = {"Strike zone ahead", ICON_PAW, UI_ORANGE, 2}};
    const Stretch *ahead = &run->state.stretches[STRETCH_AHEAD];
    const Chunk *chunk = stretch_chunk(run->content, ahead);
    if (!chunk || hud->warned_serial == ahead->serial ||
        ahead->start - run->state.hero.actor.x > ahead->speed_px_s * warning_s)
        return;
    hud->warned_serial = ahead->serial;
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (chunk->needs & BIT(button))
            announce(hud, warnings[button]);
}

static void explain_guard(Hud *hud, const Event *event)
{
    hud->saw_opening |= event->kind == EVENT_OPENING;
    if (event->kind == EVENT_GUARD && !hud->saw_opening && hud->banner.left_s <= 0)
        announce(hud, (Banner){"Make it miss first!", ICON_LOCK, COLOUR_WHITE, 1});
}

bool banners_update(const Context *context, Hud *hud)
{
    const Run *run = context->run;
    for (int i = 0; i < run->events.count; i++)
        announce(hud, announcements[run->events.items[i].kind]);
    for (int i = 0; i < run->events.count; i++)
        explain_guard(hud, &run->events.items[i]);
    announce_needs(hud, run);
    boss_bar_update(context, hud);
    int64_t target = run->challenged ? run->ghost->result.score : run->unranked ? 0 : run->best_score;
    bool beaten = !hud->beat_best && target > 0 && run->state.tally.score > target;
    hud->beat_best |= beaten;
    if (beaten)
        announce(hud, run->challenged ? (Banner){"Score beaten!", ICON_TROPHY, UI_GOLD, 2}
                                      : (Banner){"New best!", ICON_TROPHY, UI_GOLD, 2});
    for (int i = 0; i < MISSIONS_AT_ONCE; i++)
        if (run->missions_done & BIT(i))
            note_mission(context, hud, i);
    return beaten;
}

/* For news that is this high, in the middle of the window. */
static double opacity_at(const Context *context, double y, double height)
{
    return hud_opacity_at(context, (Rect){rect_mid_x(context->safe) - 135, y, 270, height});
}

/* Drops in, stays, and fades. */
static void layer_for(const Context *context, double age_s, double life_s, double y)
{
    double arrived = ease_in(context, age_s, 0, fade_s);
    ui_layer(context->ui, 0, (arrived - 1) * 18, fmin(arrived, (life_s - age_s) / fade_s) * opacity_at(context, y, 32));
}

static void draw_headline(const Context *context, double y, Banner banner, const char *title)
{
    double x = context->safe.x + context->safe.width / 2;
    double width = ui_text_in(context->ui, rect_around(x + 17, y, 290, 44),
                              (TextStyle){26, banner.colour, ALIGN_CENTRE, UI_INK}, title);
    draw_icon(context, banner.icon, x - width / 2 - 3, y, 30);
}

static double draw_slot(const Context *context, double y, const MissionSlot *slot)
{
    double width = rect_is_upright(context->safe) ? 344 : 270;
    Rect box = {rect_mid_x(context->safe) - width / 2, y, width, rect_is_upright(context->safe) ? UPRIGHT_SLOT : 27};
    ui_box(context->ui, box, 13.5, colour_faded(UI_INK, 0.8));
    draw_mission(context, (Rect){box.x + 5, box.y, box.width - 17, box.height}, slot, false);
    return box.height + SLOT_GAP;
}

/* A level or a Daily gives its name, and an Endless run what the last result page said about missions. */
static double draw_opening(const Context *context, double y)
{
    const Run *run = context->run;
    double age_s = (double)run->state.tick / TICKS_PER_SECOND;
    if (age_s >= opening_s)
        return y;
    layer_for(context, age_s, opening_s, y);
    const MissionSlate *slate = run->recap.count ? &run->recap : &run->slate;
    bool upright = rect_is_upright(context->safe); /* there they would reach down over what is coming */
    double foot = context->safe.y + context->safe.height - (context->guest ? 36 : 8); /* over a guest's badge */
    double slot_y = upright ? foot - slate->count * (UPRIGHT_SLOT + SLOT_GAP) : y;
    for (int i = 0; i < slate->count; i++)
        slot_y += draw_slot(context, slot_y, &slate->slots[i]);
    y = upright ? y : slot_y;
    Mode mode = (Mode)run->state.spec.mode;
    if (mode != MODE_JOURNEY && mode != MODE_DAILY && !run->guest)
        return y;
    draw_headline(context, y + 20, (Banner){"", mode == MODE_DAILY ? ICON_CALENDAR : ICON_MAP, COLOUR_WHITE},
                  caption_course(run).text);
    return y + 40;
}

/* For as long as the hero is in a clearing, and must be walked: what stands between it and the gate. */
static double draw_enemies_left(const Context *context, double y)
{
    const Stretch *here = &context->run->state.stretches[STRETCH_HERE];
    int left = 0;
    for (int i = 0; i < here->enemy_count; i++)
        left += here->enemies[i].actor.life > 0;
    Caption text = left ? caption("%d to go", left) : caption("To the gate");
    double x = context->safe.x + context->safe.width / 2;
    double width = ui_text_width(context->ui, 15, text.text);
    ui_layer(context->ui, 0, 0, opacity_at(context, y, 28));
    ui_box(context->ui, rect_around(x, y + 14, width + 46, 28), 14, colour_faded(UI_INK, 0.8));
    ui_text(context->ui, x + 11, y + 14, (TextStyle){15, COLOUR_WHITE, ALIGN_CENTRE}, text.text);
    ui_icon(context->ui, left ? ICON_PAW : ICON_RIGHT, x - width / 2 - 5 + (left ? 0 : 2 * sway(context, 1.5)), y + 14,
            (IconStyle){17, UI_GOLD});
    return 31;
}

/* How it is going, and the way out. */
static double draw_drill(const Context *context, const Hud *hud, double y)
{
    double x = rect_mid_x(context->safe);
    Caption laps = hud->laps ? caption("Cleared %d in a row", hud->laps) : caption("Practise this stretch");
    bool upright = rect_is_upright(context->safe);
    ui_layer(context->ui, 0, 0, opacity_at(context, y, 42));
    ui_box(context->ui, rect_around(x, y + 21, upright ? 250 : 196, upright ? 45 : 42), 14, colour_faded(UI_INK, 0.8));
    ui_text(context->ui, x, y + (upright ? 12 : 14),
            (TextStyle){15, hud->laps ? 0xA8EC6EFFU : COLOUR_WHITE, ALIGN_CENTRE}, laps.text);
    ui_text(context->ui, x, y + 31, (TextStyle){10.5, UI_SAND, ALIGN_CENTRE}, "Pause to go back to a real run");
    return 45;
}

void banners_draw(const Context *context, const Hud *hud)
{
    /* An upright window has no room between the corners. */
    double y = draw_opening(context, context->safe.y + (rect_is_upright(context->safe) ? 152 : 8));
    if (context->run->drill && !context->run->tryout)
        y += draw_drill(context, hud, y);
    if (sim_boss(context->run->content, &context->run->state))
        y += boss_bar_draw(context, hud, y);
    else if (sim_in_clearing(context->run->content, &context->run->state))
        y += draw_enemies_left(context, y);
    for (int i = 0; i < context->run->slate.count; i++) {
        if (hud->mission_s[i] <= 0)
            continue;
        layer_for(context, mission_s - hud->mission_s[i], mission_s, y);
        y += draw_slot(context, y, &context->run->slate.slots[i]);
    }
    if (hud->banner.left_s > 0) {
        y = fmax(y + 20, context->safe.y + 62);
        layer_for(context, banner_s - hud->banner.left_s, banner_s, y - 16);
        draw_headline(context, y, hud->banner, hud->banner.title);
    }
    ui_layer(context->ui, 0, 0, 1);
}
