/* Bests, totals, a plot of the recent runs, and the replays that are kept. */
#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "facts.h"
#include "scurry/calendar.h"
#include "scurry/page.h"

extern const Page old_records_page;

enum { TOTALS_WIDTH = 184, TILE_HEIGHT = 44, GAP = 6 };

static const Bests *bests_in_use(const Context *context)
{
    return &store_profile(context->store)->bests[scores_are_multiplied(context->content)][context->settings->assist];
}

/* On files with no multiplier those are the records on show. */
static bool has_old_records(const Context *context)
{
    const Bests *old = store_profile(context->store)->bests[false];
    int courses = 0;
    free(store_courses(context->store, false, &courses));
    return scores_are_multiplied(context->content) && (courses || old[0].distance_m || old[1].distance_m);
}

static double button_height(const Menu *menu)
{
    return menu->upright ? 52 : 46;
}

static void list(const Context *context, Menu *menu)
{
    static const Entry replays[] = {
        {{"Latest", ICON_FILM, UI_BLUE},
         .asks = REQUEST_WATCH,
         .value = REPLAY_LATEST,
         .preferred = true,
         .width = 106},
        {{"Best", ICON_FILM, UI_BLUE}, .asks = REQUEST_WATCH, .value = REPLAY_BEST, .width = 96},
        {{"Race it", ICON_FLAG, UI_GREEN}, .asks = REQUEST_RACE, .value = REPLAY_BEST, .width = 116},
    };
    const Profile *profile = store_profile(context->store);
    int count = bests_in_use(context)->endless_score > 0 ? COUNT_OF(replays) : profile->totals.runs > 0;
    Rect body = menu->body, row = cut_bottom(&body, button_height(menu), 0);
    cut_left(&row, menu->upright ? 0 : TOTALS_WIDTH + 10, 0);
    if (context->in_browser) /* a phone has no way to drop a file */
        menu_add(menu, cut_right(&row, 76, 7),
                 (Entry){{"Open file", ICON_FLAG, UI_ORANGE, .stacked = true}, .asks = REQUEST_PICK_FILES});
    double share = menu->upright && count == 1 ? row.width / replays[0].width : (row.width - 14) / 318;
    for (int i = 0; i < count; i++) {
        Entry entry = replays[i];
        entry.look.stacked = context->in_browser || (menu->upright && count > 1);
        menu_add(menu, cut_left(&row, entry.width * share, 7), entry);
    }
    if (has_old_records(context))
        menu_add(menu, menu_corner(menu, 58),
                 (Entry){{"1.0", ICON_TROPHY, UI_ORANGE, .stacked = true}, &old_records_page});
}

static void draw_bests(const Context *context, Rect area, Grid grid)
{
    bool assist = context->settings->assist;
    const Bests *bests = bests_in_use(context);
    /* The Daily is played on the built-in files, whatever these are. */
    const Store *real = store_real(context->store);

    int64_t today = store_course_best(real, (Course){COURSE_DAY, calendar_day(time(NULL)), assist, true});
    int64_t best_daily = store_profile(real)->bests[true][assist].daily_score;
    const struct {
        Icon icon;
        const char *label;
        Caption value;
    } tiles[] = {
        {ICON_TROPHY, assist ? "Best with assist" : "Best score", caption("%s", ui_count(bests->endless_score).text)},
        {ICON_FLAG, "Furthest", caption("%s m", ui_count(bests->distance_m).text)},
        {ICON_CALENDAR, "Today's Daily", caption("%s", ui_count(today).text)},
        {ICON_STAR, "Best Daily", caption("%s", ui_count(best_daily).text)},
        {ICON_BOLT, "Best multiplier", caption("×%s", ui_count(bests->multiplier ? bests->multiplier : 1).text)},
        {ICON_TARGET, "Most feats", caption("%s", ui_count(bests->feats).text)},
    };
    for (int i = 0; i < grid.columns * grid.rows; i++)
        draw_tile(context, grid_cell(area, grid, i), tiles[i].icon, tiles[i].label, tiles[i].value.text);
}

static void draw_totals(const Context *context, Rect area)
{
    const struct Totals *totals = &store_profile(context->store)->totals;
    const struct {
        Icon icon;
        const char *label;
        Caption value;
    } lines[] = {
        {ICON_PLAY, "Runs", caption("%s", ui_count(totals->runs).text)},
        {ICON_SNAIL, "Time", caption_clock(totals->ticks)},
        {ICON_FLAG, "Metres", caption("%s", ui_count(totals->distance_m).text)},
        {ICON_COIN, "Coins", caption("%s", ui_count(totals->coins).text)},
        {ICON_GEM, "Gems", caption("%s", ui_count(totals->gems).text)},
        {ICON_ROCK, "Smashed", caption("%s", ui_count(totals->smashed).text)},
        {ICON_PAW, "Felled", caption("%s", ui_count(totals->felled).text)},
        {ICON_BOLT, "Feats", caption("%s", ui_count(totals->feats).text)},
    };
    double step = area.height / COUNT_OF(lines);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        double y = area.y + step * (i + 0.5);
        if (i % 2 == 0)
            ui_box(context->ui, (Rect){area.x, y - step / 2, area.width, step}, 9, 0xFAE9C6FFU);
        draw_icon(context, lines[i].icon, area.x + 16, y - 0.5, 18);
        ui_text(context->ui, area.x + 32, y, style_note(13, ALIGN_LEFT), lines[i].label);
        ui_text(context->ui, area.x + area.width - 9, y, style_within(style_ink(14, ALIGN_RIGHT), area.width - 100),
                lines[i].value.text);
    }
}

/* To a number that halves neatly, such as 600 or 1,500. */
static double round_up(double value)
{
    double step = fmax(pow(10, floor(log10(fmax(value, 1)))) / 2, 10);
    return fmax(ceil(value / step), 1) * step;
}

/* One bar for each run that was scored as these files score, the latest on the right, and a star on the highest. */
static void draw_plot(const Context *context, Rect area)
{
    const Profile *profile = store_profile(context->store);
    RunRecord runs[STORE_RECENT_RUNS];
    int count = 0;
    for (int i = 0; i < profile->recent_count; i++)
        if (profile->recent[i].course.multiplied == scores_are_multiplied(context->content))
            runs[count++] = profile->recent[i];
    draw_card(context, area, (ButtonLook){.colour = UI_SAND});
    ui_text(context->ui, area.x + 12, area.y + 13, style_ink(13, ALIGN_LEFT), "Recent runs");
    if (count == 0) {
        ui_text(context->ui, area.x + area.width / 2, area.y + area.height / 2 + 6, style_note(14, ALIGN_CENTRE),
                "Your runs will show up here.");
        return;
    }
    int highest = 0;
    for (int i = 0; i < count; i++)
        highest = runs[i].score > runs[highest].score ? i : highest;
    double top = round_up((double)runs[highest].score);
    bool upright = rect_is_upright(context->safe);
    double margin = upright ? ui_text_width(context->ui, 10.5, ui_count(llround(top)).text) + 1 : 42;
    Rect plot = {area.x + 12 + margin + 4 * upright, area.y + 33, area.width - 24 - margin - 4 * upright,
                 area.height - 45};
    for (int line = 0; line <= 2; line++) {
        double y = plot.y + plot.height * (1 - line / 2.0);
        ui_box(context->ui, (Rect){plot.x - 2, y, plot.width + 4, 1}, 0, colour_faded(UI_WOOD, 0.5));
        if (line != 1 || !upright || plot.height > 34)
            ui_text(context->ui, plot.x - 7, y, style_within(style_note(10.5, ALIGN_RIGHT), margin),
                    ui_count(llround(top * line / 2)).text);
    }
    double step = plot.width / fmax(count, 10);
    for (int i = 0; i < count; i++) {
        double height =
            fmax(plot.height * (double)runs[i].score / top * ease_in(context, context->page_s, 0.01 * i, 0.4), 2);
        Rect bar = {plot.x + step * (i + 0.13), plot.y + plot.height - height, step * 0.74, height};
        ui_box(context->ui, bar, 2.5, i == highest ? UI_ORANGE : UI_PLUM);
        if (i == highest)
            draw_icon(context, ICON_STAR, bar.x + bar.width / 2, bar.y - 7, 16);
    }
}

static void draw(const Context *context, const Menu *menu)
{
    Rect body = facts_draw_owner(context, menu, menu->body, "");
    double spare = menu->upright ? body.height - 480 : 0;
    int pairs = scores_are_multiplied(context->content) ? 3 : 2;
    Grid bests = {menu->upright ? 2 : pairs, menu->upright ? pairs : 2, GAP, GAP, .downwards = !menu->upright};
    Rect totals = menu->upright ? (Rect){0} : cut_left(&body, TOTALS_WIDTH, 10);
    draw_bests(context, cut_top(&body, (TILE_HEIGHT + spare / 20 + GAP) * bests.rows - GAP, GAP), bests);
    draw_totals(context, menu->upright ? cut_top(&body, 168 + spare / 3, GAP) : totals);
    if (menu->count > 1)
        cut_bottom(&body, button_height(menu), GAP);
    draw_plot(context, body);
}

const Page records_page = {"records", "Records", UI_PLUM, .list = list, .draw = draw, .shade = 0.35};
