/* The advice after a death is true: a whole run that takes it, played from its first tick, lives. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/autopilot.h"
#include "scurry/rescue.h"
#include "scurry/script.h"
#include "trial.h"

enum { MOST_TICKS = 60 * TICKS_PER_SECOND, SPARE_TICKS = 4 * TICKS_PER_SECOND };

#define GROUND "################################################\n"
#define AIR "................................................\n"
#define ROCK "[map]\n....................R...........................\n" GROUND
#define HANGING "[map]\n....................V...........................\n" AIR GROUND

typedef struct Death {
    SimState start, end;
    Command commands[MOST_TICKS + SPARE_TICKS];
    Lookback lookback;
    Rescue *rescue;
} Death;

static Death death;

typedef Command Chooser(void *source, const SimState *state);

/* False if the hero outlives the limit. */
static bool die(Sim *sim, RunSpec spec, Chooser *choose, void *source)
{
    rescue_free(death.rescue);
    memset(&death, 0, sizeof death);
    SimState *state = &death.end;
    *state = death.start = sim_start(sim_content(sim), spec);
    while (!sim_over(state) && state->tick < MOST_TICKS) {
        Command command = death.commands[state->tick] = choose(source, state);
        lookback_note(&death.lookback, state, command);
        sim_step(sim, state, command, NULL);
    }
    if (sim_alive(state))
        return false;
    death.rescue = rescue_new(sim, &death.lookback);
    assert_true(sim_hash(rescue_played(death.rescue, state->tick)) == sim_hash(state));
    for (int ticks; (ticks = rescue_work(death.rescue));)
        assert_in_range(ticks, 1, RESCUE_SLICE_TICKS);
    return true;
}

static bool is_pressed(Command command, Button button)
{
    return command.pressed & BIT(button);
}

/* The presses that it leads to differ from those that were made in just the way that it says. */
static void assert_one_change(const Fix *fix)
{
    Button other = fix->button == BUTTON_JUMP ? BUTTON_CROUCH : BUTTON_JUMP;
    bool takes = fix->change == CHANGE_MOVE || fix->change == CHANGE_REMOVE;
    bool gives = fix->change == CHANGE_MOVE || fix->change == CHANGE_ADD || fix->change == CHANGE_SWAP;
    int given_tick = fix->tick + (fix->change == CHANGE_MOVE ? (int)lround(fix->ms * TICKS_PER_SECOND / 1000.0) : 0);
    unsigned touched = BIT(fix->button) | (fix->change == CHANGE_SWAP ? BIT(other) : 0);
    for (int tick = rescue_first_tick(death.rescue); tick < fix->safe_tick; tick++) {
        Command was = death.commands[tick], now = rescue_saved_command(death.rescue, tick);
        unsigned wanted = was.pressed;
        if (tick == fix->tick && (takes || fix->change == CHANGE_SWAP)) {
            assert_true(is_pressed(was, takes ? fix->button : other));
            wanted &= ~BIT(takes ? fix->button : other);
        }
        assert_int_equal(now.pressed, wanted | (gives && tick == given_tick ? BIT(fix->button) : 0));
        assert_true(tick >= death.end.tick || (!((now.held ^ was.held) & ~touched) && now.stick == was.stick));
    }
}

static void assert_advice_is_true(Sim *sim)
{
    const Fix *fix = rescue_fix(death.rescue);
    assert_one_change(fix);
    SimState state = death.start;
    int first = rescue_first_tick(death.rescue);
    while (state.tick < fix->safe_tick && !sim_over(&state))
        sim_step(sim, &state,
                 state.tick < first ? death.commands[state.tick] : rescue_saved_command(death.rescue, state.tick),
                 NULL);
    assert_true(sim_alive(&state));
    assert_int_equal(state.tally.hearts_lost, rescue_played(death.rescue, first)->tally.hearts_lost);
    assert_true(state.finished || state.tick > death.end.tick);
    assert_true(state.finished || sim_in_clearing(sim_content(sim), &death.end) ||
                state.hero.actor.x > death.end.hero.actor.x + CELL_PX);
    assert_true(rescue_saved(death.rescue, state.tick)->actor.x == state.hero.actor.x);
}

static Command by_model(void *autopilot, const SimState *state)
{
    return autopilot_command(autopilot, state);
}

typedef struct Masher {
    Rng rng;
    uint8_t held;
} Masher;

static Command by_chance(void *source, const SimState *state)
{
    (void)state;
    Masher *masher = source;
    static const Button buttons[] = {BUTTON_JUMP, BUTTON_JUMP, BUTTON_CROUCH, BUTTON_DASH, BUTTON_DODGE, BUTTON_STRIKE};
    if (rng_between(&masher->rng, 0, 30) > 1)
        return (Command){masher->held};
    masher->held = masher->held ? 0 : (uint8_t)BIT(buttons[(int)rng_between(&masher->rng, 0, COUNT_OF(buttons))]);
    return (Command){masher->held, masher->held};
}

static void assert_mostly_advised(bool model, int runs)
{
    Content *content = shipped_content();
    Sim *sim = sim_new(content);
    Autopilot *autopilot = autopilot_new(content, (Style){.player = PLAYER_NOVICE, .greedy = true});
    int deaths = 0, advised = 0;
    for (int seed = 1; seed <= runs; seed++) {
        Masher masher = {rng_start((uint64_t)seed, 0)};
        RunSpec spec = {(uint64_t)seed};
        if (!model && seed % 4 == 0)
            spec = (RunSpec){1, .mode = MODE_JOURNEY, .level = content->levels[seed / 4 % content->level_count].number};
        if (!(model ? die(sim, spec, by_model, autopilot) : die(sim, spec, by_chance, &masher)))
            continue;
        deaths++;
        assert_int_equal(rescue_fix(death.rescue) != NULL, rescue_words(death.rescue)[0] != 0);
        if (rescue_fix(death.rescue)) {
            advised++;
            assert_advice_is_true(sim);
        }
    }
    print_message("advice for %d of %d deaths\n", advised, deaths);
    assert_true(deaths > runs / 2 && advised > deaths * 3 / 4);
    autopilot_free(autopilot);
    sim_free(sim);
    content_free(content);
}

TEST(it_saves_a_model_of_a_player)
{
    assert_mostly_advised(true, 30);
}

TEST(it_saves_one_who_presses_at_random)
{
    assert_mostly_advised(false, 120);
}

static Command by_script(void *script, const SimState *state)
{
    return script_command(script, state->tick);
}

static const char *advice_for(const char *chunk, const char *commands)
{
    Content *content = content_with_chunk(chunk, NULL);
    Sim *sim = sim_new(content);
    Script script = {0};
    assert_true(script_parse("script", commands, &script, DIAG_IGNORED));
    assert_true(die(sim, (RunSpec){1, 360, MODE_PRACTICE}, by_script, &script));
    if (rescue_fix(death.rescue))
        assert_advice_is_true(sim);
    script_free(&script);
    sim_free(sim);
    content_free(content);
    return rescue_words(death.rescue);
}

TEST(it_names_what_was_forgotten)
{
    assert_string_equal(advice_for(ROCK, ""), "Jump before the rock");
    assert_string_equal(advice_for(HANGING, ""), "Crouch before the hanging rock");
    assert_string_equal(advice_for("[map]\n####################...#########################\n", ""),
                        "Jump before the pit");
}

/* The rock is met at tick 210. */
TEST(it_gives_the_least_move_that_saves)
{
    for (int late = 0; late < 2; late++) {
        int tick = late ? 208 : 128;
        char *commands = mem_format("%d +jump\n%d -jump\n", tick, tick + 60),
             *words = mem_string(advice_for(ROCK, commands));
        int ms = rescue_fix(death.rescue)->ms;
        char *wanted = mem_format("Jump %d ms %s", abs(ms), late ? "earlier" : "later");
        assert_string_equal(words, wanted);
        tick += ticks_of_ms(ms + (late ? 10 : -10));
        free(commands);
        commands = mem_format("%d +jump\n%d -jump\n", tick, tick + 60);
        advice_for(ROCK, commands); /* a step less still dies */
        free(commands);
        free(words);
        free(wanted);
    }
}

TEST(it_tells_a_short_jump_and_a_needless_one)
{
    assert_string_equal(
        advice_for("[map]\n####################.......#####################\n", "216 +jump\n218 -jump\n"),
        "Hold the jump longer");
    assert_string_equal(advice_for("[map]\n..............VVVVVVVVVVVVVVVVVVVV..............\n" AIR AIR GROUND,
                                   "240 +jump\n300 -jump\n"),
                        "Don't jump there");
}

TEST(it_says_nothing_where_nothing_would_do)
{
    assert_string_equal(advice_for("[map]\n##########..............................########\n", "100 +jump\n"), "");
    assert_null(rescue_fix(death.rescue));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_saves_a_model_of_a_player),
        cmocka_unit_test(it_saves_one_who_presses_at_random),
        cmocka_unit_test(it_names_what_was_forgotten),
        cmocka_unit_test(it_gives_the_least_move_that_saves),
        cmocka_unit_test(it_tells_a_short_jump_and_a_needless_one),
        cmocka_unit_test(it_says_nothing_where_nothing_would_do),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rescue_free(death.rescue);
    return failed;
}
