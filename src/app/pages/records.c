/* Bests, totals, a plot of the recent runs, and the replays that are kept. */
#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "pages.h"
#include "scurry/calendar.h"

enum { WATCH_LATEST, WATCH_BEST, RACE_BEST };

static ScreenId open_replay(App *app, const Entry *entry)
{
    char *path = entry->value == WATCH_LATEST ? store_latest_replay(app->store)
                                              : store_best_replay(app->store, store_settings(app->store)->assist);
    ScreenId next = app->screen;
    if (!path)
        app_notice(app, NOTICE_WARNING, "No replay of that run is kept.");
    else
        next = entry->value == RACE_BEST ? app_race(app, path) : app_watch(app, path);
    free(path);
    return next;
}

static void list(App *app, Menu *menu)
{
    const Profile *profile = store_profile(app->store);
    if (profile->totals.runs > 0)
        menu_add(menu, (Rect){268, 264, 106, 46},
                 (Entry){{"Latest", ICON_FILM, UI_BLUE}, open_replay, WATCH_LATEST, .preferred = true});
    if (profile->bests[store_settings(app->store)->assist].endless_score > 0) {
        menu_add(menu, (Rect){381, 264, 96, 46}, (Entry){{"Best", ICON_FILM, UI_BLUE}, open_replay, WATCH_BEST});
        menu_add(menu, (Rect){484, 264, 116, 46}, (Entry){{"Race it", ICON_FLAG, UI_GREEN}, open_replay, RACE_BEST});
    }
}

static void draw_bests(App *app, Rect area)
{
    bool assist = store_settings(app->store)->assist;
    const Bests *bests = &store_profile(app->store)->bests[assist];
    int64_t today = store_course_best(app->store, (Course){COURSE_DAY, calendar_day(time(NULL)), assist});
    const struct {
        Icon icon;
        const char *label;
        Caption value;
    } tiles[] = {
        {ICON_TROPHY, assist ? "Best with assist" : "Best score", caption("%s", ui_count(bests->endless_score).text)},
        {ICON_FLAG, "Furthest", caption("%s m", ui_count(bests->distance_m).text)},
        {ICON_CALENDAR, "Today's Daily", caption("%s", ui_count(today).text)},
        {ICON_STAR, "Best Daily", caption("%s", ui_count(bests->daily_score).text)},
    };
    for (int i = 0; i < COUNT_OF(tiles); i++)
        draw_tile(app, (Rect){area.x + i * (area.width + 6) / 4, area.y, (area.width - 18) / 4, area.height},
                  tiles[i].icon, tiles[i].label, tiles[i].value.text);
}

static void draw_totals(App *app, Rect area)
{
    const struct Totals *totals = &store_profile(app->store)->totals;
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
    };
    double step = area.height / COUNT_OF(lines);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        double y = area.y + step * (i + 0.5);
        if (i % 2 == 0)
            ui_box(app->ui, (Rect){area.x, y - step / 2, area.width, step}, 9, 0xFAE9C6FFU);
        draw_icon(app, lines[i].icon, area.x + 16, y - 0.5, 18);
        ui_text(app->ui, area.x + 32, y, style_note(13, ALIGN_LEFT), lines[i].label);
        ui_text(app->ui, area.x + area.width - 9, y, style_within(style_ink(14, ALIGN_RIGHT), 108),
                lines[i].value.text);
    }
}

/* To a number that halves neatly, such as 600 or 1,500. */
static double round_up(double value)
{
    double step = fmax(pow(10, floor(log10(fmax(value, 1)))) / 2, 10);
    return fmax(ceil(value / step), 1) * step;
}

/* One bar a run, the latest on the right, and a star on the highest. */
static void draw_plot(App *app, Rect area)
{
    const Profile *profile = store_profile(app->store);
    const RunRecord *runs = profile->recent;
    draw_card(app, area, (ButtonLook){.colour = UI_SAND});
    ui_text(app->ui, area.x + 12, area.y + 14, style_ink(13, ALIGN_LEFT), "Recent runs");
    if (profile->recent_count == 0) {
        ui_text(app->ui, area.x + area.width / 2, area.y + area.height / 2 + 6, style_note(14, ALIGN_CENTRE),
                "Your runs will show up here.");
        return;
    }
    int highest = 0;
    for (int i = 0; i < profile->recent_count; i++)
        highest = runs[i].score > runs[highest].score ? i : highest;
    double top = round_up((double)runs[highest].score);
    Rect plot = {area.x + 54, area.y + 38, area.width - 66, area.height - 52};
    for (int line = 0; line <= 2; line++) {
        double y = plot.y + plot.height * (1 - line / 2.0);
        ui_box(app->ui, (Rect){plot.x - 2, y, plot.width + 4, 1}, 0, colour_faded(UI_WOOD, 0.5));
        ui_text(app->ui, plot.x - 7, y, style_within(style_note(10.5, ALIGN_RIGHT), 42),
                ui_count(llround(top * line / 2)).text);
    }
    double step = plot.width / fmax(profile->recent_count, 10);
    for (int i = 0; i < profile->recent_count; i++) {
        double height = fmax(plot.height * (double)runs[i].score / top * ease_in(app, app->screen_s, 0.01 * i, 0.4), 2);
        Rect bar = {plot.x + step * (i + 0.13), plot.y + plot.height - height, step * 0.74, height};
        ui_box(app->ui, bar, 2.5, i == highest ? UI_ORANGE : UI_PLUM);
        if (i == highest)
            draw_icon(app, ICON_STAR, bar.x + bar.width / 2, bar.y - 7, 16);
    }
}

static void draw(App *app, const Menu *menu)
{
    draw_bests(app, menu_place(menu, (Rect){40, 62, 560, 48}));
    draw_totals(app, menu_place(menu, (Rect){40, 118, 218, 192}));
    draw_plot(app, menu_place(menu, (Rect){268, 118, 332, menu->count > 1 ? 138 : 192}));
}

const Page page_records = {PAGE_SCREEN("records"), "Records",          UI_PLUM, .shade = 0.35, .list = list,
                           .draw = draw,           .back = page_opener};
