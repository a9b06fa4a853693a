/* The table of screens, and what they have in common. */
#include "pages.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

const Screen *const screens[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &page_title.screen,     [SCREEN_RUN] = &screen_run,
    [SCREEN_PAUSE] = &page_pause.screen,     [SCREEN_RESULT] = &page_result.screen,
    [SCREEN_VIEWER] = &page_viewer.screen,   [SCREEN_LEVELS] = &page_levels.screen,
    [SCREEN_SEED] = &page_seed.screen,       [SCREEN_MISSIONS] = &page_missions.screen,
    [SCREEN_RECORDS] = &page_records.screen, [SCREEN_SKINS] = &page_skins.screen,
    [SCREEN_OPTIONS] = &page_options.screen, [SCREEN_CONTROLS] = &page_controls.screen,
};

Pages *pages_new(void)
{
    Pages *pages = mem_alloc(1, sizeof *pages);
    pages->rebinding = CONTROL_NONE;
    return pages;
}

void pages_free(Pages *pages)
{
    if (pages && pages->wardrobe)
        wardrobe_free(pages->wardrobe);
    free(pages);
}

Wardrobe *pages_wardrobe(App *app)
{
    if (!app->pages->wardrobe) {
        Diag diag = {0};
        app->pages->wardrobe = wardrobe_new(app->canvas, app->res, &diag);
        app_report(app, &diag);
    }
    return app->pages->wardrobe;
}

ScreenId page_opener(App *app)
{
    return app->pages->opened_from[app->screen];
}

Caption caption(const char *format, ...)
{
    Caption out;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out.text, sizeof out.text, format, arguments);
    va_end(arguments);
    return out;
}

Caption caption_clock(int64_t ticks)
{
    int64_t seconds = ticks / TICKS_PER_SECOND;
    if (seconds < 3600)
        return caption("%d:%02d", (int)(seconds / 60), (int)(seconds % 60));
    return caption("%" PRId64 ":%02d:%02d", seconds / 3600, (int)(seconds / 60 % 60), (int)(seconds % 60));
}

Caption caption_course(const Run *run)
{
    RunSpec spec = run->state.spec;
    if (spec.mode == MODE_JOURNEY)
        return caption("Level %d: %s", spec.level, content_level(run->content, spec.level)->name);
    if (spec.mode == MODE_PRACTICE)
        return caption("%s", run->content->chunks[spec.chunk].name);
    if (spec.mode == MODE_DAILY)
        return caption("Daily %" PRIu64 "-%02d-%02d", spec.seed / 10000, (int)(spec.seed / 100 % 100),
                       (int)(spec.seed % 100));
    return caption("Seed %" PRIu64, spec.seed);
}

Caption caption_capitalised(const char *name)
{
    Caption out = caption("%s", name);
    if (out.text[0] >= 'a' && out.text[0] <= 'z')
        out.text[0] = (char)toupper(out.text[0]);
    return out;
}

double ease_in(const App *app, double time_s, double start_s, double length_s)
{
    if (time_s < start_s)
        return 0;
    if (time_s >= start_s + length_s || store_settings(app->store)->reduced_motion)
        return 1;
    return 1 - pow(1 - (time_s - start_s) / length_s, 3);
}

double moving_time(const App *app)
{
    return store_settings(app->store)->reduced_motion ? 0 : app->time_s;
}

double sway(const App *app, double per_second)
{
    return sin(2 * M_PI * per_second * moving_time(app));
}

bool uses_pointer(const App *app)
{
    Device device = input_device(app->input);
    return device == DEVICE_TOUCH || device == DEVICE_MOUSE;
}
