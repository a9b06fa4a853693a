#include "scurry/movers.h"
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
        EventKind kind = (EventKind)(i % EVENT_KIND_COUNT);
        if (kind == EVENT_SPRING || kind == EVENT_HEART) /* its EVENT_BOARD or EVENT_ITEM is seen */
            continue;
        bench->calm = i >= EVENT_KIND_COUNT;
        step(bench, &(Event){kind, kind == EVENT_RIDE_END ? RIDE_SWING : 1, 1}, 0);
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

static void a_ledge_falls_in_pieces_of_its_own(void **state)
{
    Bench *bench = *state;
    Placing pieces[DEBRIS_MAX_PIECES];
    int sprites[DEBRIS_MAX_PIECES];
    step(bench, &(Event){EVENT_CRUMBLE, ITEM_CRUMBLING, 1, .x = 100, .y = 200}, 0);
    for (int i = 0; i < 20; i++)
        step(bench, NULL, 1.0 / 60);
    int first = art_item_sprite(ITEM_CRUMBLING, item_looks[ITEM_CRUMBLING].pieces, 0);
    assert_int_equal(debris_pieces(bench->effects.debris, pieces, sprites), 3);
    for (int i = 0; i < 3; i++) {
        assert_in_range(sprites[i], first, first + SHARD_KINDS - 1);
        assert_true(pieces[i].y < 140 && fabs(pieces[i].x - 100) < 2 * CELL_PX);
    }
}

/* How far the hero's hands are from the nearest link. */
static double gap_to_hands(const RopeLine *line, const SceneFrame *frame)
{
    double x = 0, y = 0, gap = INFINITY;
    camera_hero(frame, &x, &y);
    y += frame->content->rules.tuning.vine.grip_px;
    for (int i = 0; i < ROPE_LINKS; i++) {
        double dx = line->x[i + 1] - line->x[i], dy = line->y[i + 1] - line->y[i];
        double part = fmax(0, fmin(((x - line->x[i]) * dx + (y - line->y[i]) * dy) / (dx * dx + dy * dy), 1));
        gap = fmin(gap, hypot(line->x[i] + dx * part - x, line->y[i] + dy * part - y));
    }
    return gap;
}

#define VINE_ROW "............|...........................................................\n"

/* The second set of ropes is new in each frame, as it is after seeking. */
TEST(a_vine_goes_through_the_hands_and_swings_on_afterwards)
{
    Take *take = take_new("[map]\n" VINE_ROW VINE_ROW VINE_ROW VINE_ROW VINE_ROW VINE_ROW VINE_ROW VINE_ROW
                          "........................................................................\n"
                          "########################################################################\n",
                          340, 1);
    Box vine = chunk_item(&take->content->chunks[0], 12, 4)->box;
    Ropes *ropes = ropes_new();
    int held = 0;
    double furthest_back = 0;
    for (int i = 0; i < 280; i++) {
        const Actor *hero = &take->state.hero.actor;
        if (hero->x > vine.left - 110 && hero->x < vine.left && hero->grounded)
            sim_step(take->sim, &take->state, (Command){.held = BIT(BUTTON_JUMP), .pressed = BIT(BUTTON_JUMP)}, NULL);
        take->command.held = BIT(BUTTON_JUMP);
        SceneFrame frame = take_frame(take, 1.0 / 70);
        Ropes *sought = ropes_new();
        ropes_step(ropes, &frame, frame.elapsed_s);
        ropes_step(sought, &frame, 0);
        RopeLine line = ropes_line(ropes, vine, 0, 0), fresh = ropes_line(sought, vine, 0, 0);
        ropes_free(sought);
        if (take->state.hero.ride == RIDE_SWING) {
            held++;
            assert_true(gap_to_hands(&line, &frame) < 1 && gap_to_hands(&fresh, &frame) < 1);
        }
        for (int k = 0; k <= ROPE_LINKS; k++)
            assert_true(hypot(line.x[k] - line.x[0], line.y[k] - vine.top) < 1.1 * (vine.top - vine.bottom));
        furthest_back = fmax(furthest_back, line.x[0] - line.x[ROPE_LINKS]);
    }
    assert_true(held > 10 && furthest_back > CELL_PX);
    ropes_free(ropes);
    take_free(take);
}

TEST(what_moves_is_shown_at_an_even_pace_between_ticks)
{
    Take *take = take_new("[map]\n"
                          "..................................................LL........\n"
                          "............................................................\n"
                          "............................................................\n"
                          "############################################################\n",
                          340, 1);
    double before = 0;
    for (int i = 0; i < 400; i++) {
        SceneFrame frame = take_frame(take, 1.0 / 144);
        double time = scene_stretch_time(&frame, &take->state.stretches[STRETCH_HERE]);
        assert_true(i < 3 || fabs(time - before - TICKS_PER_SECOND / 144.0) < 0.01);
        before = time;
    }
    assert_true(take->state.stretches[STRETCH_HERE].clock > 0);
    take_free(take);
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
        cmocka_unit_test_setup_teardown(a_ledge_falls_in_pieces_of_its_own, set_up, tear_down),
        cmocka_unit_test(a_vine_goes_through_the_hands_and_swings_on_afterwards),
        cmocka_unit_test(what_moves_is_shown_at_an_even_pace_between_ticks),
        cmocka_unit_test_setup_teardown(a_pause_holds_everything_still, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
