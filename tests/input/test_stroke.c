/* The recognizer, on strokes that are worked out in millimetres. */
#include <math.h>

#include "input/path.h"
#include "scurry/input.h"
#include "support.h"

static InputTuning *tuning;

/* Where the finger is, `part` of the way through its stroke. */
typedef StrokePoint Curve(const double *shape, double part);

/* How a stroke reaches the game. */
typedef struct Hand {
    double rate_hz, pixel_mm, duration_ms;
} Hand;

static const Hand hands[] = {{30, 0.06, 400}, {60, 0.06, 750}, {120, 0.1, 300}, {1000, 0.265, 750}};

typedef struct Fired {
    Gesture moving, lifted;
    int swipes;
    double moving_mm; /* how far from its start it was when `moving` fired */
    Stroke stroke;
} Fired;

/* {x radius, y radius, first angle, turns} */
static StrokePoint oval(const double *shape, double part)
{
    double angle = shape[2] + shape[3] * 2 * M_PI * part;
    return (StrokePoint){shape[0] * cos(angle), shape[1] * sin(angle)};
}

/* {number of legs, x, y, x, y, ...} */
static StrokePoint corners(const double *shape, double part)
{
    double leg = fmin(floor(part * shape[0]), shape[0] - 1), rest = part * shape[0] - leg;
    const double *from = &shape[1 + 2 * (int)leg];
    return (StrokePoint){from[0] + (from[2] - from[0]) * rest, from[1] + (from[3] - from[1]) * rest};
}

static StrokePoint spiral(const double *shape, double part)
{
    return oval((double[]){shape[0] * (1 - 0.9 * part), shape[0] * (1 - 0.9 * part), 0, 3}, part);
}

static Fired draw(Curve *curve, const double *shape, Hand hand, bool careful)
{
    Fired fired = {0};
    int steps = (int)(hand.duration_ms * hand.rate_hz / 1000);
    for (int i = 0; i <= steps; i++) {
        StrokePoint at = curve(shape, (double)i / steps);
        at = (StrokePoint){round(at.x / hand.pixel_mm) * hand.pixel_mm, round(at.y / hand.pixel_mm) * hand.pixel_mm,
                           i * 1000 / hand.rate_hz};
        if (i == 0)
            stroke_begin(&fired.stroke, &tuning->gesture, careful, at);
        Gesture gesture = stroke_move(&fired.stroke, at);
        if (gesture) {
            fired.swipes++;
            fired.moving = gesture;
            fired.moving_mm = point_distance(fired.stroke.points[0], at);
        }
    }
    fired.lifted = stroke_end(&fired.stroke);
    return fired;
}

TEST(swipes_fire_once_before_the_lift_at_any_rate)
{
    static const Gesture ways[] = {GESTURE_RIGHT, GESTURE_DOWN, GESTURE_LEFT, GESTURE_UP};
    for (int hand = 0; hand < COUNT_OF(hands); hand++)
        for (int way = 0; way < 4; way++)
            for (int skew = -35; skew <= 35; skew += 7)
                for (int careful = 0; careful < 2; careful++) {
                    double angle = RADIANS(90 * way + skew);
                    Fired fired =
                        draw(corners, (double[]){1, 0, 0, 30 * cos(angle), 30 * sin(angle)}, hands[hand], careful);
                    assert_int_equal(fired.moving, ways[way]);
                    assert_int_equal(fired.swipes, 1);
                    assert_int_equal(fired.lifted, GESTURE_NONE);
                    assert_true(fired.moving_mm < (careful ? 19 : 8));
                    assert_false(fired.stroke.curved);
                }
}

TEST(a_hooked_start_does_not_pick_the_direction)
{
    for (int degrees = 0; degrees < 360; degrees += 15)
        for (int careful = 0; careful < 2; careful++) {
            double x = 2 * cos(RADIANS(degrees)), y = 2 * sin(RADIANS(degrees));
            Fired fired = draw(corners, (double[]){2, 0, 0, x, y, x, y - 35}, hands[2], careful);
            assert_int_equal(fired.moving ? fired.moving : fired.lifted, GESTURE_UP);
        }
}

TEST(circles_count_either_way_round_from_any_start_at_any_rate)
{
    for (int hand = 0; hand < COUNT_OF(hands); hand++)
        for (int radius = 5; radius <= 20; radius += 5)
            for (int start = 0; start < 6; start++)
                for (int way = -1; way <= 1; way += 2) {
                    double turns = way * (0.93 + 0.07 * start);
                    Fired fired = draw(oval, (double[]){radius, radius * 0.9, start, turns}, hands[hand], true);
                    assert_int_equal(fired.lifted, GESTURE_CIRCLE);
                    assert_int_equal(fired.swipes, 0);
                    assert_true(fired.stroke.curved);
                }
}

TEST(a_circle_so_large_that_it_swiped_still_counts)
{
    Fired fired = draw(oval, (double[]){60, 60, 0, 1}, hands[3], true);
    assert_int_equal(fired.moving, GESTURE_DOWN);
    assert_int_equal(fired.lifted, GESTURE_CIRCLE);
    assert_true(fired.stroke.curved);
}

TEST(other_shapes_are_not_circles)
{
    const struct {
        Curve *curve;
        double shape[11];
    } others[] = {
        {corners, {4, 0, 0, 20, 0, 20, 20, 0, 20, 0, 0}},
        {corners, {3, 0, 0, 20, 0, 10, 17, 0, 0}},
        {corners, {2, 0, 0, 20, 0, 0, 0}},
        {oval, {12, 12, 0, 0.6}},
        {oval, {20, 3, 0, 1}},
        {oval, {2, 2, 0, 1}},
        {spiral, {15}},
    };
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_int_not_equal(draw(others[i].curve, others[i].shape, hands[1], true).lifted, GESTURE_CIRCLE);
    assert_int_equal(draw(oval, (double[]){12, 12, 0, 1}, hands[1], false).lifted, GESTURE_NONE);
}

TEST(a_tap_may_tremble_but_not_wander)
{
    assert_int_equal(draw(oval, (double[]){1, 1, 0, 3}, hands[2], true).lifted, GESTURE_TAP);
    assert_int_equal(draw(corners, (double[]){2, 0, 0, 4, 0, 0, 0}, hands[2], true).lifted, GESTURE_NONE);
}

TEST(minutes_of_drawing_fit_and_still_give_an_answer)
{
    Hand slow = {1000, 0.06, 180000};
    assert_int_equal(draw(oval, (double[]){0.5, 0.5, 0, 900}, slow, false).lifted, GESTURE_TAP);
    assert_int_equal(draw(oval, (double[]){15, 15, 0, 1}, (Hand){200, 0.06, 120000}, true).lifted, GESTURE_CIRCLE);
    Fired scribble = draw(oval, (double[]){30, 20, 0, 400}, slow, false);
    assert_in_range(scribble.stroke.count, 2, STROKE_MAX_POINTS);
    assert_int_equal(scribble.swipes, 1);
}

TEST(a_bound_shape_is_the_special_and_does_not_swipe_on_the_way)
{
    Diag diag = {0};
    assert_true(templates_load(source_path("res/shapes/zigzag.tsv"), &tuning->gesture.shapes, &diag));
    for (int hand = 0; hand < COUNT_OF(hands); hand++) {
        Fired zigzag = draw(corners, (double[]){3, 0, 2, 25, 0, 2, 22, 27, 19}, hands[hand], true);
        assert_int_equal(zigzag.swipes, 0);
        assert_int_equal(zigzag.lifted, GESTURE_SHAPE);
    }
    const double letter_n[] = {3, 0, 20, 0, 0, 20, 20, 20, 0}, mirrored[] = {3, 20, 0, 0, 0, 20, 20, 0, 20};
    assert_int_equal(draw(corners, letter_n, hands[1], true).lifted, GESTURE_NONE);
    assert_int_equal(draw(corners, mirrored, hands[1], true).lifted, GESTURE_NONE);
    assert_int_equal(draw(corners, (double[]){1, 0, 0, 30, 0}, hands[1], true).lifted, GESTURE_RIGHT);
    assert_int_equal(draw(corners, (double[]){1, 0, 0, 0, -30}, hands[1], true).moving, GESTURE_UP);
    templates_free(&tuning->gesture.shapes);
}

int main(void)
{
    Diag diag = {0};
    tuning = input_tuning_load(shipped_res(), &diag);
    diag_print(&diag, stderr);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(swipes_fire_once_before_the_lift_at_any_rate),
        cmocka_unit_test(a_hooked_start_does_not_pick_the_direction),
        cmocka_unit_test(circles_count_either_way_round_from_any_start_at_any_rate),
        cmocka_unit_test(a_circle_so_large_that_it_swiped_still_counts),
        cmocka_unit_test(other_shapes_are_not_circles),
        cmocka_unit_test(a_tap_may_tremble_but_not_wander),
        cmocka_unit_test(minutes_of_drawing_fit_and_still_give_an_answer),
        cmocka_unit_test(a_bound_shape_is_the_special_and_does_not_swipe_on_the_way),
    };
    int failed = !tuning || cmocka_run_group_tests(tests, NULL, NULL);
    input_tuning_free(tuning);
    return failed;
}
