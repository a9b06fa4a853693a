#include "graph.h"

#include <math.h>
#include <string.h>

enum { MAX_NODES = 1 << 21, MAX_ENEMY_SET_BYTES = 1 << 27, ENEMY_SET_ROOM = 1024, LEFT_BEHIND_PX = 128 };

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
    actor->vx = actor->action == ACTION_CROUCH ? actor->vx : 0; /* only the headroom check reads it */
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
    Graph graph = {.content = content, .sim = sim_new(content), .room = room, .step_limit = INT64_MAX};
    table_reset(&graph.nodes, sizeof(Node), sizeof(NodeKey), room);
    size_t largest = 0;
    for (int i = 0; i < content->chunk_count; i++) {
        size_t size = (size_t)content->chunks[i].spawn_count * sizeof(Enemy);
        largest = content->chunks[i].kind == CHUNK_TRAIL && size > largest ? size : largest;
    }
    table_reset(&graph.enemy_sets, largest, largest, ENEMY_SET_ROOM);
    return graph;
}

void graph_free(Graph *graph)
{
    sim_free(graph->sim);
    table_free(&graph->nodes);
    table_free(&graph->enemy_sets);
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
    graph->furthest_x = graph->furthest_y = 0;
    graph->reached_end = false;
    reset_scratch(graph);
    size_t enemy_set_size = (size_t)graph->chunk->spawn_count * sizeof(Enemy);
    table_reset(&graph->nodes, sizeof(Node), sizeof(NodeKey), graph->room);
    table_reset(&graph->enemy_sets, enemy_set_size, enemy_set_size, ENEMY_SET_ROOM);
}

int graph_find(Graph *graph, const Situation *situation)
{
    bool added = false;
    NodeKey key = {situation->hero, situation->crouch_hold, 0};
    if (situation->enemy_count)
        key.enemy_set = table_intern(&graph->enemy_sets, situation->enemies, &added);
    int index = table_intern(&graph->nodes, &key, &added);
    if (added) {
        Node *node = graph_node(graph, index);
        *node = (Node){.key = key};
        for (int move = 0; move < MOVE_COUNT; move++)
            node->next[move] = NODE_UNKNOWN;
    }
    return index;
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

static int outcome(Graph *graph, int crouch_hold)
{
    const SimState *state = &graph->scratch;
    const Actor *actor = &state->hero.actor;
    if (actor->x > graph->furthest_x) {
        graph->furthest_x = actor->x;
        graph->furthest_y = actor->y;
    }
    if (!sim_alive(state))
        return NODE_LOST;
    if (actor->action == ACTION_SPRINT) /* it lands between two chunks */
        return NODE_WON;
    graph->reached_end |= state->finished != 0;
    if (state->finished)
        return is_ready(&state->hero, crouch_hold) ? NODE_WON : NODE_LOST;
    Situation situation;
    situation_of(graph->content, state, crouch_hold, &situation);
    return graph_find(graph, &situation);
}

int graph_expand(Graph *graph, int node, Move move)
{
    const Table *enemy_sets = &graph->enemy_sets;
    if (graph->steps >= graph->step_limit || graph->nodes.count >= MAX_NODES ||
        (size_t)enemy_sets->count * enemy_sets->record_size >= MAX_ENEMY_SET_BYTES)
        return NODE_NO_BUDGET;
    graph->steps++;
    SimState *state = &graph->scratch;
    NodeKey key = graph_node(graph, node)->key;
    state->hero = key.hero;
    state->tick = state->finished = 0;
    state->tally = (Tally){0};
    if (enemy_sets->record_size) /* with no enemies there are no records to point at */
        memcpy(state->stretches[STRETCH_HERE].enemies,
               enemy_sets->records + (size_t)key.enemy_set * enemy_sets->record_size, enemy_sets->record_size);
    sim_step(graph->sim, state, move_command(&graph->content->rules.tuning, &key.hero, &key.crouch_hold, move), NULL);
    int next = outcome(graph, key.crouch_hold);
    if (state->tally.smashed) /* by a sprint, on the tick that it begins */
        reset_scratch(graph);
    graph_node(graph, node)->next[move] = next;
    return next;
}

bool graph_is_jump_wasted(Graph *graph, int node)
{
    if (graph_node(graph, node)->key.crouch_hold) /* the press lets go of it */
        return false;
    for (int tick = 0; tick < graph->content->rules.tuning.jump.buffer_ticks + 2 && node >= 0; tick++) {
        const Hero *hero = &graph_node(graph, node)->key.hero;
        if (hero->coyote_ticks || hero->hit_stop_ticks)
            return false;
        node = graph_next(graph, node, MOVE_WAIT);
    }
    return node != NODE_NO_BUDGET;
}
