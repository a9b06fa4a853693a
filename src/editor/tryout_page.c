/* A chunk that is being drawn, in play. It goes back to the map by itself when the run ends. */
#include <math.h>

#include "scurry/hud.h"
#include "scurry/layout.h"
#include "scurry/page_stack.h"
#include "scurry/parts.h"

#define SLOW_START_S 0.9 /* for the hand to get from the button to its place */
#define LINGERS_S 0.7

static Request handle(const Context *context, const Presses *presses)
{
    (void)context;
    return (Request){presses->fresh & BIT(NAV_PAUSE) ? REQUEST_END_TRY : REQUEST_STAY};
}

static Request update(const Context *context)
{
    hud_update(context->state, context);
    return (Request){context->run->over_s > LINGERS_S ? REQUEST_END_TRY : REQUEST_STAY};
}

static double clock_factor(const Context *context)
{
    double factor = fmin(0.05 + pow(context->page_s / SLOW_START_S, 3), 1);
    return factor * input_clock_factor(context->input, context->time_s * 1000);
}

/* The way back lies over the HUD's pause button. */
static void draw(const Context *context)
{
    Rect area = hud_pause_area(context->safe);
    hud_draw(context->state, context);
    ui_button(context->ui, rect_inset(area, 3), (ButtonLook){NULL, ICON_PENCIL, UI_ORANGE});
    if (!uses_pointer(context) && input_device(context->input) != DEVICE_PAD)
        ui_hint(context->ui, rect_mid_x(area), area.y + area.height + 10, rect_is_upright(context->safe) ? 23 : 19,
                (Hint){HINT_KEY, "Esc"}, 0);
}

const Page tryout_page = {"tryout",           .state_size = sizeof(Hud), .handle = handle, .update = update,
                          .draw_still = draw, .clock = clock_factor,     .plays = true};
