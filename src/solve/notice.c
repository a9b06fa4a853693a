#include "notice.h"

#include "scurry/hazard.h"
#include "scurry/movers.h"

enum { HISTORY = NOTICE_TICKS + 1, WATCHED = CHUNK_MAX_MOVERS + CHUNK_MAX_ENEMIES };

typedef struct Watch {
    const Content *content;
    double hero_x[HISTORY];
    int seen_ticks[WATCHED]; /* how long each thing that moves has been in view and ahead; -1 once it is met */
    Notice least;
} Watch;

static void note(Watch *watch, const SimState *state, int ticks)
{
    if (ticks < watch->least.ticks)
        watch->least = (Notice){ticks, state->hero.actor.x, state->hero.actor.y};
}

static void watch_box(Watch *watch, const SimState *state, int index, Box box)
{
    const Actor *hero = &state->hero.actor;
    int *ticks = &watch->seen_ticks[index];
    double gap = box.left - hero->x;
    if (state->tick == 1) /* it was in view before the chunk began */
        *ticks = (int)fmax((SIGHT_AHEAD_PX - gap) / state->spec.speed_px_s * TICKS_PER_SECOND, 0);
    if (*ticks >= 0)
        *ticks = gap <= SIGHT_AHEAD_PX && box.bottom <= hero->y + SIGHT_ABOVE_PX ? *ticks + 1 : 0;
    if (*ticks < 0 || gap > 0)
        return;
    if (fabs(box.bottom - hero->y) < 2 * watch->content->rules.tuning.jump.height_px)
        note(watch, state, *ticks > 0 ? *ticks : 1);
    *ticks = -1;
}

static void watch_tick(Watch *watch, const SimState *state)
{
    const Content *content = watch->content;
    const Stretch *here = &state->stretches[STRETCH_HERE];
    const Chunk *chunk = stretch_chunk(content, here);
    double x = watch->hero_x[state->tick % HISTORY] = state->hero.actor.x;
    Box box;
    for (int i = 0; i < chunk->mover_count; i++)
        if (chunk->movers[i].boulder && mover_box(content, here, i, stretch_time(content, here, x), &box))
            watch_box(watch, state, i, box);
    for (int i = 0; i < here->enemy_count; i++)
        if (here->enemies[i].actor.life)
            watch_box(watch, state, CHUNK_MAX_MOVERS + i, sim_enemy_box(content, &here->enemies[i]));

    double travelled = x - watch->hero_x[(state->tick + 1) % HISTORY];
    if (state->tick >= HISTORY && travelled > SIGHT_AHEAD_PX &&
        hazard_ahead(content, state, 0, TICK_S).answer != ANSWER_NONE)
        note(watch, state, (int)(NOTICE_TICKS * SIGHT_AHEAD_PX / travelled));
}

static bool can_close_fast(const Graph *graph)
{
    const Chunk *chunk = graph->chunk;
    bool quickens = false, rolls = false;
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++)
        if (chunk->kinds_held & BIT(kind)) {
            quickens |= item_types[kind].ride == RIDE_SLIDE || item_types[kind].ride == RIDE_SWING;
            rolls |= item_types[kind].movement == MOVEMENT_ROLL;
        }
    bool outruns = graph->content->rules.tuning.slide.top_px_s * NOTICE_TICKS > SIGHT_AHEAD_PX * TICKS_PER_SECOND;
    return rolls || (quickens && (outruns || chunk->spawn_count));
}

static bool is_slide_fair(Search *search, int node, int window)
{
    Graph *graph = &search->graph;
    const Hero *hero = graph_posture(graph, node);
    if (!hero->actor.grounded || hero->actor.vy >= 0 || hero->actor.action != ACTION_NONE)
        return false;
    node = graph_next(graph, node, MOVE_CROUCH);
    for (int tick = 1; tick < graph->content->rules.tuning.fair.gap_ticks && node >= 0; tick++)
        node = graph_next(graph, node, MOVE_WAIT);
    return search_wins(search, node, window) == WINS;
}

Notice notice_least(Search *search)
{
    Graph *graph = &search->graph;
    const Tuning *tuning = &graph->content->rules.tuning;
    Watch watch = {graph->content, .least = {NOTICE_TICKS}};
    SimState state = graph_start(graph);
    int window = solve_fair_window(graph->content, graph->chunk), crouch_hold = 0, plan_tick = 0, move_tick = -1;
    Plan plan = {MOVE_WAIT};
    for (bool wanted = can_close_fast(graph);
         wanted && !sim_over(&state) && state.hero.actor.action != ACTION_SPRINT;) {
        Situation situation;
        situation_of(graph->content, &state, crouch_hold, &situation);
        int node = graph_find(graph, &situation);
        if (state.tick == plan_tick && search_plan(search, node, window, window, &plan) == WINS)
            move_tick = plan.move == MOVE_WAIT ? INT32_MAX : state.tick + plan.wait + plan.window / 2;
        if (node >= 0 && state.tick >= plan_tick && state.tick < move_tick && is_slide_fair(search, node, window)) {
            plan.move = MOVE_CROUCH;
            move_tick = state.tick;
        }
        plan_tick = state.tick == move_tick ? move_tick + tuning->fair.gap_ticks : plan_tick;
        Command command =
            move_command(tuning, &state.hero, &crouch_hold, state.tick == move_tick ? plan.move : MOVE_WAIT);
        sim_step(graph->sim, &state, command, NULL);
        watch_tick(&watch, &state);
    }
    return watch.least;
}
