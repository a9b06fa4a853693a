#include "samples.h"

enum { IDLE_TICKS = 2 * TICKS_PER_SECOND, LATE_TICKS = 180 * TICKS_PER_SECOND, GRAPH_ROOM = 1 << 14 };

static int period_of(int tick)
{
    int time_s = tick / TICKS_PER_SECOND;
    return time_s < 30 ? 0 : time_s >= 60 && time_s < 90 ? 1 : tick >= LATE_TICKS ? 2 : -1;
}

static void count_press(RunSample *sample, const Content *content, const SimState *state, Intent intent)
{
    sample->windows.counts[intent.window]++;
    sample->first_tier_windows.counts[intent.window] +=
        stretch_chunk(content, &state->stretches[STRETCH_HERE])->tier == 1;
    sample->late_windows.counts[intent.window] += state->tick >= LATE_TICKS;
    if (period_of(state->tick) >= 0)
        sample->presses[period_of(state->tick)]++;
}

RunSample sample_run(Autopilot *autopilot, Sim *sim, uint64_t seed, int most_ticks)
{
    const Content *content = sim_content(sim);
    RunSample sample = {0};
    SimState state = sim_start(content, (RunSpec){.seed = seed});
    int gap_ticks = 0;
    while (state.tick < most_ticks && !sim_over(&state)) {
        Command command = autopilot_command(autopilot, &state);
        Intent intent = autopilot_intent(autopilot, &sample.forgot);
        Action action = (Action)state.hero.actor.action;
        bool rushing = action == ACTION_SPECIAL || action == ACTION_SPRINT;
        sample.mighty_ticks += rushing || state.hero.shielded || state.hero.actor.safe_ticks;
        sample.running_ticks += !rushing;
        gap_ticks += !rushing;
        if (!rushing && period_of(state.tick) >= 0)
            sample.period_ticks[period_of(state.tick)]++;
        if (command.pressed & ~BIT(BUTTON_SPECIAL) && intent.needed) {
            count_press(&sample, content, &state, intent);
            sample.idle_ticks += gap_ticks > IDLE_TICKS ? gap_ticks : 0;
            gap_ticks = 0;
        }
        sim_step(sim, &state, command, NULL);
    }
    sample.idle_ticks += gap_ticks > IDLE_TICKS ? gap_ticks : 0;
    sample.ticks = state.tick;
    sample.died = !sim_alive(&state);
    sample.score = state.tally.score;
    return sample;
}

/* It walks the solver's graph, where a tick that has been simulated once costs next to nothing. */
static void try_once(Planner *planner, Rng *rng, ChunkSample *sample)
{
    Graph *graph = &planner->search.graph;
    double x = 0;
    int node = graph_root(graph);
    while (node >= 0) {
        Situation situation;
        Intent intent;
        graph_situation(graph, node, &situation);
        planner_plan(planner, sample->chunk, sample->speed_px_s, &situation, PLAN_STEPS, &intent);
        graph->step_limit = INT64_MAX;
        Timing timing = timing_of(&graph->content->rules.tuning, (Style){.player = PLAYER_REGULAR}, intent, rng);
        for (int tick = 0; tick < timing.plan && node >= 0; tick++, sample->ticks++) {
            x = node_x(graph_node(graph, node));
            sample->presses += tick == timing.move;
            sample->windows.counts[intent.window] += tick == timing.move;
            node = graph_next(graph, node, tick == timing.move ? (Move)intent.move : MOVE_WAIT);
        }
    }
    /* To the graph, a hero who reaches the end in the air is lost too. */
    sample->deaths += node == NODE_LOST && x + sample->speed_px_s * TICK_S < chunk_width_px(graph->chunk) - 1;
}

void sample_chunk(const Content *content, PlanCache *cache, ChunkSample *sample)
{
    Planner planner = {search_new(content, GRAPH_ROOM), cache, .human = true, .began = -1};
    graph_focus(&planner.search.graph, sample->chunk, sample->speed_px_s);
    Rng rng = rng_start((uint64_t)sample->chunk, (uint64_t)sample->speed_px_s);
    for (int i = 0; i < sample->tries; i++)
        try_once(&planner, &rng, sample);
    search_free(&planner.search);
}
