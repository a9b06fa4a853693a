/* Trying what is in the editor. */
#include <assert.h>

#include "app_state.h"

static void try_level(App *app, Content *whole)
{
    const Content *content = content_for_level(whole, whole->levels->number);
    run_try(&app->run, (Content *)content,
            sim_start(content, (RunSpec){1, .mode = MODE_JOURNEY, .level = whole->levels->number}));
    app->run.drill = false;
}

static void try_chunk(App *app, const Tryout *tryout)
{
    Content *content = content_of_chunk(&app_context(app).content->rules, tryout->file, tryout->text, DIAG_IGNORED);
    assert(content);
    run_try(&app->run, content, sim_start_within(content, tryout->speed_px_s, tryout->x, tryout->y));
    snprintf(app->drill_biome, sizeof app->drill_biome, "%s", tryout->biome);
}

void flow_try(App *app, const Tryout *tryout)
{
    flow_end(app);
    if (tryout->level)
        try_level(app, tryout->level);
    else
        try_chunk(app, tryout);
    input_begin_run(app->resources.input);
    scene_reset(app->resources.assets.scene);
    app_open_page(app, &tryout_page, NULL);
}

/* The page underneath reads the run before it is gone. */
void flow_end_try(App *app)
{
    app_close_page(app);
    flow_new_demo(app);
}
