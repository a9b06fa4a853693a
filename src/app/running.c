/* The screen of a run in progress. */
#include "core.h"

static void enter(App *app)
{
    app->core->resumed = app->run.state.tick > 0;
}

static ScreenId update(App *app)
{
    hud_update(app);
    return app->presses.fresh & BIT(NAV_PAUSE) ? SCREEN_PAUSE : SCREEN_RUN;
}

const Screen screen_run = {.name = "run", .enter = enter, .update = update, .draw = hud_draw};
