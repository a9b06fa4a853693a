#include "take.h"
#include "view/scene/effects.h"

/* A hero that stands still, and is told of events. */
typedef struct Bench {
    Take *take;
    Effects effects;
    Camera camera;
    Sight sight;
    Contour contour;
    bool calm;
} Bench;

static int set_up(void **state)
{
    Bench *bench = *state = mem_alloc(1, sizeof *bench);
    bench->take = take_new("[map]\n################################\n", 340, 1);
    effects_reset(&bench->effects);
    sight_update(&bench->sight, bench->take->content, &bench->take->state, -200, 700);
    contour_trace(&bench->contour, &bench->sight, (Box){-200, -100, 700, 400});
    return 0;
}

static int tear_down(void **state)
{
    Bench *bench = *state;
    effects_free(&bench->effects);
    take_free(bench->take);
    free(bench);
    return 0;
}

static void step(Bench *bench, const Event *event, double elapsed_s)
{
    SceneFrame frame = take_frame(bench->take, 0);
    frame.elapsed_s = elapsed_s;
    frame.reduced_motion = bench->calm;
    if (event)
        bench->take->events = (EventList){{*event}, 1};
    effects_step(&bench->effects,
                 &(EffectContext){&frame, &bench->contour, &bench->camera, {-200, -100, 700, 400}, UI_BLUE});
}

/* SPRITE_NONE counts them all. */
static int live(const Bench *bench, int sprite)
{
    int count = 0;
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const Spray *spray = bench->effects.particles.items[i].spray;
        count += spray && (sprite == SPRITE_NONE || spray->sprite == sprite);
    }
    return count;
}

static void every_event_is_seen_and_then_gone(void **state)
{
    Bench *bench = *state;
    for (int i = 0; i < 2 * EVENT_KIND_COUNT; i++) {
        if (i % EVENT_KIND_COUNT == EVENT_SPRING) /* its EVENT_BOARD is seen */
            continue;
        bench->calm = i >= EVENT_KIND_COUNT;
        step(bench, &(Event){(EventKind)(i % EVENT_KIND_COUNT), 1, 1}, 0);
        if (!live(bench, SPRITE_NONE))
            fail_msg("event %d shows nothing", i % EVENT_KIND_COUNT);
        for (int frame = 0; frame < 35; frame++)
            step(bench, NULL, 0.1);
        assert_int_equal(live(bench, SPRITE_NONE), 0);
    }
}

static void hits_flash_at_most_three_times_a_second_and_never_when_calm(void **state)
{
    Bench *bench = *state;
    for (int calm = 0; calm < 2; calm++) {
        int flashes = 0, before = 0;
        bench->calm = calm;
        effects_reset(&bench->effects);
        for (int i = 0; i < 600; i++) {
            step(bench, &(Event){i % 2 ? EVENT_HIT : EVENT_HURT}, 1.0 / 60);
            flashes += live(bench, SPRITE_BURST) > before;
            before = live(bench, SPRITE_BURST);
        }
        assert_in_range(flashes, calm ? 0 : 10, calm ? 0 : 30);
    }
}

static void an_item_with_no_event_of_its_own_has_the_effect_of_its_row(void **state)
{
    Bench *bench = *state;
    step(bench, &(Event){EVENT_ITEM, ITEM_GEM, 1}, 0);
    assert_int_equal(live(bench, SPRITE_SPARK), 8);
    assert_int_equal(live(bench, SPRITE_PUFF), 0);
}

static void quick_coins_add_up_in_one_label(void **state)
{
    Bench *bench = *state;
    for (int i = 0; i < 5; i++)
        step(bench, &(Event){EVENT_COIN, i + 1, .points = 10}, 0.1);
    assert_int_equal(bench->effects.labels.items[0].points, 50);
    assert_true(bench->effects.labels.items[1].left_s == 0);
}

static void a_smashed_rock_bounces_on_the_ground_and_goes(void **state)
{
    Bench *bench = *state;
    Placing pieces[DEBRIS_MAX_PIECES];
    int sprites[DEBRIS_MAX_PIECES];
    for (int i = 0; i < 10; i++)
        step(bench, &(Event){EVENT_SMASH, ITEM_ROCK, 2, .x = 40 * i, .y = CELL_PX}, 0);
    for (int i = 0; i < 80; i++)
        step(bench, NULL, 1.0 / 60);
    assert_int_equal(debris_pieces(bench->effects.debris, pieces, sprites), DEBRIS_MAX_PIECES);
    for (int i = 0; i < DEBRIS_MAX_PIECES; i++)
        assert_true(pieces[i].y > -8 && pieces[i].y < 200);
    for (int i = 0; i < 60; i++)
        step(bench, NULL, 1.0 / 60);
    assert_int_equal(debris_pieces(bench->effects.debris, pieces, sprites), 0);
}

static void a_reset_gives_the_same_pieces_again(void **state)
{
    Bench *bench = *state;
    Placing pieces[2][DEBRIS_MAX_PIECES] = {0};
    int sprites[DEBRIS_MAX_PIECES];
    for (int run = 0; run < 2; run++) {
        effects_reset(&bench->effects);
        for (int i = 0; i < 60; i++)
            step(bench, i % 25 ? NULL : &(Event){EVENT_SMASH, ITEM_ROCK, 2, .y = CELL_PX}, 1.0 / 60);
        assert_true(debris_pieces(bench->effects.debris, pieces[run], sprites) > 0);
    }
    assert_memory_equal(pieces[0], pieces[1], sizeof pieces[0]);
}

static void a_pause_holds_everything_still(void **state)
{
    Bench *bench = *state;
    step(bench, &(Event){EVENT_FINISH}, 0.1);
    step(bench, NULL, 0.1);
    Particles before = bench->effects.particles;
    step(bench, NULL, 0);
    assert_memory_equal(&before, &bench->effects.particles, sizeof before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_event_is_seen_and_then_gone, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_item_with_no_event_of_its_own_has_the_effect_of_its_row, set_up, tear_down),
        cmocka_unit_test_setup_teardown(hits_flash_at_most_three_times_a_second_and_never_when_calm, set_up, tear_down),
        cmocka_unit_test_setup_teardown(quick_coins_add_up_in_one_label, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_smashed_rock_bounces_on_the_ground_and_goes, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_reset_gives_the_same_pieces_again, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_pause_holds_everything_still, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
