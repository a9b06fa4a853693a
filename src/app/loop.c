/* The real clock: frames at the pace of the display, and sleep in between. */
#include <math.h>

#include "app_state.h"
#include "cadence.h"

#define FIXED_FRAME_S (1.0 / 60)
#define RESTING_S 0.03 /* between looks at the events, while nothing moves */

/* Some drivers promise to wait for the display and do not. No frame is let take less than this much of a refresh. */
#define VSYNC_FLOOR 0.75

static void sleep_until(double when_s)
{
    double left_ms = (when_s - clock_now_s()) * 1000;
    if (left_ms >= 0.5)
        SDL_Delay((Uint32)lround(left_ms));
}

typedef struct Pacer {
    App *app;
    Cadence cadence;
    double begun_s, due_s; /* of the last frame, and of the next */
} Pacer;

static bool paced_frame(void *context)
{
    Pacer *pacer = context;
    const Window *window = &pacer->app->window;
    double begun_s = clock_now_s(), gap_s = begun_s - pacer->begun_s;
    pacer->begun_s = begun_s;
    bool going = app_frame(pacer->app, app_resting(pacer->app) ? gap_s : cadence_frame(&pacer->cadence, gap_s));
    if (PLATFORM_IS_BROWSER || !going)
        return going;

    double period_s = 1 / window->refresh_hz;
    pacer->due_s =
        window->vsync ? begun_s + period_s * VSYNC_FLOOR : fmax(pacer->due_s + period_s, begun_s + period_s / 2);
    sleep_until(app_resting(pacer->app) ? begun_s + RESTING_S : pacer->due_s);
    return true;
}

void app_loop(App *app)
{
    static Pacer pacer; /* a browser goes on calling after this function's frame is gone */
    int frames = app->options.frames;
    pacer = (Pacer){app, .begun_s = clock_now_s(), .due_s = clock_now_s()};
    app->clock.real = !frames;
    if (!frames)
        platform_loop(paced_frame, &pacer);
    while (frames-- > 0 && app_frame(app, FIXED_FRAME_S)) {
    }
}
