/* The whole game in an unseen window, worked through its input layer. */
#ifndef SCURRY_TEST_VISIT_H
#define SCURRY_TEST_VISIT_H

#include <SDL.h>

#include "app/pages/pages.h"
#include "scurry/app.h"
#include "scurry/file.h"
#include "store/scratch.h"
#include "support.h"

static App *app;

/* The shipped rules, with one chunk that has a rock in it and `levels` levels of one that has none. Level 99 has a
 * clearing. */
static inline Content *visit_content(int levels)
{

    Sources sources = {0};
    sources_read_rules(&sources, source_path("res"), NULL, &diag);
    sources_add(&sources, SOURCE_CHUNK, "rock.chunk",
                "[map]\n..ooooo.........R.............\n##############################\n", &diag);
    sources_add(&sources, SOURCE_CHUNK, "flat.chunk", "[chunk]\ntier = 5\n[map]\n....ooo.....\n############\n", &diag);
    sources_add(&sources, SOURCE_CHUNK, "glade.chunk",
                "[chunk]\nkind = clearing\n[map]\n"
                "..................w......w..............\n"
                "########################################\n",
                &diag);
    sources_add(&sources, SOURCE_LEVEL, "99-fight.level", "[level]\nname = Fight\nspeed = 340\nchunks = flat glade\n",
                &diag);
    for (int i = 1; i <= levels; i++)
        sources_add(&sources, SOURCE_LEVEL, caption("%02d-level.level", i).text,
                    "[level]\nname = Over the Hills\nspeed = 340\ncoin_goal = 30\nteaches = dash\nchunks = flat\n",
                    &diag);
    Content *content = content_build(&sources, &diag);
    diag_print(&diag, stderr);
    assert_int_equal(diag.errors, 0);
    diag_free(&diag);
    return content;
}

static inline void pass(double seconds)
{
    for (int i = 0; i < seconds * 10; i++)
        app_frame(app, 0.1);
}

static inline int visit_open(void **unused __attribute__((unused)))
{
    static char res[4096];
    static char font[4096];
    snprintf(res, sizeof res, "%s", source_path("res"));
    snprintf(font, sizeof font, "%s/font.otf", getenv("SCURRY_BUILD"));
    make_scratch(NULL);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);

    app =
        app_open(&(AppOptions){res, font, .content = visit_content(14), .data = folder, 320, 180, .frames = 1}, &diag);
    diag_print(&diag, stderr);
    diag_free(&diag);
    if (app)
        pass(0.1);
    return app ? 0 : -1;
}

static inline int visit_close(void **unused __attribute__((unused)))
{

    app_close(app, &diag);
    return remove_scratch(NULL);
}

#define VISIT(name) cmocka_unit_test_setup_teardown(name, visit_open, visit_close)

static inline void key(int scancode)
{
    input_key(app->input, scancode, true, false, app->time_s * 1000);
    input_key(app->input, scancode, false, false, app->time_s * 1000);
    app_frame(app, 0.02);
}

static inline void pad(PadButton button)
{
    input_pad_button(app->input, button, true, app->time_s * 1000);
    input_pad_button(app->input, button, false, app->time_s * 1000);
    app_frame(app, 0.02);
}

/* In units. */
static inline void finger(PointerPhase phase, double x, double y)
{
    double scale = ui_scale(app->ui);
    input_pointer(app->input, (PointerEvent){phase, DEVICE_TOUCH, 1, x * scale, y * scale, app->time_s * 1000});
    app_frame(app, 0.02);
}

static inline void tap(Rect area)
{
    finger(POINTER_DOWN, area.x + area.width / 2, area.y + area.height / 2);
    finger(POINTER_UP, area.x + area.width / 2, area.y + area.height / 2);
}

/* Leaves the run to itself until its result page takes presses. */
static inline void run_out(void)
{
    for (int i = 0; i < 300 && app->screen == SCREEN_RUN; i++)
        pass(0.1);
    assert_int_equal(app->screen, SCREEN_RESULT);
    pass(0.6);
}

#endif
