/* The real clock: frames at the pace of the display, and sleep in between. */
#include <math.h>

#include "app_state.h"

#define FIXED_FRAME_S (1.0 / 60)
#define RESTING_S 0.03 /* between looks at the events, while nothing moves */

/* Some drivers promise to wait for the display and do not. No frame is let take less than this much of a refresh. */
#define VSYNC_FLOOR 0.75

static double now_s(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void sleep_until(double when_s)
{
    double left_ms = (when_s - now_s()) * 1000;
    if (left_ms >= 0.5)
        SDL_Delay((Uint32)lround(left_ms));
}

typedef struct Pacer {
    App *app;
    double played_s, due_s;
} Pacer;

static bool paced_frame(void *context)
{
    Pacer *pacer = context;
    const Window *window = &pacer->app->window;

    /* The display shows frames evenly however unevenly they begin, so one that is about on time is given exactly a
     * refresh, and the difference waits for a later frame. */
    double begun_s = now_s(), period_s = 1 / window->refresh_hz, elapsed_s = begun_s - pacer->played_s;
    if (fabs(elapsed_s - period_s) < period_s / 4)
        elapsed_s = period_s;
    pacer->played_s += elapsed_s;
    bool going = app_frame(pacer->app, elapsed_s);
    if (PLATFORM_IS_BROWSER || !going)
        return going;

    pacer->due_s =
        window->vsync ? begun_s + period_s * VSYNC_FLOOR : fmax(pacer->due_s + period_s, begun_s + period_s / 2);
    sleep_until(app_resting(pacer->app) ? begun_s + RESTING_S : pacer->due_s);
    return true;
}

void app_loop(App *app)
{
    static Pacer pacer; /* a browser goes on calling after this function's frame is gone */
    int frames = app->options.frames;
    pacer = (Pacer){app, now_s(), now_s()};
    if (!frames)
        platform_loop(paced_frame, &pacer);
    while (frames-- > 0 && app_frame(app, FIXED_FRAME_S)) {
    }
}
