/* The replay viewer's bar: pause, speed and seeking. It gets out of the way when it is left alone. */
#include <math.h>

#include "pages.h"

static const double speeds[] = {0.25, 0.5, 1, 2, 4};
static const char *const speed_names[] = {"0.25×", "0.5×", "1×", "2×", "4×"};
static const double hide_after_s = 3;

enum { SKIP_TICKS = 5 * TICKS_PER_SECOND };

static int length_of(const App *app)
{
    return app->viewer.replay->result.ticks;
}

static bool at_end(const App *app)
{
    return app->run.state.tick >= length_of(app);
}

static int speed_index(const App *app)
{
    int index = 0;
    while (index + 1 < COUNT_OF(speeds) && speeds[index] < app->viewer.speed)
        index++;
    return index;
}

static ScreenId leave(App *app, const Entry *entry)
{
    (void)entry;
    return app_stop_watching(app);
}

static ScreenId skip(App *app, const Entry *entry)
{
    app_seek(app, app->run.state.tick + entry->value);
    return app->screen;
}

static ScreenId scrub(App *app, const Entry *entry)
{
    app_seek(app, (int)lround(entry->level * length_of(app)));
    return app->screen;
}

static ScreenId play_or_pause(App *app, const Entry *entry)
{
    (void)entry;
    app->viewer.paused = !app->viewer.paused && !at_end(app);
    if (at_end(app))
        app_seek(app, 0);
    return app->screen;
}

static ScreenId change_speed(App *app, const Entry *entry)
{
    (void)entry;
    app->viewer.speed = speeds[(speed_index(app) + 1) % COUNT_OF(speeds)];
    return app->screen;
}

static void paint_track(App *app, const Entry *entry)
{
    ui_slider(app->ui, entry->track, entry->level);
}

static void list(App *app, Menu *menu)
{
    double y = 305 + menu->frame.y - app->safe.y;
    Icon state = at_end(app) ? ICON_RETRY : app->viewer.paused ? ICON_PLAY : ICON_PAUSE;
    menu_add(menu, (Rect){14, y, 46, 44}, (Entry){{NULL, ICON_CROSS, UI_RED}, leave});
    menu_add(menu, (Rect){68, y, 46, 44}, (Entry){{NULL, ICON_REWIND, UI_BLUE}, skip, -SKIP_TICKS});
    menu_add(menu, (Rect){120, y, 54, 44}, (Entry){{NULL, state, UI_GREEN}, play_or_pause, .preferred = true});
    menu_add(menu, (Rect){180, y, 46, 44}, (Entry){{NULL, ICON_FORWARD, UI_BLUE}, skip, SKIP_TICKS});
    menu_add(menu, (Rect){232, y, 246, 44},
             (Entry){.act = scrub,
                     .paint = paint_track,
                     .track = {248, y, 214, 44},
                     .level = app->run.state.tick / fmax(length_of(app), 1),
                     .step = TICKS_PER_SECOND / fmax(length_of(app), 1)});
    menu_add(menu, (Rect){564, y, 62, 44},
             (Entry){{speed_names[speed_index(app)], ICON_NONE, UI_ORANGE}, change_speed});
}

static void draw_bar(App *app, const Menu *menu)
{
    double y = menu->entries[0].area.y;
    ui_box(app->ui, (Rect){menu->frame.x + 7, y - 6, UI_WIDTH - 14, 55}, 18, colour_faded(UI_INK, 0.72));
    ui_text(app->ui, menu->frame.x + 519, y + 22, (TextStyle){14, COLOUR_WHITE, ALIGN_CENTRE, 0, 80},
            caption("%s / %s", caption_clock(app->run.state.tick).text, caption_clock(length_of(app)).text).text);
}

static bool bar_is_hidden(const App *app)
{
    return app->pages->viewer_idle_s > hide_after_s;
}

static ScreenId update(App *app)
{
    const Presses *presses = &app->presses;
    bool was_hidden = bar_is_hidden(app);
    bool stirred =
        presses->fresh || presses->repeated || presses->touch.moved || presses->touch.down || presses->touch.pressed;
    app->pages->viewer_idle_s =
        stirred || app->viewer.paused || at_end(app) ? 0 : app->pages->viewer_idle_s + app->elapsed_s;
    hud_update(app);
    if ((presses->fresh & BIT(NAV_PAUSE)) && !(presses->fresh & BIT(NAV_BACK)))
        return play_or_pause(app, NULL);
    return was_hidden && presses->touch.pressed ? app->screen : menu_update(app);
}

static void draw(App *app)
{
    hud_draw_tallies(app);
    if (bar_is_hidden(app))
        menu_shade(app, 0);
    else
        menu_draw(app);
}

static void enter(App *app)
{
    app->pages->viewer_idle_s = 0;
}

const Page page_viewer = {{"viewer", menu_enter, update, draw},
                          .enter = enter,
                          .list = list,
                          .draw = draw_bar,
                          .back = app_stop_watching,
                          .at_edge = true};
