/* A run in progress. */
#include <math.h>

#include "scurry/hud.h"
#include "scurry/page_stack.h"
#include "scurry/sharing.h"

#define ASSIST_FACTOR 0.7
#define RESUME_FACTOR 0.25
#define RESUME_S 1.0
#define DRILL_FACTOR 0.05
#define DRILL_S 2.2

typedef struct RunPage {
    Hud hud;
    bool resumed; /* in the middle of the run */
} RunPage;

static void resume(const Context *context)
{
    ((RunPage *)context->state)->resumed = context->run->state.tick > 0;
}

static Request handle(const Context *context, const Presses *presses)
{
    (void)context;
    return (Request){presses->fresh & BIT(NAV_PAUSE) ? REQUEST_OPEN : REQUEST_STAY, .page = &pause_page};
}

static Request update(const Context *context)
{
    bool new_best = hud_update(&((RunPage *)context->state)->hud, context);
    return (Request){REQUEST_STAY, .sound = new_best ? SOUND_BEST : SOUND_NONE};
}

static double clock_factor(const Context *context)
{
    const RunPage *page = context->state;
    double factor = 1;
    if (page->resumed) /* so that the player can find the hero again before the next rock comes */
        factor = fmin(RESUME_FACTOR + (1 - RESUME_FACTOR) * context->page_s / RESUME_S, 1);
    else if (context->run->state.spec.mode == MODE_PRACTICE &&
             !run_is_authors(context->run)) /* a chunk has next to no run-up of its own */
        factor = fmin(DRILL_FACTOR + pow(context->page_s / DRILL_S, 3), 1);
    if (context->run->pilot == PILOT_PLAYER)
        factor *=
            input_clock_factor(context->input, context->time_s * 1000) * (context->run->assist ? ASSIST_FACTOR : 1);
    return fmin(factor, coach_clock(&context->run->coach));
}

static void draw(const Context *context)
{
    hud_draw(&((const RunPage *)context->state)->hud, context);
    if (context->guest)
        course_draw_badge(context, rect_mid_x(context->safe), context->safe.y + context->safe.height - 20);
}

const Page run_page = {"run",
                       .state_size = sizeof(RunPage),
                       .resume = resume,
                       .handle = handle,
                       .update = update,
                       .draw_still = draw,
                       .clock = clock_factor,
                       .plays = true};
