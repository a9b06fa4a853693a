#include "notice.h"

#include "scurry/hazard.h"
#include "scurry/movers.h"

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
    double x = watch->hero_x[state->tick % WATCH_HISTORY] = state->hero.actor.x;
    Box box;
    for (int i = 0; i < chunk->mover_count; i++)
        if (chunk->movers[i].boulder && mover_box(content, here, i, stretch_time(content, here, x), &box))
            watch_box(watch, state, i, box);
    for (int i = 0; i < here->enemy_count; i++)
        if (here->enemies[i].actor.life)
            watch_box(watch, state, CHUNK_MAX_MOVERS + i, sim_enemy_box(content, &here->enemies[i]));

    double travelled = x - watch->hero_x[(state->tick + 1) % WATCH_HISTORY];
    if (state->tick >= WATCH_HISTORY && travelled > SIGHT_AHEAD_PX &&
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

Watch watch_start(const Graph *graph)
{
    return (Watch){graph->content, graph_start(graph), .move_tick = -1, .least = {NOTICE_TICKS}};
}

/* False if the search was paused. */
static bool choose_move(Watch *watch, Search *search)
{
    Graph *graph = &search->graph;
    Situation situation;
    situation_of(graph->content, &watch->state, watch->crouch_hold, &situation);
    int node = graph_find(graph, &situation), window = solve_fair_window(graph->content, graph->chunk),
        tick = watch->state.tick;
    Plan plan;
    if (tick == watch->plan_tick && search_plan(search, node, window, window, &plan) == WINS) {
        watch->move = plan.move;
        watch->move_tick = plan.move == MOVE_WAIT ? INT32_MAX : tick + plan.wait + plan.window / 2;
    }
    if (node >= 0 && tick >= watch->plan_tick && tick < watch->move_tick && is_slide_fair(search, node, window)) {
        watch->move = MOVE_CROUCH;
        watch->move_tick = tick;
    }
    return !search_is_paused(search);
}

bool watch_work(Watch *watch, Search *search)
{
    Graph *graph = &search->graph;
    const Tuning *tuning = &graph->content->rules.tuning;
    SimState *state = &watch->state;
    for (bool wanted = can_close_fast(graph);
         wanted && !sim_over(state) && state->hero.actor.action != ACTION_SPRINT;) {
        if (!choose_move(watch, search))
            return false;
        bool moves = state->tick == watch->move_tick;
        watch->plan_tick = moves ? state->tick + tuning->fair.gap_ticks : watch->plan_tick;
        sim_step(graph->sim, state,
                 move_command(tuning, &state->hero, &watch->crouch_hold, moves ? watch->move : MOVE_WAIT), NULL);
        graph->steps++;
        watch_tick(watch, state);
    }
    return true;
}
