/* The plainest pages that make a whole game. */
#include <stdlib.h>

#include "../app.h"

struct Pages {
    int unused;
};

Pages *pages_new(void)
{
    return mem_alloc(1, sizeof(Pages));
}

void pages_free(Pages *pages)
{
    free(pages);
}

static const TextStyle style = {.size = 20, .colour = UI_CREAM, .outline = UI_INK, .max_width = 600};

void hud_update(App *app)
{
    (void)app;
}

void hud_draw(App *app)
{
    ui_text(app->ui, 20, 20, style, ui_count(app->run.state.tally.score).text);
}

Rect hud_meter_area(const App *app)
{
    return (Rect){app->safe.x, app->safe.y, 100, UI_THUMB};
}

Rect hud_pause_area(const App *app)
{
    return (Rect){app->safe.width - UI_THUMB, app->safe.y, UI_THUMB, UI_THUMB};
}

void notices_draw(App *app)
{
    for (int i = 0; i < app->notice_count; i++)
        ui_text(app->ui, 20, 310 - 24 * i, style, app->notices[i].text);
}

static ScreenId update(App *app)
{
    if (!app->presses.fresh && !app->presses.touch.released)
        return app->screen;
    if (app->screen == SCREEN_VIEWER)
        return app_stop_watching(app);
    return app->screen == SCREEN_PAUSE ? SCREEN_RUN : app_play_on(app);
}

static void draw(App *app)
{
    ui_text(app->ui, 280, 120, style, screens[app->screen]->name);
}

const Screen *const screens[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &(const Screen){"title", NULL, update, draw},
    [SCREEN_RUN] = &screen_run,
    [SCREEN_PAUSE] = &(const Screen){"pause", NULL, update, draw},
    [SCREEN_RESULT] = &(const Screen){"result", NULL, update, draw},
    [SCREEN_VIEWER] = &(const Screen){"viewer", NULL, update, draw},
};
