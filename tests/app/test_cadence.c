/* Even motion on displays that do not tell their rate, by a clock that is coarse and frames that begin late. */
#include <math.h>

#include "app/cadence.h"
#include "scurry/hash.h"
#include "support.h"

static const double rates_hz[] = {60, 50, 72, 75, 59.94, 48, 90, 144, 30, 120, 65, 165};

typedef struct Display {
    Cadence cadence;
    Rng rng;
    double shown_s, begun_s, played_s;
} Display;

/* A frame begins up to a seventh of a refresh late, by a clock of whole milliseconds. */
static double show(Display *display, double hz, int refreshes)
{
    display->shown_s += refreshes / hz;
    double begun_s = floor(1000 * (display->shown_s + rng_between(&display->rng, 0, 0.14 / hz))) / 1000;
    double played_s = cadence_frame(&display->cadence, begun_s - display->begun_s);
    display->begun_s = begun_s;
    display->played_s += played_s;
    return played_s;
}

static void assert_even(Display *display, double hz, int frames)
{
    for (int i = 0; i < frames; i++)
        assert_float_equal(show(display, hz, 1) * hz, 1, 0.03);
    assert_float_equal(display->played_s, display->shown_s, 0.5 / hz);
}

static void settle(Display *display, double hz)
{
    for (int i = 0; i < 2 * CADENCE_GAPS; i++)
        show(display, hz, 1);
}

TEST(every_frame_plays_one_refresh_as_a_window_moves_from_display_to_display)
{
    Display display = {.rng = rng_start(1, 0)};
    for (int i = 0; i < COUNT_OF(rates_hz); i++) {
        settle(&display, rates_hz[i]);
        assert_even(&display, rates_hz[i], 500);
    }
}

TEST(a_dropped_frame_or_a_stall_is_played_whole_and_upsets_no_other)
{
    Display display = {.rng = rng_start(2, 0)};
    settle(&display, 75);
    for (int refreshes = 2; refreshes < 300; refreshes *= 2) {
        assert_float_equal(show(&display, 75, refreshes) * 75, refreshes, 0.3);
        assert_even(&display, 75, 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_plays_one_refresh_as_a_window_moves_from_display_to_display),
        cmocka_unit_test(a_dropped_frame_or_a_stall_is_played_whole_and_upsets_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
