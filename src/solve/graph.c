#include "graph.h"

#include <math.h>
#include <string.h>

#include "shortcut.h"

enum {
    GRAPH_BYTES = SOLVE_MEMORY_BYTES / 3 * 2,
    POSTURE_ROOM = 1 << 10,
    ENEMY_SET_ROOM = 1024,
    LEFT_BEHIND_PX = 128,
    RECALLS_PER_STEP = 5, /* which take about as long as one that is simulated */
};

const Button move_buttons[MOVE_COUNT] = {BUTTON_COUNT, BUTTON_JUMP,  BUTTON_CROUCH,
                                         BUTTON_DASH,  BUTTON_DODGE, BUTTON_STRIKE};

Command move_command(const Tuning *tuning, const Hero *hero, int *crouch_hold, Move move)
{
    if (move != MOVE_WAIT)
        *crouch_hold = move == MOVE_CROUCH && !tuning->crouch.fixed_ticks ? tuning->crouch.swipe_ticks : 0;
    bool jumping = move == MOVE_JUMP || hero->rising || hero->jump_buffer;
    Command command = {.held = (uint8_t)((jumping ? BIT(BUTTON_JUMP) : 0) | (*crouch_hold ? BIT(BUTTON_CROUCH) : 0)),
                       .pressed = (uint8_t)(move == MOVE_WAIT ? 0 : BIT(move_buttons[move]))};
    *crouch_hold -= *crouch_hold > 0;
    return command;
}

static bool is_out_of_play(const Content *content, const SimState *state, const Enemy *enemy)
{
    double slowest = state->stretches[STRETCH_HERE].speed_px_s * fmin(content->rules.moves.dodge.trail_factor, 1);
    return !enemy->actor.life ||
           (enemy->actor.x < state->hero.actor.x - LEFT_BEHIND_PX - content->rules.enemies[enemy->kind].width_px &&
            content->rules.enemies[enemy->kind].trail_px_s <= slowest);
}

void situation_of(const Content *content, const SimState *state, int crouch_hold, Situation *out)
{
    const Stretch *here = &state->stretches[STRETCH_HERE];
    out->hero = state->hero;
    out->crouch_hold = crouch_hold;
    Actor *actor = &out->hero.actor;
    actor->x -= here->start;
    /* Only a swing and the headroom check read it. */
    actor->vx = actor->action == ACTION_CROUCH || out->hero.ride == RIDE_SWING ? actor->vx : 0;
    out->clock =
        here->clock && actor->x < chunk_movers_right(stretch_chunk(content, here)) + LEFT_BEHIND_PX ? here->clock : 0;
    out->hero.low_ticks = 0; /* a swipe ends before it counts */
    actor->life = 1;
    actor->safe_ticks = 0;
    if (actor->action == ACTION_SPRINT) /* on its last tick */
        actor->action = actor->action_ticks = actor->action_length = 0;
    out->enemy_count = here->enemy_count;
    for (int i = 0; i < here->enemy_count; i++) {
        out->enemies[i] = here->enemies[i];
        out->enemies[i].actor.x -= here->start;
        if (is_out_of_play(content, state, &here->enemies[i]))
            out->enemies[i] = (Enemy){0};
    }
}

uint64_t situation_hash(const Situation *situation)
{
    return hash_bytes(0, situation, offsetof(Situation, enemies) + (size_t)situation->enemy_count * sizeof(Enemy));
}

Graph graph_new(const Content *content, int room)
{
    Graph graph = {
        .content = content, .sim = sim_new(content), .room = room, .step_limit = INT64_MAX, .goal_x = INFINITY};
    table_reset(&graph.nodes, sizeof(Node), sizeof(NodeKey), room);
    return graph;
}

void graph_free(Graph *graph)
{
    sim_free(graph->sim);
    table_free(&graph->nodes);
    table_free(&graph->postures);
    table_free(&graph->enemy_sets);
    table_free(&graph->strides);
    table_free(&graph->moments);
}

SimState graph_start(const Graph *graph)
{
    int chunk = (int)(graph->chunk - graph->content->chunks);
    SimState state =
        sim_start(graph->content, (RunSpec){.mode = MODE_PRACTICE, .chunk = chunk, .speed_px_s = graph->speed_px_s});
    state.hero.actor.life = 1;
    return state;
}

/* With all that is collected gone, and the rest in place. No node records what is taken, so no step may change it. */
static void reset_scratch(Graph *graph)
{
    graph->scratch = graph_start(graph);
    for (int i = 0; i < graph->chunk->item_count; i++)
        if (graph->chunk->items[i].type->collected)
            stretch_take(&graph->scratch.stretches[STRETCH_HERE], i);
}

void graph_focus(Graph *graph, int chunk, double speed_px_s)
{
    if (graph->chunk == &graph->content->chunks[chunk] && graph->speed_px_s == speed_px_s)
        return;
    graph->chunk = &graph->content->chunks[chunk];
    graph->speed_px_s = speed_px_s;
    graph->furthest = (Headway){.step = graph->steps};
    graph->dead_end.count = 0;
    graph->hope_x = NULL;
    graph->reach = shortcut_reach(graph);
    graph->nodes.grain = (uint32_t)(on_grid(on_grid(speed_px_s) * TICK_S) * GRID_UNITS_PER_PX);
    reset_scratch(graph);
    graph_forget(graph);
}

void graph_forget(Graph *graph)
{
    graph->recalled = 0;
    shortcuts_reset(graph);
    size_t enemy_set_size = (size_t)graph->chunk->spawn_count * sizeof(Enemy);
    table_reset(&graph->nodes, sizeof(Node), sizeof(NodeKey), graph->room);
    table_reset(&graph->postures, sizeof(Posture), sizeof(Posture), POSTURE_ROOM);
    table_reset(&graph->enemy_sets, enemy_set_size, enemy_set_size, ENEMY_SET_ROOM);
}

Hero graph_hero(const Graph *graph, int node)
{
    Hero hero = *graph_posture(graph, node);
    hero.actor.x += node_x(graph_node(graph, node));
    hero.actor.y += node_y(graph_node(graph, node));
    return hero;
}

/* Takes the whole units out of a coordinate. */
static int32_t take_units(double *px)
{
    int32_t units = (int32_t)(*px * GRID_UNITS_PER_PX);
    *px -= (double)units / GRID_UNITS_PER_PX;
    return units;
}

bool graph_is_full(const Graph *graph)
{
    return table_bytes(&graph->nodes) + table_bytes(&graph->postures) + table_bytes(&graph->enemy_sets) >= GRAPH_BYTES;
}

static int find_node(Graph *graph, NodeKey key)
{
    bool added = false;
    int index = table_intern(&graph->nodes, &key, &added);
    if (added) {
        Node *node = graph_node(graph, index);
        *node = (Node){.key = key};
        for (int move = 0; move < MOVE_COUNT; move++)
            node->next[move] = NODE_UNKNOWN;
    }
    return index == TABLE_FULL ? NODE_NO_BUDGET : index;
}

int graph_find(Graph *graph, const Situation *situation)
{
    bool added = false;
    Posture posture = {situation->hero, situation->crouch_hold};
    NodeKey key = {
        .x = take_units(&posture.hero.actor.x), .y = take_units(&posture.hero.actor.y), .clock = situation->clock};
    key.posture = table_intern(&graph->postures, &posture, &added);
    if (situation->enemy_count)
        key.enemy_set = table_intern(&graph->enemy_sets, situation->enemies, &added);
    return key.posture == TABLE_FULL || key.enemy_set == TABLE_FULL ? NODE_NO_BUDGET : find_node(graph, key);
}

int graph_root(Graph *graph)
{
    SimState state = graph_start(graph);
    Situation situation;
    situation_of(graph->content, &state, 0, &situation);
    return graph_find(graph, &situation);
}

/* Whether the next chunk is entered just as its own proof begins. */
static bool is_ready(const Hero *hero, int crouch_hold)
{
    return hero->actor.grounded && hero->actor.action == ACTION_NONE && !crouch_hold && !hero->jump_buffer &&
           !hero->jump_cooldown && !hero->dash_cooldown && !hero->dodge_cooldown && !hero->actor.strike_cooldown &&
           !hero->strike_buffer && !hero->chain_ticks && !hero->hit_stop_ticks;
}

static void note_progress(Graph *graph, double x, double y)
{
    if (x <= graph->furthest.x)
        return;
    graph->furthest.x = x;
    graph->furthest.y = y;
    graph->furthest.step = graph->steps;
}

static int outcome(Graph *graph, int crouch_hold)
{
    const SimState *state = &graph->scratch;
    const Actor *actor = &state->hero.actor;
    note_progress(graph, actor->x, actor->y);
    if (!sim_alive(state))
        return NODE_LOST;
    if (actor->action == ACTION_SPRINT || actor->x >= graph->goal_x) /* a sprint lands between two chunks */
        return NODE_WON;
    graph->furthest.at_end |= state->finished != 0;
    if (state->finished)
        return is_ready(&state->hero, crouch_hold) ? NODE_WON : NODE_LOST;
    Situation situation;
    situation_of(graph->content, state, crouch_hold, &situation);
    return graph_find(graph, &situation);
}

static int crouch_hold_of(const Graph *graph, int node)
{
    return (int)((const Posture *)table_record(&graph->postures, graph_node(graph, node)->key.posture))->crouch_hold;
}

void graph_situation(const Graph *graph, int node, Situation *out)
{
    NodeKey key = graph_node(graph, node)->key;
    out->hero = graph_hero(graph, node);
    out->crouch_hold = crouch_hold_of(graph, node);
    out->clock = key.clock;
    out->enemy_count = graph->chunk->spawn_count;
    memcpy(out->enemies, table_record(&graph->enemy_sets, key.enemy_set), graph->enemy_sets.record_size);
}

static int simulate(Graph *graph, int node, Move move)
{
    graph->steps++;
    SimState *state = &graph->scratch;
    state->hero = graph_hero(graph, node);
    state->tick = state->finished = 0;
    state->tally = (Tally){0};
    Stretch *here = &state->stretches[STRETCH_HERE];
    here->clock = graph_node(graph, node)->key.clock;
    memcpy(here->enemies, table_record(&graph->enemy_sets, graph_node(graph, node)->key.enemy_set),
           graph->enemy_sets.record_size);
    int crouch_hold = crouch_hold_of(graph, node);
    sim_step(graph->sim, state, move_command(&graph->content->rules.tuning, &state->hero, &crouch_hold, move), NULL);

    int next = outcome(graph, crouch_hold);
    if (state->tally.smashed) /* by a sprint, on the tick that it begins */
        reset_scratch(graph);
    return next;
}

int graph_expand(Graph *graph, int node, Move move)
{
    if (graph->steps >= graph->step_limit || graph_is_full(graph))
        return NODE_NO_BUDGET;
    NodeKey from = graph_node(graph, node)->key, to;
    StrideKey stride;
    bool open = !graph->literal && shortcut_applies(graph, node, move, &stride);
    int next = NODE_UNKNOWN;
    if (open && shortcut_recall(graph, from, stride, &to)) {
        graph->recalled = (graph->recalled + 1) % RECALLS_PER_STEP;
        graph->steps += !graph->recalled;
        note_progress(graph, (double)to.x / GRID_UNITS_PER_PX, (double)to.y / GRID_UNITS_PER_PX);
        next = find_node(graph, to);
    } else {
        next = simulate(graph, node, move);
        if (open && next >= 0)
            shortcut_learn(graph, from, stride, graph_node(graph, next)->key);
    }
    if (next != NODE_NO_BUDGET)
        graph_node(graph, node)->next[move] = next;
    return next;
}

bool graph_is_jump_wasted(Graph *graph, int node)
{
    if (crouch_hold_of(graph, node)) /* the press lets go of it */
        return false;
    for (int tick = 0; tick < graph->content->rules.tuning.jump.buffer_ticks + 2 && node >= 0; tick++) {
        const Hero *hero = graph_posture(graph, node);
        if (hero->coyote_ticks || hero->hit_stop_ticks)
            return false;
        node = graph_next(graph, node, MOVE_WAIT);
    }
    return node != NODE_NO_BUDGET;
}
