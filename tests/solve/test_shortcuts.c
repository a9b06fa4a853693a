/* Every shortcut of the solver, held against a search that has none, on seeded chunks. */
#include <math.h>
#include <string.h>

#include "solve/grip.h"
#include "solve/plunge.h"
#include "solve/probe.h"
#include "solve/prove.h"
#include "solve/takeoff.h"
#include "trial.h"

enum { ROWS = 12, MOST_COLUMNS = 96, ROOM = 1 << 13, PLAIN_STEPS = 20000, PROOF_STEPS = 30000 };

#ifndef TRIES
#define TRIES 40
#endif
#ifndef SEEDS
#define SEEDS 40
#endif

/* Rows from the top, each ended by a comma. The last is the ground's. */
static const char *const pieces[] = {
    "R,#,",
    "....,",
    "V,,#,",
    "......======,,=======,,############,",
    "^,###,",
    "../##\\,./####\\,/######\\,########,",
    "./#\\,/###\\,#####............,",
    "....|,....|,....|,....|,....|,....|,....|,,,.........,",
    "::::::,::::::,::::::,::::::,::::::,######,",
    "..LLLLL..,",
    "......O,#######,",
    "..~~~~..,",
    "...w..,######,",
    "...f..,,######,",
    "m,#,",
    "#,#,#,#,",
    "#,#,#,#,#,#,",
    "........,",
    "..........,",
    "................,",
    "RRRRRRR,#######,",
    "R..R,R..R,R..R,####,",
    "R.R.RR,######,",
    "VVV,...R,####,",
    "#######,#######,#######,#######,,...R,#######,",
    "########,########,########,########,,,##....##,",
};

/* Gives the column after it. */
static int lay(char map[ROWS][MOST_COLUMNS], const char *piece, int column, int raised)
{
    int row = ROWS - raised, end = column;
    for (const char *at = piece; *at; at++)
        row -= *at == ',';
    for (const char *at = piece; *at; row++) {
        int length = (int)strcspn(at, ",");
        memcpy(&map[row][column], at, (size_t)length);
        end = column + length > end ? column + length : end;
        at += length + 1;
    }
    return end;
}

/* Pieces thrown close together, and a few stray glyphs. */
static Trial *random_trial(Rng *rng)
{
    static const char *const strays[] = {"###,", "R,", "====,", "V,", "~~,"};
    static const char *const needs[] = {"needs = dash", "needs = dodge", "needs = strike", "", "", "", "", "", "", ""};
    char map[ROWS][MOST_COLUMNS];
    memset(map, '.', sizeof map);
    memset(map[ROWS - 1], '#', MOST_COLUMNS);
    int column = 4 + rng_below(rng, 24);
    for (int left = 1 + rng_below(rng, 3); left && column < MOST_COLUMNS - 36; left--) {
        int raised = rng_below(rng, 6) ? 0 : 1 + rng_below(rng, 4);
        int kind = rng_below(rng, raised ? COUNT_OF(strays) : COUNT_OF(pieces));
        column = lay(map, (raised ? strays : pieces)[kind], column, raised);
        column += rng_below(rng, 14);
    }
    Buffer text = {0};
    buffer_format(&text, "[chunk]\ntier = 2\n%s\n[map]\n", needs[rng_below(rng, COUNT_OF(needs))]);
    for (int row = 0; row < ROWS; row++)
        buffer_format(&text, "%.*s\n", column + 4, map[row]);
    Trial *t = trial_start(text.data, 340 + 80 * rng_below(rng, 6), NULL);
    buffer_free(&text);
    return t;
}

static Search plain_search(const Trial *t)
{
    Search search = search_new(t->content, ROOM);
    graph_focus(&search.graph, 0, t->state.spec.speed_px_s);
    search.graph.literal = true;
    return search;
}

static Decision briefly(Search *search, int window)
{
    search->graph.step_limit = search->graph.steps + PLAIN_STEPS;
    return search_wins(search, graph_root(&search->graph), window);
}

TEST(what_a_proof_finds_is_what_a_plain_search_does)
{
    int agreed[VERDICT_UNDECIDED + 1] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        Rng rng = rng_start((uint64_t)seed, 0);
        Trial *t = random_trial(&rng);
        Solver *solver = solver_new(t->content);
        prove_begin(solver, 0, t->state.spec.speed_px_s, AIM_VERDICT);
        prove_work(solver, PROOF_STEPS);
        const Progress *progress = &solver->progress;
        const Proof *proof = &progress->proof;

        Search search = plain_search(t);
        int fair = solve_fair_window(t->content, t->content->chunks);
        int losing = proof->verdict == VERDICT_NO_ROUTE ? 1 : progress->losing;
        Decision decision = briefly(&search, fair);
        if ((proof->window_ticks && briefly(&search, proof->window_ticks) == LOSES) ||
            (losing <= fair && (decision == WINS || briefly(&search, losing) == WINS)))
            fail_msg("seed %d is not %s with a window of %d", seed, verdict_names[proof->verdict], proof->window_ticks);
        agreed[proof->verdict] += decision != OUT_OF_BUDGET;
        search_free(&search);
        solver_free(solver);
    }
    assert_true(agreed[VERDICT_FAIR] > 10 && agreed[VERDICT_TIGHT] > 1 && agreed[VERDICT_NO_ROUTE] > 5);
}

/* OUT_OF_BUDGET also where no cut can be made. */
static Decision cut_at(const Trial *t, double x, int window, int steps)
{
    Search search = search_new(t->content, ROOM);
    Graph *graph = &search.graph;
    graph_focus(graph, 0, t->state.spec.speed_px_s);
    search_restart(&search, true);
    search.in_cut = true;
    Scan *scan = scan_new(t->content, graph->chunk, graph->speed_px_s, x);
    Barrier landed;
    while (!scan_advance(scan, &graph->steps, &landed))
        continue;
    Cut cut;
    Decision decision = OUT_OF_BUDGET;
    if (landed.found && cut_is_possible(graph) && cut_start(&cut, graph, scan_landings(scan), INFINITY)) {
        graph->step_limit = graph->steps + steps;
        cut.widest = window - 1;
        decision = cut_work(&cut, &search, window);
    }
    free(scan);
    search_free(&search);
    return decision;
}

/* The widest window that the brinks allow, or 0 if an enemy is in the way. */
static int widest_allowed(const Trial *t, double speed_px_s)
{
    Graph graph = graph_new(t->content, ROOM);
    graph_focus(&graph, 0, speed_px_s);
    Brinks brinks;
    Squeeze squeeze;
    Barrier barrier = {0};
    bool known = brinks_start(&brinks, &graph);
    while (known && !brinks_advance(&brinks, &graph.steps))
        continue;
    squeeze_start(&squeeze, &graph);
    while (known && !squeeze_advance(&squeeze, &graph, &brinks, &barrier))
        continue;
    graph_free(&graph);
    return !known ? ANY_WINDOW : barrier.found ? 0 : brinks.through;
}

/* The widest window that wins is the first that a wrong bound would rule out. */
TEST(no_cut_or_barrier_rules_out_a_window_that_wins)
{
    int cuts = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Rng rng = rng_start((uint64_t)seed, 2);
        Trial *t = random_trial(&rng);
        Search search = search_new(t->content, ROOM);
        graph_focus(&search.graph, 0, t->state.spec.speed_px_s);
        int widest = 0;
        for (int more = 32; more && (widest || more > 2); more /= 2)
            widest += briefly(&search, widest + more) == WINS ? more : 0;
        search_free(&search);
        if (!widest)
            continue;
        double x = rng_below(&rng, (int)chunk_width_px(t->content->chunks) / 2);
        Decision decision = cut_at(t, x, widest, PLAIN_STEPS);
        if (decision == LOSES || barrier_find(t->content, t->content->chunks, t->state.spec.speed_px_s).found ||
            widest_allowed(t, t->state.spec.speed_px_s) < widest)
            fail_msg("seed %d wins with a window of %d", seed, widest);
        cuts += decision == WINS;
    }
    assert_true(cuts > 10);
}

TEST(the_narrowest_pit_that_is_a_barrier_has_no_route)
{
    for (int speed = 340; speed <= 740; speed += 80) {
        Trial *t = NULL;
        for (int width = speed / 50; !t || !barrier_find(t->content, t->content->chunks, speed).found; width++) {
            assert_true(width < speed / 30);
            char *map = mem_format("[map]\n######%*s", width + 6, "######");
            t = trial_start(map, speed, NULL);
            free(map);
        }
        Search search = plain_search(t);
        assert_int_not_equal(briefly(&search, 1), WINS);
        search_free(&search);
    }
}

TEST(a_cut_finds_the_very_window_that_a_pit_allows)
{
    Trial *t = trial_start("[chunk]\ntier = 2\n[map]\n" GROUND_20 "........######", 340, NULL);
    Solver *solver = solver_new(t->content);
    int window = solve_prove(solver, 0, 340, false).window_ticks;
    solver_free(solver);
    assert_int_equal(cut_at(t, 3 * CELL_PX, window, SOLVE_MOST_STEPS), WINS);
    assert_int_equal(cut_at(t, 3 * CELL_PX, window + 1, SOLVE_MOST_STEPS), LOSES);
}

static Move random_move(const Graph *graph, Rng *rng, int rarity)
{
    Move move = rng_below(rng, rarity) ? MOVE_WAIT : (Move)rng_below(rng, MOVE_COUNT);
    return move > MOVE_CROUCH && !(graph->chunk->needs & BIT(move_buttons[move])) ? MOVE_JUMP : move;
}

static uint64_t hash_of(const Graph *graph, int node)
{
    Situation situation;
    graph_situation(graph, node, &situation);
    return situation_hash(&situation);
}

TEST(a_recalled_tick_is_the_simulated_one)
{
    int64_t saved = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Rng rng = rng_start((uint64_t)seed, 1);
        Trial *t = random_trial(&rng);
        Search plain = plain_search(t);
        Graph quick = graph_new(t->content, ROOM);
        graph_focus(&quick, 0, t->state.spec.speed_px_s);
        for (int try = 0; try < 30; try++) {
            int one = graph_root(&quick), other = graph_root(&plain.graph);
            while (one >= 0 && other >= 0 && hash_of(&quick, one) == hash_of(&plain.graph, other)) {
                Move move = random_move(&quick, &rng, 16);
                one = graph_next(&quick, one, move);
                other = graph_next(&plain.graph, other, move);
            }
            if (one >= 0 || one != other)
                fail_msg("seed %d goes astray on try %d", seed, try);
        }
        saved += plain.graph.steps - quick.steps;
        graph_free(&quick);
        search_free(&plain);
    }
    assert_true(saved > 5000);
}

/* Follows random play from a node, which is mostly waiting. Gives where it ends, or first stands or rides. */
static int play_on(Graph *graph, int node, Rng *rng)
{
    for (int rarity = 4 << rng_below(rng, 8);
         node >= 0 && !graph_posture(graph, node)->actor.grounded && !graph_posture(graph, node)->ride;)
        node = graph_next(graph, node, random_move(graph, rng, rarity));
    return node;
}

TEST(nothing_saves_a_hero_whose_plunge_is_certain)
{
    int plunges = 0;
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
        Rng rng = rng_start((uint64_t)seed, 3);
        Trial *t = random_trial(&rng);
        Graph graph = graph_new(t->content, ROOM);
        graph_focus(&graph, 0, t->state.spec.speed_px_s);
        for (int try = 0; try < 40; try++) {
            int node = graph_root(&graph);
            while (node >= 0 && !plunge_is_certain(&graph, node))
                node = graph_next(&graph, node, random_move(&graph, &rng, 30));
            plunges += node >= 0;
            for (int play = 0; node >= 0 && play < 5; play++)
                if (play_on(&graph, node, &rng) != NODE_LOST)
                    fail_msg("seed %d is saved on try %d", seed, try);
        }
        graph_free(&graph);
    }
    assert_true(plunges > 100);
}

enum { RUN_OUT_COLUMNS = 17 };

/* The pieces from column 8, with `gap` columns between them. */
static Trial *tuned_trial_of(const char *header, const char *first, int gap, const char *second, int speed,
                             const char *tuning)
{
    char map[ROWS][MOST_COLUMNS];
    memset(map, '.', sizeof map);
    memset(map[ROWS - 1], '#', MOST_COLUMNS);
    int end = lay(map, second, lay(map, first, 8, 0) + gap, 0) + RUN_OUT_COLUMNS;
    Buffer text = {0};
    buffer_format(&text, "[chunk]\ntier = 2\n%s\n[map]\n", header);
    for (int row = 0; row < ROWS; row++)
        buffer_format(&text, "%.*s\n", end, map[row]);
    Trial *t = trial_start(text.data, speed, tuning);
    buffer_free(&text);
    return t;
}

static Trial *trial_of(const char *header, const char *first, int gap, const char *second, int speed)
{
    return tuned_trial_of(header, first, gap, second, speed, NULL);
}

#define VINE "....|,....|,....|,....|,....|,....|,....|,,,.........,"
#define HILL "../##\\,./####\\,/######\\,########,"
#define WALL "#,#,#,#,#,#,"

static const char *dash_if(int odd)
{
    return odd % 2 ? "needs = dash" : "";
}

static bool ends_at_barrier(Scan *scan)
{
    Barrier barrier;
    for (int64_t steps = 0; !scan_advance(scan, &steps, &barrier);)
        continue;
    return barrier.found;
}

static bool is_a_grip(const Graph *graph, const Catch *catch, Situation caught)
{
    caught.hero.jump_buffer = caught.hero.jump_buffer > 1 ? 2 : 0;
    caught.crouch_hold = 0;
    Situation grip;
    for (int i = 0; grip_take(graph, catch, i, &grip); i++)
        if (grip.hero.rope_px == caught.hero.rope_px && grip.hero.dash_cooldown == caught.hero.dash_cooldown &&
            situation_hash(&grip) == situation_hash(&caught))
            return true;
    return false;
}

TEST(every_catch_of_a_vine_is_a_grip_that_a_cut_tries)
{
    int catches = 0;
    for (int seed = 0; seed < SEEDS / 3; seed++) {
        Rng rng = rng_start((uint64_t)seed, 4);
        Trial *t = trial_of(dash_if(seed), seed % 3 ? HILL : "^,###,", rng_below(&rng, 8), VINE,
                            340 + 80 * rng_below(&rng, 6));
        Search plain = plain_search(t);
        Graph *graph = &plain.graph;
        Scan *scan = scan_new(t->content, graph->chunk, graph->speed_px_s, INFINITY);
        scan_stop_at(scan, grip_last_vine(graph, INFINITY));
        ends_at_barrier(scan);
        for (int try = 0; try < 30; try++) {
            int node = graph_root(graph);
            while (node >= 0 && graph_posture(graph, node)->ride != RIDE_SWING)
                node = graph_next(graph, node, random_move(graph, &rng, 20));
            if (node < 0)
                continue;
            Situation caught;
            graph_situation(graph, node, &caught);
            if (!is_a_grip(graph, scan_catch(scan), caught))
                fail_msg("seed %d has another grip on try %d", seed, try);
            catches++;
        }
        free(scan);
        search_free(&plain);
    }
    assert_true(catches > 30);
}

/* Past a vine or a hill, the hero can clear a wall from the air but not from the ground. */
TEST(nobody_leaves_a_dead_end)
{
    int ends = 0, spared = 0;
    for (int seed = 0; seed < SEEDS / 3; seed++) {
        Rng rng = rng_start((uint64_t)seed, 5);
        Trial *t = trial_of(dash_if(seed / 2), seed % 2 ? HILL : VINE, 5 + rng_below(&rng, 8), WALL,
                            500 + 80 * rng_below(&rng, 4));
        Search plain = plain_search(t);
        Graph graph = graph_new(t->content, ROOM);
        graph_focus(&graph, 0, t->state.spec.speed_px_s);
        double x = 0, y = 0, wall_x = chunk_width_px(graph.chunk) - (RUN_OUT_COLUMNS + 1) * CELL_PX;
        assert_true(plunge_last_ground(graph.chunk, wall_x, &x, &y));
        Scan *scan = scan_new(t->content, graph.chunk, graph.speed_px_s, INFINITY);
        scan_start_at(scan, x, y);
        assert_true(ends_at_barrier(scan));
        graph.dead_end = *scan_landings(scan);
        for (int try = 0; try < 30; try++) {
            int node = graph_root(&graph);
            while (node >= 0 && !plunge_is_certain(&graph, node))
                node = graph_next(&graph, node, random_move(&graph, &rng, 30));
            spared += node == NODE_WON;
            if (node < 0)
                continue;
            Situation situation;
            graph_situation(&graph, node, &situation);
            ends += situation.hero.actor.x > x;
            for (int play = 0; play < 3; play++)
                for (int at = graph_find(&plain.graph, &situation); at >= 0;)
                    at = graph_next(&plain.graph, at, play ? random_move(&graph, &rng, 16) : MOVE_WAIT);
            if (plain.graph.furthest.x > wall_x)
                fail_msg("seed %d gets over the wall on try %d", seed, try);
        }
        free(scan);
        graph_free(&graph);
        search_free(&plain);
    }
    assert_true(ends > 50 && spared > 3);
}

/* The nearer wall can just be cleared from the vine, and the further cannot. */
TEST(a_cut_on_a_vine_rules_out_no_window_that_wins)
{
    for (int far = 0; far < 2; far++) {
        Trial *t = trial_of("", VINE, far ? 25 : 21, WALL, 740);
        Search plain = plain_search(t);
        Solver *solver = solver_new(t->content);
        prove_begin(solver, 0, 740, AIM_VERDICT);
        while (solver->progress.stage < STAGE_PROBE)
            prove_work(solver, 100);
        Search *search = &solver->search;
        int window = far ? 1 : 6;
        assert_true(search->graph.dead_end.count > 0 && (far || briefly(search, window) == WINS));
        search->graph.step_limit = search->graph.steps + 2 * (int64_t)PROOF_STEPS;
        search_restart(search, true);
        search->in_cut = true;
        Scan *scan = scan_new(t->content, search->graph.chunk, 740, INFINITY);
        scan_stop_at(scan, grip_last_vine(&search->graph, INFINITY));
        Cut cut;
        assert_true(ends_at_barrier(scan) && cut_start_on_vine(&cut, &search->graph, scan_catch(scan), INFINITY));
        cut.widest = window - 1;
        assert_int_equal(cut_work(&cut, search, window), far ? LOSES : WINS);
        assert_int_not_equal(briefly(&plain, far ? 6 : window), far ? WINS : LOSES);
        free(scan);
        search_free(&plain);
        solver_free(solver);
    }
}

static Trial *crumbling_tunnel(int columns, int speed)
{
    Buffer piece = {0};
    for (int row = 0; row < 6; row++)
        buffer_format(&piece, "%.*s,", columns, GROUND_20 GROUND_20);
    buffer_format(&piece, ",%.*s,", columns, "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~");
    Trial *t = trial_of("needs = dash", piece.data, 0, "#,", speed);
    buffer_free(&piece);
    return t;
}

TEST(a_hero_falls_short_of_the_end_of_the_shortest_tunnel_that_is_a_barrier)
{
    for (int speed = 340; speed <= 740; speed += 200) {
        Trial *t = NULL;
        for (int columns = 2; !t || !barrier_find(t->content, t->content->chunks, speed).found; columns++) {
            assert_true(columns <= 20);
            t = crumbling_tunnel(columns, speed);
        }
        Search search = plain_search(t);
        assert_int_not_equal(briefly(&search, 6), WINS);
        assert_true(search.graph.furthest.x > 10 * CELL_PX && !search.graph.furthest.at_end);
        search_free(&search);
    }
}

TEST(every_window_holds_a_probe)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Rng rng = rng_start((uint64_t)seed, 6);
        Trial *t = trial_of("needs = dash", HILL, 2, VINE, 340 + 80 * rng_below(&rng, 6));
        Search search = plain_search(t);
        int nodes[300], count = 0, window = 1 + rng_below(&rng, 18);
        for (int node = graph_root(&search.graph); node >= 0 && count < COUNT_OF(nodes);
             node = graph_next(&search.graph, node, random_move(&search.graph, &rng, 16)))
            nodes[count++] = node;
        for (int later = 0; later <= count; later++) {
            int probe = probe_before(&search.graph, nodes, later, window);
            assert_true(later < window ? probe == -1 : probe >= later - window && probe < later);
        }
        search_free(&search);
    }
}

#define DOTS_10 ".........."
#define RAMP "../,./#,/##,###,"

/* Each ends at the brink of whatever comes next. */
static const char *const brinks[] = {
    "#,",
    "../##\\,./####\\,/######\\,########,",
    "./#\\,/###\\,#######,",
    "...///#\\\\\\,///#######\\\\\\,#############,",
    RAMP,
    "..LLL,",
    "./\\,/##\\,####..LLLLL,",
    "^,##,",
    "..m,###,",
    "====,,##..,",
    "..~~~~,",
    ":::,:::,:::,:::,###,",
    "..::,..::,./::,/###,####,",
    "..|,..|,..|,..|,..|,..|,..|,,,...,",
};

static const char *const tunings[] = {
    NULL,
    NULL,
    "[jump]\nheight = 150\ntime_to_apex = 0.5\ncoyote_time = 0.2\n[slide]\ndecay = 200\nthrow = 1\n",
    "[hero]\nmax_fall = 500\nstep_up = 12\nwidth = 40\n[lift]\nround_time = 1\nthrow = 3\n[crouch]\nfast_fall = 300\n",
};

static Trial *brink_trial(int seed, Rng *rng)
{
    return tuned_trial_of(dash_if(rng_below(rng, 4) > 0), brinks[seed % COUNT_OF(brinks)], 0,
                          DOTS_10 DOTS_10 DOTS_10 DOTS_10 DOTS_10 ",", 300 + rng_below(rng, 460),
                          tunings[rng_below(rng, COUNT_OF(tunings))]);
}

/* How far the front gets at the height of the ground, with a dash after so many ticks. */
static double flown_to(Graph *graph, int node, int dash_tick)
{
    const struct HeroTuning *hero = &graph->content->rules.tuning.hero;
    for (int tick = 0; node >= 0 && node_y(graph_node(graph, node)) >= -hero->step_up_px; tick++) {
        if (graph_posture(graph, node)->actor.grounded || graph_posture(graph, node)->ride)
            return -INFINITY;
        node = graph_next(graph, node, tick == dash_tick ? MOVE_DASH : MOVE_WAIT);
    }
    return node < 0 ? -INFINITY : node_x(graph_node(graph, node)) + hero->width_px / 2;
}

TEST(a_descent_is_as_long_as_the_best_dash_makes_it_and_hardly_longer)
{
    int close = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Rng rng = rng_start((uint64_t)seed, 7);
        Trial *t = brink_trial(seed, &rng);
        Graph graph = graph_new(t->content, ROOM);
        graph_focus(&graph, 0, t->state.spec.speed_px_s);
        Haste haste;
        assert_true(haste_of(&graph, &haste));
        double brink_x = chunk_width_px(graph.chunk) - (RUN_OUT_COLUMNS + 49) * CELL_PX;
        for (int try = 0; try < 4; try++) {
            int node = graph_root(&graph);
            while (node >= 0 &&
                   (node_x(graph_node(&graph, node)) < brink_x || graph_posture(&graph, node)->coyote_ticks))
                node = graph_next(&graph, node, random_move(&graph, &rng, 12));
            if (node < 0)
                continue;
            Hero hero = graph_hero(&graph, node);
            Descent descent = descent_of(&haste, airborne_of(&hero));
            double bound = descent_reach(&descent, -haste.tuning->hero.step_up_px), best = -INFINITY;
            for (int tick = -1; tick < (haste.dash_ticks ? 130 : 0); tick++)
                best = fmax(best, flown_to(&graph, node, tick));
            if (hero.actor.y >= 0 && best > bound)
                fail_msg("seed %d gets %g px further on try %d", seed, best - bound, try);
            close += best > bound - 1;
        }
        graph_free(&graph);
    }
    assert_true(close > SEEDS);
}

/* The furthest that any takeoff gets, at a few heights. */
typedef struct Reaches {
    const Haste *haste;
    double x[4];
} Reaches;

static void note_reaches(void *data, Airborne from, int window)
{
    (void)window;
    Reaches *reaches = data;
    Descent descent = descent_of(reaches->haste, from);
    for (int i = 0; i < COUNT_OF(reaches->x); i++)
        reaches->x[i] = fmax(reaches->x[i], descent_reach(&descent, 3 * CELL_PX * i - CELL_PX / 2));
}

/* Of those from all that the hero may be on. */
static Reaches takeoffs_at(const Graph *graph, const Haste *haste, const Hero *hero)
{
    Reaches reaches = {haste};
    double half = haste->tuning->hero.width_px / 2;
    for (int i = 0; i < graph->chunk->item_count; i++) {
        const Item *item = &graph->chunk->items[i];
        bool beside = item->box.left <= hero->actor.x + half && item->box.right >= hero->actor.x - half;
        if (hero->ride == RIDE_SWING ? i == hero->vine : beside && item->type->ride != RIDE_SWING)
            assert_true(takeoff_all(graph, haste, item, note_reaches, &reaches));
    }
    return reaches;
}

/* The nodes of one play, up to where the hero last left something. */
typedef struct Play {
    int nodes[600], count;
    double reach, bound; /* from there */
} Play;

/* Plays on at random from the last node, and checks each takeoff. Gives the play up to the one that gets furthest. */
static Play play_takeoffs(Graph *graph, const Haste *haste, Play play, Rng *rng, int seed)
{
    Play best = {0};
    Hero last = {0}, before = graph_hero(graph, play.nodes[--play.count]);
    bool fresh = false;
    for (int node = play.nodes[play.count]; node >= 0 && play.count < COUNT_OF(play.nodes);
         node = graph_next(graph, node, random_move(graph, rng, 10))) {
        play.nodes[play.count++] = node;
        Hero hero = graph_hero(graph, node);
        bool bounced = before.actor.vy <= 0 && hero.actor.vy > 0 && !before.coyote_ticks && !before.ride;
        bool carried = hero.ride && (hero.ride != RIDE_GLIDE || hero.actor.vy <= haste->tuning->updraft.speed_px_s);
        before = hero;
        if (hero.actor.grounded || carried || bounced) {
            last = hero;
            fresh = true;
        }
        if (!fresh || hero.coyote_ticks || hero.ride)
            continue;
        fresh = false;
        Reaches bound = takeoffs_at(graph, haste, &last), real = {haste};
        note_reaches(&real, airborne_of(&hero), 1);
        for (int i = 0; i < COUNT_OF(real.x); i++)
            if (real.x[i] > bound.x[i])
                fail_msg("seed %d gets %g px further from %g at height %d", seed, real.x[i] - bound.x[i], last.actor.x,
                         i);
        play.reach = real.x[0];
        play.bound = bound.x[0];
        best = play.reach > best.reach ? play : best;
    }
    return best;
}

/* Each try varies the end of the best play so far, so as to press the bound hard. */
TEST(nobody_leaves_a_brink_better_than_its_takeoffs)
{
    int close = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Rng rng = rng_start((uint64_t)seed, 8);
        Trial *t = brink_trial(seed, &rng);
        Graph graph = graph_new(t->content, ROOM);
        graph_focus(&graph, 0, t->state.spec.speed_px_s);
        Haste haste;
        assert_true(haste_of(&graph, &haste));
        Play best = {{graph_root(&graph)}, 1};
        for (int try = 0; try < TRIES; try++) {
            Play play = best;
            play.count -= rng_below(&rng, 1 + rng_below(&rng, best.count));
            play = play_takeoffs(&graph, &haste, play, &rng, seed);
            best = play.reach > best.reach ? play : best;
        }
        close += best.reach > best.bound - CELL_PX / 2.0;
        graph_free(&graph);
    }
    assert_true(close > SEEDS / 4);
}

/* Of two speeds, one allows the window and the other does not. Gives one that only just does not. */
static double speed_that_fails(const Trial *t, int window, double allowed, double failing)
{
    while (fabs(allowed - failing) > 0.5) {
        double middle = (allowed + failing) / 2;
        *(widest_allowed(t, middle) >= window ? &allowed : &failing) = middle;
    }
    return failing;
}

static Decision plainly_at(const Trial *t, double speed_px_s, int window)
{
    Search search = plain_search(t);
    graph_focus(&search.graph, 0, speed_px_s);
    search_restart(&search, true);
    Decision decision = briefly(&search, window);
    search_free(&search);
    return decision;
}

TEST(a_window_that_the_brinks_only_just_rule_out_does_not_win)
{
    int close = 0;
    for (int seed = 0; seed < SEEDS / 3; seed++) {
        Rng rng = rng_start((uint64_t)seed, 9);
        int window = 4 + rng_below(&rng, 9), kind = seed % 2 ? 0 : rng_below(&rng, COUNT_OF(brinks));
        Trial *t = trial_of(dash_if(seed / 2), brinks[kind], 0, DOTS_10 "....,", 340);
        if (widest_allowed(t, 200) >= window)
            continue;
        double speed = speed_that_fails(t, window, 900, 200);
        if (plainly_at(t, speed, window) == WINS)
            fail_msg("seed %d wins with a window of %d at %g px/s", seed, window, speed);
        close += plainly_at(t, speed * 1.03, window) == WINS;
    }
    assert_true(close > 3);
}

/* A slow hero finds that the beetle has come out at the mouth, or a fast one that it has not yet gone in at the far
 * end. */
TEST(nobody_gets_past_an_enemy_that_is_only_just_in_the_way)
{
    static const struct {
        const char *piece;
        double allowed, failing;
    } tunnels[] = {
        {"########,########,########,########,########,########,,.w,########,", 200, 1400},
        {"########,########,########,########,########,########,########,w,########,", 200, 1400},
        {"VVVVVVVV,,.w,########,", 200, 1400},
        {"####,####,####,####,####,####,.......w,########,", 1400, 300},
    };
    int close = 0;
    for (int seed = 0; seed < SEEDS / 5; seed++) {
        int kind = seed % COUNT_OF(tunnels);
        Trial *t = trial_of(dash_if(seed / 4), "#,", 6 + seed / 8 % 6, tunnels[kind].piece, 340);
        assert_true(widest_allowed(t, tunnels[kind].allowed) && !widest_allowed(t, tunnels[kind].failing));
        double speed = speed_that_fails(t, 1, tunnels[kind].allowed, tunnels[kind].failing);
        if (plainly_at(t, speed, 2) == WINS)
            fail_msg("seed %d gets past at %g px/s", seed, speed);
        close += plainly_at(t, speed + (tunnels[kind].allowed - speed) / 2, 2) == WINS;
    }
    assert_true(close > 2);
}

/* The pit can only just be crossed, and often not from the ground next to it. */
TEST(no_route_passes_through_what_is_hopeless)
{
    int routes = 0, hopeless = 0;
    for (int seed = 0; seed < SEEDS / 3; seed++) {
        Rng rng = rng_start((uint64_t)seed, 10);
        const char *ground = seed % 2 ? RAMP : brinks[rng_below(&rng, COUNT_OF(brinks))];
        Trial *t = trial_of(dash_if(seed / 2), ground, 1 + rng_below(&rng, 6), DOTS_10 "........,", 340);
        Search search = search_new(t->content, ROOM);
        Graph *graph = &search.graph;
        graph_focus(graph, 0, (1.02 + rng_below(&rng, 10) / 100.0) * speed_that_fails(t, 1, 1200, 200));
        Brinks found;
        assert_true(brinks_start(&found, graph));
        while (!brinks_advance(&found, &graph->steps))
            continue;
        bool wins = briefly(&search, 2) == WINS;
        graph->hope_x = found.hope_x;
        for (int node = 0; node < graph->nodes.count; node++) {
            bool lost = plunge_is_certain(graph, node);
            if (lost && graph_node(graph, node)->wins_to)
                fail_msg("seed %d wins from %g", seed, node_x(graph_node(graph, node)));
            hopeless += lost && graph_posture(graph, node)->actor.grounded;
        }
        routes += wins;
        search_free(&search);
    }
    assert_true(routes > 3 && hopeless > 1000);
}

TEST(dashes_put_off_no_verdict_on_a_pit_or_a_blocked_tunnel)
{
    static const struct {
        const char *ground, *fault;
        int speed;
        Verdict verdict;
    } faults[] = {
        {HILL, DOTS_10 "........,", 340, VERDICT_NO_ROUTE},
        {"....LLL,", DOTS_10 "......,", 340, VERDICT_NO_ROUTE},
        {"#,", DOTS_10 "...,", 340, VERDICT_TIGHT},
        {GROUND_20 ",", "######,######,######,######,######,######,,....w,######,", 660, VERDICT_NO_ROUTE},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Trial *t = trial_of("needs = dash", faults[i].ground, 0, faults[i].fault, faults[i].speed);
        Solver *solver = solver_new(t->content);
        prove_begin(solver, 0, faults[i].speed, AIM_VERDICT);
        prove_work(solver, PROOF_STEPS);
        assert_int_equal(solver->progress.proof.verdict, faults[i].verdict);
        solver_free(solver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_proof_finds_is_what_a_plain_search_does),
        cmocka_unit_test(no_cut_or_barrier_rules_out_a_window_that_wins),
        cmocka_unit_test(the_narrowest_pit_that_is_a_barrier_has_no_route),
        cmocka_unit_test(a_cut_finds_the_very_window_that_a_pit_allows),
        cmocka_unit_test(a_recalled_tick_is_the_simulated_one),
        cmocka_unit_test(nothing_saves_a_hero_whose_plunge_is_certain),
        cmocka_unit_test(every_catch_of_a_vine_is_a_grip_that_a_cut_tries),
        cmocka_unit_test(nobody_leaves_a_dead_end),
        cmocka_unit_test(a_cut_on_a_vine_rules_out_no_window_that_wins),
        cmocka_unit_test(a_hero_falls_short_of_the_end_of_the_shortest_tunnel_that_is_a_barrier),
        cmocka_unit_test(every_window_holds_a_probe),
        cmocka_unit_test(a_descent_is_as_long_as_the_best_dash_makes_it_and_hardly_longer),
        cmocka_unit_test(nobody_leaves_a_brink_better_than_its_takeoffs),
        cmocka_unit_test(a_window_that_the_brinks_only_just_rule_out_does_not_win),
        cmocka_unit_test(nobody_gets_past_an_enemy_that_is_only_just_in_the_way),
        cmocka_unit_test(no_route_passes_through_what_is_hopeless),
        cmocka_unit_test(dashes_put_off_no_verdict_on_a_pit_or_a_blocked_tunnel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
