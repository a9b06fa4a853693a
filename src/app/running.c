/* The screen of a run in progress. */
#include "core.h"

static ScreenId update(App *app)
{
    hud_update(app);
    return app->presses.fresh & BIT(NAV_PAUSE) ? SCREEN_PAUSE : SCREEN_RUN;
}

const Screen screen_run = {.name = "run", .update = update, .draw = hud_draw};
