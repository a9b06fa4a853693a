/* The result of a run: what ended it, what it earned, and where to go next. */
#include <math.h>

#include "pages.h"

#define APPEAR_S 0.3
/* the tumble is seen first */
static const double count_up_s = 0.6;

static const char *const verdicts[CAUSE_COUNT] = {
    [CAUSE_NONE] = "Run over",        [CAUSE_ROCK] = "Hit a rock!",          [CAUSE_WALL] = "Ran into a wall!",
    [CAUSE_PIT] = "Fell into a pit!", [CAUSE_ENEMY] = "Caught by an enemy!",
};

typedef enum Choice { CHOICE_HOME, CHOICE_SHARE, CHOICE_WATCH, CHOICE_RETRY, CHOICE_ON } Choice;

static ScreenId choose(App *app, const Entry *entry)
{
    switch ((Choice)entry->value) {
    case CHOICE_HOME:
        return app_leave(app);
    case CHOICE_SHARE:
        share_run(app);
        return app->screen;
    case CHOICE_WATCH:
        return app_watch(app, NULL);
    case CHOICE_RETRY:
        return app_retry(app);
    default:
        return app_play_on(app);
    }
}

static ScreenId new_course(App *app, const Entry *entry)
{
    (void)entry;
    return app_play_new(app, MODE_ENDLESS);
}

static ScreenId level_picker(App *app, const Entry *entry)
{
    (void)entry;
    app_leave(app);
    return SCREEN_LEVELS;
}

/* The button that one press takes, and the other way to play on. */
static void ways_on(const App *app, Entry *first, Entry *second)
{
    const SimState *state = &app->run.state;
    Entry levels = {{"Levels", ICON_MAP}, level_picker};
    *first = (Entry){{"Retry", ICON_RETRY}, choose, CHOICE_RETRY};
    *second = (Entry){{"New course", ICON_PLAY}, new_course};
    if (state->spec.mode == MODE_ENDLESS) {
        *first = (Entry){{"New course", ICON_PLAY}, choose, CHOICE_ON};
        *second = (Entry){{"Same course", ICON_RETRY}, choose, CHOICE_RETRY};
    } else if (state->spec.mode == MODE_JOURNEY && state->finished) {
        *second = *first;
        *first = app_next_level(app) ? (Entry){{"Next level", ICON_PLAY}, choose, CHOICE_ON} : levels;
    } else if (state->spec.mode == MODE_JOURNEY) {
        *second = levels;
    }
}

static void list(App *app, Menu *menu)
{
    Entry first;
    Entry second;
    ways_on(app, &first, &second);
    first.look.colour = UI_GREEN;
    first.preferred = true;
    second.look.colour = UI_ORANGE;
    second.look.stacked = true;
    menu_add(menu, (Rect){54, 274, 68, 56},
             (Entry){{"Home", ICON_HOME, UI_BLUE, .stacked = true}, choose, CHOICE_HOME});
    menu_add(menu, (Rect){130, 274, 92, 56}, second);
    menu_add(menu, (Rect){230, 274, 204, 56}, first);
    menu_add(menu, (Rect){442, 274, 68, 56},
             (Entry){{"Replay", ICON_FILM, UI_PLUM, .stacked = true}, choose, CHOICE_WATCH});
    menu_add(menu, (Rect){518, 274, 68, 56},
             (Entry){{"Share", ICON_SHARE, UI_PLUM, .stacked = true}, choose, CHOICE_SHARE});
}

static void draw_score(App *app, double x, double y, double size)
{
    const Run *run = &app->run;
    double counted = ease_in(app, app->screen_s, APPEAR_S, count_up_s);
    TextStyle style = {size, UI_GOLD, ALIGN_CENTRE, UI_INK, 200};
    ui_text(app->ui, x, y, style, ui_count(llround((double)run->state.tally.score * counted)).text);
    y += size * 0.4 + 21;
    if (run->news.best_score) {
        y += sway(app, 1);
        ui_box(app->ui, rect_around(x, y, 128, 27), 13.5, UI_INK);
        ui_box(app->ui, rect_around(x, y, 124, 23), 11.5, UI_RED);
        ui_text(app->ui, x + 11, y, (TextStyle){15, COLOUR_WHITE, ALIGN_CENTRE}, "New best!");
        draw_icon(app, ICON_TROPHY, x - 47, y - 2, 31);
    } else if (run->unranked) {
        ui_text(app->ui, x, y, style_within(style_note(13, ALIGN_CENTRE), 200), run->unranked);
    } else if (run->best_score > 0) {
        ui_text(app->ui, x, y, style_within(style_note(15, ALIGN_CENTRE), 200),
                caption("Best %s%s", ui_count(run->best_score).text, run->assist ? " with assist" : "").text);
    }
}

/* Stars land one after another. */
static double star_falls_s(int star)
{
    return APPEAR_S + 0.3 + 0.35 * star;
}

static void draw_level_stars(App *app, double x, double y)
{
    int stars = sim_stars(app->run.content, &app->run.state);
    for (int i = 0; i < 3; i++) {
        double landed = i < stars ? ease_in(app, app->screen_s, star_falls_s(i), 0.25) : 0;
        IconStyle style = {i == 1 ? 60 : 48, COLOUR_WHITE};
        double star_x = x + 56 * (i - 1);
        double star_y = y + (i == 1 ? 0 : 9);
        if (landed < 1)
            ui_icon(app->ui, ICON_STAR_EMPTY, star_x, star_y, style);
        style.swell = 0.9 * (1 - landed);
        style.tint = colour_faded(COLOUR_WHITE, landed);
        ui_icon(app->ui, ICON_STAR, star_x, star_y, style);
    }
}

/* What each star asks for. */
static void draw_goals(App *app, Rect area)
{
    const SimState *state = &app->run.state;
    int coin_goal = content_level(app->run.content, state->spec.level)->coin_goal;
    const struct {
        Caption text;
        bool met;
    } goals[] = {
        {caption("Reach the gate"), true},
        {caption("Collect %d coins", coin_goal), state->tally.coins >= coin_goal},
        {caption("Lose no heart"), state->tally.hearts_lost == 0},
    };
    for (int i = 0; i < COUNT_OF(goals); i++) {
        double y = area.y + area.height * (i + 0.5) / 3;
        bool met = state->finished && goals[i].met;
        draw_icon(app, met ? ICON_STAR : ICON_STAR_EMPTY, area.x + 9, y, 21);
        ui_text(app->ui, area.x + 26, y, met ? style_ink(14, ALIGN_LEFT) : style_note(14, ALIGN_LEFT),
                goals[i].text.text);
        ui_icon(app->ui, met ? ICON_TICK : ICON_CROSS, area.x + area.width - 8, y,
                (IconStyle){15, met ? 0x3F9420FFU : UI_STONE});
    }
}

static void draw_tallies(App *app, Rect area)
{
    const Tally *tally = &app->run.state.tally;
    const struct {
        Icon icon;
        const char *label;
        Caption value;
    } tiles[] = {
        {ICON_FLAG, app->run.news.best_distance ? "Furthest yet!" : "Distance",
         caption("%s m", ui_count(tally->distance_m).text)},
        {ICON_COIN, "Coins", caption("%s", ui_count(tally->coins).text)},
        {ICON_GEM, "Gems", caption("%s", ui_count(tally->gems).text)},
        {ICON_ROCK, "Smashed", caption("%s", ui_count(tally->smashed + tally->felled).text)},
    };
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        int line = i / 2;
        Rect tile = {area.x + (i % 2) * (area.width + 6) / 2, area.y + line * (area.height + 6) / 2,
                     (area.width - 6) / 2, (area.height - 6) / 2};
        draw_tile(app, tile, tiles[i].icon, tiles[i].label, tiles[i].value.text);
    }
}

static void draw(App *app, const Menu *menu)
{
    const Run *run = &app->run;
    const MissionSlate *slate = &run->slate;
    bool journey = run->state.spec.mode == MODE_JOURNEY;
    double top = journey || slate->count ? 26 : 104;
    Rect panel = menu_place(menu, (Rect){54, top, 532, 264 - top});
    double x = panel.x + 124;
    ui_panel(app->ui, panel);
    if (run->state.finished)
        ui_ribbon(app->ui, panel.x + panel.width / 2, panel.y + 2, UI_GREEN, journey ? "Level clear!" : "Finished!");
    else
        ui_ribbon(app->ui, panel.x + panel.width / 2, panel.y + 2, UI_RED, verdicts[run->state.cause]);
    ui_text(app->ui, x, panel.y + panel.height - 27, style_within(style_note(12, ALIGN_CENTRE), 205),
            caption_course(run).text);
    draw_tallies(app, (Rect){panel.x + 242, panel.y + 37, 270, 96});
    Rect lower = {panel.x + 246, panel.y + 140, 262, 78};
    if (journey) {
        draw_level_stars(app, x, panel.y + 66);
        draw_score(app, x, panel.y + 133, 38);
        draw_goals(app, lower);
        return;
    }
    if (slate->count) {
        ui_box(app->ui, rect_around(x, panel.y + 104, 64, 8), 4, UI_SAND);
        draw_hero(app, rect_around(x, panel.y + 71, 64, 64), run->news.best_score ? "victory" : NULL);
    }
    draw_score(app, x, panel.y + (slate->count ? 135 : 58), 46);
    for (int i = 0; i < slate->count; i++)
        draw_mission(app, (Rect){lower.x, lower.y + 26 * i, lower.width, 26}, &slate->slots[i], true);
}

static bool comes_now(const App *app, double moment_s)
{
    return app->screen_s - app->elapsed_s < moment_s && moment_s <= app->screen_s;
}

/* Each star rings as it lands, and the fanfare for a record follows them. It takes no press. */
static bool celebrate(App *app)
{
    const Run *run = &app->run;
    int stars = run->state.spec.mode == MODE_JOURNEY ? sim_stars(run->content, &run->state) : 0;
    for (int i = 0; i < stars; i++)
        if (comes_now(app, star_falls_s(i) + 0.15))
            audio_play(app->audio, SOUND_STAR, i);
    if (run->news.best_score && comes_now(app, star_falls_s(stars + 1)))
        audio_play(app->audio, SOUND_BEST, 0);
    return false;
}

static void enter(App *app)
{
    pages_wardrobe(app);
}

const Page page_result = {PAGE_SCREEN("result"), .shade = 0.45,          .delay_s = APPEAR_S,
                          .enter = enter,        .intercept = celebrate, .list = list,
                          .draw = draw,          .back = app_leave,      .tap_anywhere = true};
