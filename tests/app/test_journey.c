/* The Journey as a whole: its order, what is open, what it teaches when, its map and its ending. */
#include "scurry/journey.h"
#include "scurry/mission.h"
#include "visit.h"

extern const Page levels_page;

static void finish(Store *store, int number, bool ordered)
{
    store_finish_run(store, &(RunRecord){{COURSE_LEVEL, (uint64_t)number}, 100, .stars = 1, .ordered = ordered}, NULL,
                     &diag);
}

/* Their numbers, in the order of the map. */
static void assert_open(const Content *content, const Store *store, const char *expected)
{
    Caption open = {0};
    for (int i = 0; i < content->level_count; i++)
        if (journey_is_open(content, store, i))
            open = caption("%s%s%d", open.text, i ? " " : "", content->levels[i].number);
    assert_string_equal(open.text, expected);
}

TEST(four_regions_of_six_each_end_with_a_boss)
{
    Content *content = shipped_content();
    assert_int_equal(content->level_count, 24);
    assert_int_equal(journey_finale(content), 23);
    for (int i = 0; i < content->level_count; i++) {
        const Level *level = &content->levels[i];
        assert_string_equal(level->biome, land_names[i / 6]);
        assert_string_equal(journey_label(content, i).text, caption("%d-%d", i / 6 + 1, i % 6 + 1).text);
        assert_int_equal(content->chunks[level->chunks[level->chunk_count - 1]].boss[0] != 0, i % 6 == 5);
    }
    content_free(content);
}

TEST(a_newcomer_opens_one_level_at_a_time)
{
    Content *content = shipped_content();
    Store *store = store_open(NULL, &diag);
    for (int done = 0; done < content->level_count; done++) {
        assert_int_equal(journey_frontier(content, store), done);
        for (int i = 0; i < content->level_count; i++)
            assert_int_equal(journey_is_open(content, store, i), i <= done);
        SimState end = {.spec = {.mode = MODE_JOURNEY, .level = content->levels[done].number}, .finished = true};
        RunRecord record = run_record(content, &end, false);
        store_finish_run(store, &record, NULL, &diag);
    }
    store_free(store);
    content_free(content);
}

APP_TEST(what_was_open_in_release_1_stays_open)
{
    driver_write(driver, "data/profile.ini",
                 "[profile]\nformat = 1\n[best]\nlevel = 7\n[stars]\nlevel-1 = 3\nlevel-2 = 1\nlevel-3 = 2\n"
                 "level-4 = 1\nlevel-5 = 1\nlevel-6-assist = 1\nlevel-7 = 2\n[end]\n");
    Content *content = shipped_content();
    Store *store = store_open(driver->data, &diag);
    assert_open(content, store, "1 2 3 13 4 5 6 16 7 8");
    assert_int_equal(content->levels[journey_frontier(content, store)].number, 13);
    finish(store, 13, true);
    store_free(store);
    store = store_open(driver->data, &diag);
    assert_open(content, store, "1 2 3 13 14 4 5 6 16 7 8");
    store_free(store);
    content_free(content);
}

static bool is_harmless(const Content *content, int chunk, double speed_px_s)
{
    Sim *sim = sim_new(content);
    SimState state = sim_start(content, (RunSpec){.mode = MODE_PRACTICE, .chunk = chunk, .speed_px_s = speed_px_s});
    while (!sim_over(&state) && state.tick < 30 * TICKS_PER_SECOND)
        sim_step(sim, &state, (Command){0}, NULL);
    sim_free(sim);
    return state.finished && sim_alive(&state);
}

/* A move is taught by a level that prompts for it, and a mechanic by a chunk in which pressing nothing is safe. */
TEST(everything_is_taught_before_it_is_needed)
{
    Content *content = shipped_content();
    unsigned moves = 0, met = 0, mechanics = 0;
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++)
        mechanics |= item_types[kind].goal && !item_types[kind].collected ? BIT(kind) : 0;
    for (const Level *level = content->levels; level < content->levels + content->level_count; level++) {
        moves |= level->teaches;
        for (int i = 0; i < level->chunk_count; i++) {
            const Chunk *chunk = &content->chunks[level->chunks[i]];
            unsigned needs = chunk->needs | (chunk->kinds_held & BIT(ITEM_ROCK) ? BIT(BUTTON_JUMP) : 0) |
                             (chunk->kinds_held & BIT(ITEM_HANGING_ROCK) ? BIT(BUTTON_CROUCH) : 0);
            if (needs & ~moves)
                fail_msg("level %d: '%s' needs a move that no level has taught", level->number, chunk->name);
            if ((chunk->kinds_held & mechanics & ~met) && !is_harmless(content, level->chunks[i], level->speed_px_s))
                fail_msg("level %d: '%s' brings a new mechanic, and is not safe", level->number, chunk->name);
            met |= chunk->kinds_held;
        }
    }
    assert_int_equal(moves, BIT(BUTTON_COUNT) - 1);
    assert_int_equal(met & mechanics, mechanics);
    content_free(content);
}

static void write_level(const char *name, const char *keys)
{
    driver_write(driver, caption("res/levels/%s.level", name).text,
                 caption("[level]\nname = %s\nspeed = 340\nchunks = flat\n%s", name, keys).text);
}

/* Levels 2 and 1 in the meadow, 3 in the snow, and then the rest by number. */
static void open_ordered(void)
{
    write_level("01-hills", "order = 20\nbiome = meadow");
    write_level("02-hills", "order = 10\nbiome = meadow");
    write_level("03-hills", "order = 30\nbiome = snow");
    app = driver_open(driver, FLAT_CHUNK, NULL);
}

static int focused_level(void)
{
    Menu menu = menu_on_top(app);
    return app->resources.content->levels[menu.entries[menu.focus].value].number;
}

TEST(an_authors_level_with_a_taken_number_stops_nothing)
{
    write_level("3-own", "");
    open_ordered();
    assert_string_equal(content_level(app->resources.content, 3)->name, "03-hills");
    assert_notice(app, "03-hills.level is level 3 already, so this is left out; rename it 100-own.level");
}

TEST(the_arrows_walk_the_whole_map_in_its_order)
{
    open_ordered();
    app_open_page(app, &levels_page, NULL);
    static const int numbers[] = {2, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 99};
    for (int i = 0; i < 2 * COUNT_OF(numbers) - 1; i++) {
        bool out = i < COUNT_OF(numbers) - 1;
        assert_int_equal(focused_level(), numbers[out ? i : 2 * COUNT_OF(numbers) - 2 - i]);
        press(app, out ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT);
    }
    press(app, SDL_SCANCODE_UP);
    assert_page(app, "title");
}

TEST(the_way_on_leads_over_the_map_to_the_ending)
{
    open_ordered();
    flow_play(app, (RunSpec){1, .mode = MODE_JOURNEY, .level = 2});
    for (int next = 1; next <= 3; next += 2) {
        run_out();
        press(app, SDL_SCANCODE_UP);
        assert_page(app, "levels");
        play_for(app, 2);
        assert_page(app, "run");
        assert_int_equal(app->run.state.spec.level, next);
    }
    run_out();
    press(app, SDL_SCANCODE_UP);
    play_for(app, 1);
    assert_shown(app, "The mountain is quiet");
    press(app, SDL_SCANCODE_UP);
    play_for(app, 2);
    assert_shown(app, "9/9");
    press(app, SDL_SCANCODE_UP);
    assert_page(app, "title");
    app_open_page(app, &levels_page, NULL);
    assert_int_equal(focused_level(), 4);
    press(app, SDL_SCANCODE_LEFT);
    press(app, SDL_SCANCODE_RIGHT);
    press(app, SDL_SCANCODE_UP);
    assert_page(app, "ending");
    play_for(app, 15);
    assert_shown(app, "The End");
}

/* A guard falls only to a dodge, so the player watches the tell. Below 0 if nobody is winding up. */
static int ticks_to_attack(const Run *run)
{
    const Stretch *here = &run->state.stretches[STRETCH_HERE];
    for (const Enemy *enemy = here->enemies; enemy < here->enemies + here->enemy_count; enemy++) {
        int left = run->content->rules.enemies[enemy->kind].attack.windup_ticks - enemy->actor.action_ticks;
        if (enemy->actor.life && enemy->actor.action == ACTION_STRIKE && left >= 0)
            return left;
    }
    return -1;
}

static bool is_anyone_open(const Run *run)
{
    const Stretch *here = &run->state.stretches[STRETCH_HERE];
    for (const Enemy *enemy = here->enemies; enemy < here->enemies + here->enemy_count; enemy++)
        if (enemy->actor.life && !sim_enemy_guards(run->content, &run->state, enemy))
            return true;
    return false;
}

TEST(the_arrows_alone_win_a_fight_until_the_strike_key_is_found)
{
    flow_play(app, (RunSpec){1, .mode = MODE_JOURNEY, .level = 99});
    const SimState *state = &app->run.state;
    while (!sim_in_clearing(app->run.content, state))
        play_for(app, 0.1);
    for (int step = 0; step < 900 && state->tally.felled < 2 && !sim_over(state); step++) {
        int coming = ticks_to_attack(&app->run);
        bool right = state->hero.actor.facing > 0;
        if (coming >= 0 && coming < 20)
            press(app, right ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT);
        else if (is_anyone_open(&app->run))
            press(app,
                  run_arrow_moves(&app->run).pressed[0] == BIT(BUTTON_STRIKE) ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT);
        play_for(app, 0.05);
    }
    assert_int_equal(state->tally.felled, 2);
    assert_true(input_fights_by_arrows(app->resources.input));
    press(app, SDL_SCANCODE_X);
    assert_false(input_fights_by_arrows(app->resources.input));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_regions_of_six_each_end_with_a_boss),
        cmocka_unit_test(a_newcomer_opens_one_level_at_a_time),
        APP_CASE(what_was_open_in_release_1_stays_open),
        cmocka_unit_test(everything_is_taught_before_it_is_needed),
        VISIT(an_authors_level_with_a_taken_number_stops_nothing),
        VISIT(the_arrows_walk_the_whole_map_in_its_order),
        VISIT(the_way_on_leads_over_the_map_to_the_ending),
        VISIT(the_arrows_alone_win_a_fight_until_the_strike_key_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
