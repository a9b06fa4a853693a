/* missions.ini, and how runs advance missions. */
#include <stdlib.h>

#include "scurry/mission.h"
#include "support.h"

static Diag diag;
static Missions missions;
static Store *store;

static int clear(void **unused __attribute__((unused)))
{
    missions_free(&missions);
    store_free(store);
    store = NULL;
    diag_free(&diag);
    return 0;
}

static MissionSlate offer(const char *text)
{
    assert_true(missions_parse("missions.ini", text, &missions, &diag));
    store = store_open(NULL, &diag);
    return mission_slate(&missions, store);
}

static MissionSlate next_run(MissionSlate *slate)
{
    mission_commit(slate, store);
    return mission_slate(&missions, store);
}

static unsigned happen(MissionSlate *slate, Mode mode, EventKind kind, int value)
{
    return mission_count(slate, &(SimState){.spec.mode = (int)mode}, &(EventList){{{kind, value}}, 1});
}

TEST(the_shipped_missions_unlock_every_skin)
{
    assert_true(missions_load(&(Res){source_path("res")}, &missions, &diag));
    assert_true(missions.count >= 30);
    for (const char *const *skin = (const char *const[]){"ember", "frost", "shadow", "golden", NULL}; *skin; skin++)
        assert_non_null(missions_unlocking(&missions, *skin));
    assert_null(missions_unlocking(&missions, DEFAULT_SKIN));
}

TEST(every_mistake_is_reported_with_its_place)
{
    assert_false(missions_parse("m.ini",
                                "goal = 1\n"
                                "[missions]\nformat = 2\n"
                                "[a]\ntext = A\ncount = coin\ngoal = 0\n"
                                "[b = c]\ntext = B\ncount = streak\ngoal = 2\nover = all_runs\nmodes =\n"
                                "[d]\ntxet = D\ncount = coins\n"
                                "[e]\ntext = E\ncount = gems\nbefore = gems\ngoal = 1\nunlocks = ../x\n",
                                &missions, &diag));
    static const char *const expected[] = {"m.ini:1:1: error: each mission needs a heading",
                                           "m.ini:3:10: error: format 2 is from a newer",
                                           "not 'coin'; did you mean 'coins'?",
                                           "m.ini:7:8: error: 'goal' must be 1 to",
                                           "m.ini:8:1: error: a mission's name",
                                           "m.ini:12:8: error: 'streak' is the highest",
                                           "m.ini:13:",
                                           "did you mean 'text'?",
                                           "[d] lacks the key 'goal'",
                                           "m.ini:20:10:",
                                           "m.ini:22:11: error: a skin's name"};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_reported(&diag, expected[i]);
    assert_int_equal(diag.errors, COUNT_OF(expected));
    assert_int_equal(missions.count, 0);
}

TEST(three_are_offered_and_a_finished_one_makes_room_and_unlocks)
{
    MissionSlate slate = offer("[once]\ntext = A\ncount = jumps\ngoal = 3\n"
                               "[total]\ntext = B\ncount = jumps\ngoal = 3\nover = all_runs\nunlocks = ember\n"
                               "[daily]\ntext = C\ncount = jumps\ngoal = 1\nmodes = daily\n"
                               "[later]\ntext = D\ncount = jumps\ngoal = 1\n");
    assert_int_equal(slate.count, 3);
    assert_int_equal(happen(&slate, MODE_ENDLESS, EVENT_JUMP, 0) | happen(&slate, MODE_ENDLESS, EVENT_JUMP, 0), 0);
    slate = next_run(&slate);
    assert_true(slate.slots[0].progress == 0 && slate.slots[0].best == 2 && slate.slots[1].progress == 2);
    assert_int_equal(happen(&slate, MODE_PRACTICE, EVENT_JUMP, 0), 0);
    assert_int_equal(happen(&slate, MODE_ENDLESS, EVENT_JUMP, 0), BIT(1));
    assert_int_equal(happen(&slate, MODE_ENDLESS, EVENT_JUMP, 0), 0);
    assert_false(store_has(store, MARK_SKIN_UNLOCKED, "ember"));
    slate = next_run(&slate);
    assert_true(store_has(store, MARK_SKIN_UNLOCKED, "ember"));
    assert_int_equal(missions_done_count(&missions, store), 1);
    assert_string_equal(slate.slots[2].mission.id, "later");
    assert_int_equal(happen(&slate, MODE_DAILY, EVENT_JUMP, 0), BIT(1) | BIT(2));
    assert_int_equal(next_run(&slate).count, 1);
}

TEST(peaks_evasions_and_before_count_as_they_read)
{
    MissionSlate slate = offer("[chain]\ntext = A\ncount = coin_chain\ngoal = 9\n"
                               "[evade]\ntext = B\ncount = evasions\ngoal = 9\n"
                               "[clean]\ntext = C\ncount = levels\ngoal = 1\nbefore = hurts\n");
    static const Event story[] = {{EVENT_COIN, 4}, {EVENT_COIN, 1}, {EVENT_DODGE}, {EVENT_EVADE}, {EVENT_EVADE},
                                  {EVENT_DODGE},   {EVENT_EVADE},   {EVENT_HURT},  {EVENT_FINISH}};
    for (int i = 0; i < COUNT_OF(story); i++)
        assert_int_equal(happen(&slate, MODE_JOURNEY, story[i].kind, story[i].value), 0);
    assert_true(slate.slots[0].progress == 4 && slate.slots[1].progress == 2);
    slate = next_run(&slate);
    assert_int_equal(happen(&slate, MODE_JOURNEY, EVENT_FINISH, 0), BIT(2));
}

TEST(a_real_run_advances_them)
{
    MissionSlate slate = offer("[far]\ntext = A\ncount = metres\ngoal = 1000\n"
                               "[rich]\ntext = B\ncount = coins\ngoal = 1000\n"
                               "[low]\ntext = C\ncount = hanging_rocks\ngoal = 2\n");
    Content *content = content_with_chunk("[map]\n..........V.........\n.........ooo........\n####################",
                                          "[crouch]\nmax_time = 0");
    Sim *sim = sim_new(content);
    SimState state = sim_start(content, (RunSpec){.seed = 4});
    while (state.tick < 1200 && sim_alive(&state)) {
        EventList events = {.count = 0};
        sim_step(sim, &state, (Command){BIT(BUTTON_CROUCH), state.tick ? 0 : BIT(BUTTON_CROUCH)}, &events);
        mission_count(&slate, &state, &events);
    }
    RunRecord run = run_record(content, &state, true);
    assert_true(run.coins > 0 && run.course.kind == COURSE_SEED && run.course.number == 4 && run.course.assist);
    assert_int_equal(slate.slots[0].progress, run.distance_m);
    assert_int_equal(slate.slots[1].progress, run.coins);
    assert_true(slate.slots[2].done);
    sim_free(sim);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_shipped_missions_unlock_every_skin, clear),
        cmocka_unit_test_teardown(every_mistake_is_reported_with_its_place, clear),
        cmocka_unit_test_teardown(three_are_offered_and_a_finished_one_makes_room_and_unlocks, clear),
        cmocka_unit_test_teardown(peaks_evasions_and_before_count_as_they_read, clear),
        cmocka_unit_test_teardown(a_real_run_advances_them, clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
