/* The result of a run: what ended it, what it earned, and where to go next. */
#include <math.h>

#include "scurry/page.h"

extern const Page levels_page;

#define APPEAR_S 0.3 /* the tumble is seen first */

enum { TALLIES_HEIGHT = 96, GOALS_HEIGHT = 78, GAP = 7 };

static const double count_up_s = 0.6;

static Request next_level(const Context *context, const Entry *entry)
{
    Request request = {REQUEST_PLAY, .spec = context->run->state.spec};
    request.spec.level = entry->value;
    return request;
}

/* The button that one press takes, and the other way to play on. */
static void ways_on(const Context *context, Entry *first, Entry *second)
{
    const SimState *state = &context->run->state;
    Entry levels = {{"Levels", ICON_MAP}, &levels_page, REQUEST_LEAVE};
    *first = (Entry){{"Retry", ICON_RETRY}, .asks = REQUEST_RETRY};
    *second = (Entry){{"New course", ICON_PLAY}, .asks = REQUEST_PLAY_NEW, .value = MODE_ENDLESS};
    if (state->spec.mode == MODE_ENDLESS) {
        *first = *second;
        *second = (Entry){{"Same course", ICON_RETRY}, .asks = REQUEST_RETRY};
    } else if (state->spec.mode == MODE_JOURNEY && state->finished) {
        int next = run_next_level(context->run, context->content);
        *second = *first;
        *first = next ? (Entry){{"Next level", ICON_PLAY}, .act = next_level, next} : levels;
    } else if (state->spec.mode == MODE_JOURNEY) {
        *second = levels;
    }
}

typedef struct Card {
    Rect panel, summary, details;
} Card;

static Card card_of(const Run *run, const Menu *menu)
{
    bool goals = run->state.spec.mode == MODE_JOURNEY || run->slate.count;
    double height = TALLIES_HEIGHT + GAP + (goals ? GOALS_HEIGHT : 0);
    Rect body = menu->body;
    cut_bottom(&body, 2, 0);
    Card card = {cut_bottom(&body, 57 + (menu->upright ? 2 * height + GAP : height), 0)};
    card.details = rect_inset(card.panel, 20);
    cut_top(&card.details, 17, 0);
    card.summary = menu->upright ? cut_top(&card.details, height, GAP) : cut_left(&card.details, 208, 14);
    return card;
}

static void list(const Context *context, Menu *menu)
{
    Entry bar[] = {
        {{"Home", ICON_HOME, UI_BLUE, .stacked = true}, .asks = REQUEST_LEAVE, .width = 68},
        [3] = {{"Replay", ICON_FILM, UI_PLUM, .stacked = true},
               .asks = REQUEST_WATCH,
               .value = REPLAY_OF_THIS_RUN,
               .width = 68},
        {{"Share", ICON_SHARE, UI_PLUM, .stacked = true}, .asks = REQUEST_SHARE, .width = 68},
    };
    Entry *first = &bar[2], *second = &bar[1];
    ways_on(context, first, second);
    first->look.colour = UI_GREEN;
    first->preferred = second->look.stacked = true;
    first->width = 204;
    second->look.colour = UI_ORANGE;
    second->width = 92;
    menu->body = rect_padded(menu->frame, menu->upright ? 8 : 54, 30);
    menu_add_bar(menu, &menu->body, 56, bar, COUNT_OF(bar));
    menu->notices = card_of(context->run, menu).details; /* clear of the cause of death, the score and the buttons */
}

static void draw_score(const Context *context, double x, double y, double size)
{
    const Run *run = context->run;
    double counted = ease_in(context, context->page_s, APPEAR_S, count_up_s);
    TextStyle style = {size, UI_GOLD, ALIGN_CENTRE, UI_INK, 200};
    ui_text(context->ui, x, y, style, ui_count(llround((double)run->state.tally.score * counted)).text);
    y += size * 0.4 + 21;
    if (run->news.best_score) {
        y += sway(context, 1);
        ui_box(context->ui, rect_around(x, y, 128, 27), 13.5, UI_INK);
        ui_box(context->ui, rect_around(x, y, 124, 23), 11.5, UI_RED);
        ui_text(context->ui, x + 11, y, (TextStyle){15, COLOUR_WHITE, ALIGN_CENTRE}, "New best!");
        draw_icon(context, ICON_TROPHY, x - 47, y - 2, 31);
    } else if (run->unranked) {
        ui_text(context->ui, x, y, style_within(style_note(13, ALIGN_CENTRE), 200), run->unranked);
    } else if (run->best_score > 0) {
        ui_text(context->ui, x, y, style_within(style_note(15, ALIGN_CENTRE), 200),
                caption("Best %s%s", ui_count(run->best_score).text, run->assist ? " with assist" : "").text);
    }
}

/* Stars land one after another. */
static double star_falls_s(int star)
{
    return APPEAR_S + 0.3 + 0.35 * star;
}

static void draw_level_stars(const Context *context, double x, double y)
{
    int stars = sim_stars(context->run->content, &context->run->state);
    for (int i = 0; i < 3; i++) {
        double landed = i < stars ? ease_in(context, context->page_s, star_falls_s(i), 0.25) : 0;
        IconStyle style = {i == 1 ? 60 : 48, COLOUR_WHITE};
        double star_x = x + 56 * (i - 1);
        double star_y = y + (i == 1 ? 0 : 9);
        if (landed < 1)
            ui_icon(context->ui, ICON_STAR_EMPTY, star_x, star_y, style);
        style.swell = 0.9 * (1 - landed);
        style.tint = colour_faded(COLOUR_WHITE, landed);
        ui_icon(context->ui, ICON_STAR, star_x, star_y, style);
    }
}

/* What each star asks for. A goal that was met is ticked, but only the gate gives its star. */
static void draw_goals(const Context *context, Rect area)
{
    const SimState *state = &context->run->state;
    int coin_goal = content_level(context->run->content, state->spec.level)->coin_goal;
    const struct {
        Caption text;
        bool met;
    } goals[] = {
        {caption("Reach the gate"), state->finished},
        {caption("Collect %d coins", coin_goal), state->tally.coins >= coin_goal},
        {caption("Lose no heart"), state->tally.hearts_lost == 0},
    };
    for (int i = 0; i < COUNT_OF(goals); i++) {
        double y = area.y + area.height * (i + 0.5) / 3;
        bool met = goals[i].met;
        draw_icon(context, met && state->finished ? ICON_STAR : ICON_STAR_EMPTY, area.x + 9, y, 21);
        ui_text(context->ui, area.x + 26, y, met ? style_ink(14, ALIGN_LEFT) : style_note(14, ALIGN_LEFT),
                goals[i].text.text);
        ui_icon(context->ui, met ? ICON_TICK : ICON_CROSS, area.x + area.width - 8, y,
                (IconStyle){15, met ? 0x3F9420FFU : UI_STONE});
    }
}

static void draw_tallies(const Context *context, Rect area)
{
    const Tally *tally = &context->run->state.tally;
    struct Tile {
        Icon icon;
        const char *label;
        Caption value;
    } tiles[] = {
        {ICON_FLAG, context->run->news.best_distance ? "Furthest yet!" : "Distance",
         caption("%s m", ui_count(tally->distance_m).text)},
        {ICON_COIN, "Coins", caption("%s", ui_count(tally->coins).text)},
        {ICON_GEM, "Gems", caption("%s", ui_count(tally->gems).text)},
        {ICON_ROCK, "Smashed", caption("%s", ui_count(tally->smashed).text)},
    };
    if (context->run->state.spec.mode == MODE_JOURNEY) /* a level's length is no news */
        tiles[0] = (struct Tile){ICON_PAW, "Felled", caption("%s", ui_count(tally->felled).text)};
    for (int i = 0; i < COUNT_OF(tiles); i++)
        draw_tile(context, grid_cell(area, (Grid){2, 2, 6, 6}, i), tiles[i].icon, tiles[i].label, tiles[i].value.text);
}

/* The stars or the hero, the score, and the course. */
static void draw_summary(const Context *context, Rect area)
{
    const Run *run = context->run;
    double x = rect_mid_x(area);
    ui_text(context->ui, x, area.y + area.height - 7, style_within(style_note(12, ALIGN_CENTRE), area.width),
            caption_course(run).text);
    if (run->state.spec.mode == MODE_JOURNEY) {
        draw_level_stars(context, x, area.y + 29);
        draw_score(context, x, area.y + 96, 38);
        return;
    }
    if (run->slate.count) {
        ui_box(context->ui, rect_around(x, area.y + 67, 64, 8), 4, UI_SAND);
        draw_hero(context, rect_around(x, area.y + 34, 64, 64), run->news.best_score ? "victory" : NULL);
    }
    draw_score(context, x, area.y + (run->slate.count ? 98 : 21), 46);
}

static void draw(const Context *context, const Menu *menu)
{
    const Run *run = context->run;
    bool journey = run->state.spec.mode == MODE_JOURNEY;
    Card card = card_of(run, menu);
    Rect panel = card.panel, details = card.details;
    ui_panel(context->ui, panel);
    if (run->state.finished)
        ui_ribbon(context->ui, rect_mid_x(panel), panel.y + 2, UI_GREEN, journey ? "Level clear!" : "Finished!");
    else
        ui_ribbon(context->ui, rect_mid_x(panel), panel.y + 2, UI_RED, caption_cause(run->state.cause));

    draw_summary(context, card.summary);
    draw_tallies(context, cut_top(&details, TALLIES_HEIGHT, GAP));
    details = rect_padded(details, 4, 0);
    if (journey)
        draw_goals(context, details);
    for (int i = 0; !journey && i < run->slate.count; i++)
        draw_mission(context, grid_cell(details, (Grid){1, MISSIONS_AT_ONCE}, i), &run->slate.slots[i], true);
}

static bool comes_now(const Context *context, double moment_s)
{
    return context->page_s - context->elapsed_s < moment_s && moment_s <= context->page_s;
}

/* Each star rings as it lands, and the fanfare for a record follows them. */
static Request update(const Context *context)
{
    const Run *run = context->run;
    int stars = sim_stars(run->content, &run->state);
    for (int i = 0; i < stars; i++)
        if (comes_now(context, star_falls_s(i) + 0.15))
            return (Request){.sound = SOUND_STAR, i};
    bool fanfare = run->news.best_score && comes_now(context, star_falls_s(stars + 1));
    return (Request){.sound = fanfare ? SOUND_BEST : SOUND_NONE};
}

const Page result_page = {"result",      .update = update,    .list = list,  .draw = draw,       .back = REQUEST_LEAVE,
                          .shade = 0.45, .delay_s = APPEAR_S, .deaf_s = 0.4, .shows_hero = true, .tap_anywhere = true};
