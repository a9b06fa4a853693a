/* Slopes: hugging, sliding and launching. With SCURRY_HILL_RUNS set, the random runs are that many. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "trial.h"

#define HILL "[map]\n......../##\\\n......./####\\\n....../######\\\n...../########\\\n" GROUND_100

enum { ROWS = 9, COLUMNS = 90, QUICK_RUNS = 600, RUNS_A_MAP = 12 };

/* A surface drawn apart from the game's own idea of it. */
typedef struct Hills {
    char text[8 + ROWS * (COLUMNS + 1)];
    double heights[COLUMNS + 1];
} Hills;

static void lay_column(Hills *hills, int column, int rows, char top, double height)
{
    for (int row = 0; row < ROWS; row++)
        hills->text[6 + (ROWS - 1 - row) * (COLUMNS + 1) + column] = (char)(row < rows ? '#' : row == rows ? top : '.');
    hills->heights[column + 1] = height;
}

/* Flats and slopes of every grade in any order, dips in the bottom row too. */
static Hills random_hills(Rng *rng)
{
    Hills hills = {"[map]\n"};
    memset(hills.text + 6, '\n', (size_t)ROWS * (COLUMNS + 1));
    for (int column = 0, level = 0; column < COLUMNS;) {
        bool homing = COLUMNS - column < 2 * ROWS;
        int way = column < 4 ? 0 : homing ? (level < 0) - (level > 0) : rng_below(rng, 3) - 1;
        way = level + way < -1 || level + way >= ROWS ? 0 : way;
        int run = homing || rng_below(rng, 2) ? 1 : 1 + rng_below(rng, 6);
        way = level < 0 ? 1 : way;
        for (int i = 1; i <= run; i++)
            lay_column(&hills, column++, level + (way >= 0),
                       way > 0   ? '/'
                       : way < 0 ? '\\'
                                 : '.',
                       CELL_PX * (level + (double)way * i / run));
        level += way;
    }
    return hills;
}

static double height_at(const Hills *hills, double x)
{
    int column = (int)fmin(x / CELL_PX, COLUMNS - 1);
    return hills->heights[column] +
           (hills->heights[column + 1] - hills->heights[column]) * fmin(x / CELL_PX - column, 1);
}

TEST(random_presses_over_hills_never_kill_or_sink)
{
    const char *asked = getenv("SCURRY_HILL_RUNS");
    long runs = asked ? strtol(asked, NULL, 10) : QUICK_RUNS;
    Trial *t = NULL;
    Hills hills;
    for (long run = 0; run < runs; run++) {
        Rng rng = rng_start((uint64_t)run, 0);
        if (run % RUNS_A_MAP == 0) {
            hills = random_hills(&rng);
            t = trial_start(hills.text, 340, NULL);
        }
        trial_restart(t, (RunSpec){.mode = MODE_PRACTICE, .speed_px_s = 340 + 80 * (double)(run % 6)});
        t->state.tally.meter = run % 5 == 0 ? t->content->rules.tuning.meter.full : 0;
        for (Command command = {0}; !sim_over(&t->state);) {
            command = random_command(&rng, command);
            command.held |= run % 4 == 0 ? CROUCH : 0;
            sim_step(t->sim, &t->state, command, NULL);
            if (!sim_alive(&t->state) || t->hero->y < height_at(&hills, t->hero->x) - 1e-6)
                fail_msg("run %ld, tick %d: action %d at %f, %f\n%s", run, t->state.tick, t->hero->action, t->hero->x,
                         t->hero->y, hills.text);
        }
    }
}

TEST(a_runner_hugs_every_hill_at_the_trails_speed)
{
    Rng rng = rng_start(7, 0);
    for (int speed = 340; speed <= 740; speed += 80) {
        Hills hills = random_hills(&rng);
        for (Trial *t = trial_start(hills.text, speed, NULL); !sim_over(&t->state);) {
            hold(t, 0, 1);
            assert_true(t->hero->grounded && t->hero->vx == speed && !t->seen[EVENT_LAND]);
            assert_float_equal(t->hero->y, height_at(&hills, t->hero->x), 0.001);
        }
    }
}

static double top_speed(const char *map, double speed, unsigned held)
{
    double most = 0;
    for (Trial *t = trial_start(map, speed, NULL); !sim_over(&t->state); most = fmax(most, t->hero->vx))
        hold(t, held, 1);
    return most;
}

TEST(a_slide_gains_what_the_slope_gives_and_never_outruns_the_view)
{
    assert_true(top_speed(FLAT, 340, CROUCH) == 340 && top_speed(HILL, 340, 0) == 340);
    assert_true(top_speed("[map]\n...../" GROUND_100 "\n" GROUND_100 GROUND_20, 340, CROUCH) == 340);
    /* At 45 degrees the gain is half of gravity, 8.6 px/s a tick, which is rounded up to 11.25. A cell takes 9 ticks.
     */
    assert_float_equal(top_speed("[map]\n...../##\\\n" GROUND_20, 340, CROUCH), 340 + 9 * 11.25, 12);
    assert_true(top_speed(HILL, 340, CROUCH) > 550);
    for (int speed = 340; speed <= 740; speed += 80) {
        double most = top_speed(HILL, speed, CROUCH);
        assert_true(most > speed + 90 && most <= speed + 300 &&
                    most * NOTICE_TICKS / TICKS_PER_SECOND <= SIGHT_AHEAD_PX);
    }
}

static double jump_length(unsigned held)
{
    Trial *t = trial_start(HILL, 340, NULL);
    hold_to_x(t, held, 15.5 * CELL_PX);
    double from = t->hero->x;
    press(t, JUMP);
    hold_to_event(t, JUMP, EVENT_LAND);
    return t->hero->x - from;
}

TEST(a_slide_carries_a_jump_and_then_the_hero_is_back_in_step)
{
    assert_true(jump_length(CROUCH) > jump_length(0) + 2 * CELL_PX);
    for (int from = 0; from < 30; from++) {
        Trial *t = trial_start(HILL, 420, NULL);
        hold(t, 0, 90 + from);
        hold(t, CROUCH, 40);
        assert_true(t->seen[EVENT_RIDE] == 1 && t->last[EVENT_RIDE].value == RIDE_SLIDE);
        hold(t, 0, 130);
        assert_true(t->hero->vx == 420 && fmod(t->hero->x, 3.5) == 0);
    }
}

TEST(a_dive_onto_a_hillside_turns_the_fall_into_speed)
{
    Trial *t = trial_start(HILL, 340, NULL);
    *t->hero = (Actor){.x = 11.5 * CELL_PX, .y = 200, .life = 1, .facing = 1};
    press(t, CROUCH);
    hold_to_event(t, CROUCH, EVENT_LAND);
    hold(t, CROUCH, 1);
    assert_true(t->hero->vx > 500);
}

TEST(the_next_chunk_is_entered_with_no_momentum)
{
    Trial *t = trial_start("[map]\n.../#\\\n../###\\\n./#####\\\n##########", 340, NULL);
    trial_restart(t, (RunSpec){.mode = MODE_PRACTICE, .speed_px_s = 340, .loop = true});
    hold_to_event(t, CROUCH, EVENT_STRETCH);
    assert_true(t->seen[EVENT_RIDE] == 1 && t->hero->vx < 380);
    hold(t, 0, 1);
    assert_true(t->hero->vx == 340);
}

TEST(a_lip_launches_along_its_slope_and_a_jump_adds_to_that)
{
    double peaks[2] = {0};
    for (int jumps = 0; jumps < 2; jumps++) {
        Trial *t = trial_start("[map]\n......./\n....../#\n" GROUND_100, 660, NULL);
        hold_to_event(t, 0, EVENT_LAUNCH);
        press(t, jumps ? JUMP : 0);
        for (; !t->hero->grounded; hold(t, JUMP, 1))
            peaks[jumps] = fmax(peaks[jumps], t->hero->y - 2 * CELL_PX);
    }
    assert_float_equal(peaks[0], 660.0 * 660 / 2 / 2057, 8);
    assert_float_equal(peaks[1], pow(670 + 0.7 * 660, 2) / 2 / 2057, 16);
}

TEST(a_cliff_on_a_hill_is_still_a_wall)
{
    static const char *const maps[] = {"[map]\n.......#\n....../#\n" GROUND_20, "[map]\n......\\\n" GROUND_20};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Trial *t = trial_start(maps[i], 340, NULL);
        hold_to_x(t, 0, INFINITY);
        assert_true(!sim_alive(&t->state) && t->state.cause == CAUSE_WALL);
    }
}

TEST(things_sit_on_a_slope_and_an_enemy_walks_it)
{
    Trial *t = trial_start("[map]\n..........oR.m..........w\n..........////########\\\\\\\\\n" GROUND_100, 100, NULL);
    const Chunk *chunk = t->content->chunks;
    for (int column = 10; column <= 13; column += 1 + (column == 11))
        assert_true(item_cells(chunk_item(chunk, column, 2)).bottom == (column - 9.5) * CELL_PX / 4);
    double lowest = INFINITY, highest = 0;
    for (const Actor *beetle = &t->enemies[0].actor; t->state.tick < 350; hold(t, 0, 1)) {
        assert_true(beetle->grounded);
        assert_float_equal(beetle->y, chunk_footing(chunk, beetle->x, 100).y, 0.001);
        lowest = fmin(lowest, beetle->y);
        highest = fmax(highest, beetle->y);
    }
    assert_true(lowest == 12 && highest == CELL_PX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_presses_over_hills_never_kill_or_sink),
        cmocka_unit_test(a_runner_hugs_every_hill_at_the_trails_speed),
        cmocka_unit_test(a_slide_gains_what_the_slope_gives_and_never_outruns_the_view),
        cmocka_unit_test(a_slide_carries_a_jump_and_then_the_hero_is_back_in_step),
        cmocka_unit_test(a_dive_onto_a_hillside_turns_the_fall_into_speed),
        cmocka_unit_test(the_next_chunk_is_entered_with_no_momentum),
        cmocka_unit_test(a_lip_launches_along_its_slope_and_a_jump_adds_to_that),
        cmocka_unit_test(a_cliff_on_a_hill_is_still_a_wall),
        cmocka_unit_test(things_sit_on_a_slope_and_an_enemy_walks_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
