#include "grip.h"

#include <math.h>

#include "haste.h"
#include "plunge.h"

enum { SPEED_STEP_PX_S = 40 }; /* as in src/sim/vine.c */

const Item *grip_last_vine(const Graph *graph, double x)
{
    const Chunk *chunk = graph->chunk;
    const Item *vine = NULL;
    for (const Item *item = chunk->items; item < chunk->items + chunk->item_count; item++)
        if (item->type->ride == RIDE_SWING && item->box.left < x && (!vine || item->box.left > vine->box.left))
            vine = item;
    int count = 0;
    const int *near = vine ? chunk_near(chunk, vine->box.left, &count) : NULL;
    for (int i = 0; i < count; i++)
        if (chunk->items[near[i]].type->ride == RIDE_CRUMBLE)
            return NULL;
    bool plain = !(chunk->needs & ~(BIT(BUTTON_JUMP) | BIT(BUTTON_CROUCH) | BIT(BUTTON_DASH)));
    return plain && !graph->content->rules.tuning.jump.cooldown_ticks ? vine : NULL;
}

/* Takes the next digit off a number in which each has its own base. */
static int take_digit(int *number, int base)
{
    int digit = *number % base;
    *number /= base;
    return digit;
}

bool grip_take(const Graph *graph, const Catch *catch, int number, Situation *out)
{
    const Tuning *tuning = &graph->content->rules.tuning;
    Box vine = catch->vine->box;
    int slowest = (int)(tuning->vine.least_px_s / SPEED_STEP_PX_S);
    int fastest = (int)((catch->speed * TICKS_PER_SECOND + 1) / SPEED_STEP_PX_S);
    bool dashes = graph->chunk->needs & BIT(BUTTON_DASH);
    int cooldown = take_digit(&number, dashes ? graph->content->rules.moves.dash.cooldown_ticks + 1 : 1);
    bool jumps = take_digit(&number, 2); /* one that waits is made on the next tick, however long it could wait */
    int speed = (fastest - take_digit(&number, (int)fmax(fastest - slowest, 0) + 1)) * SPEED_STEP_PX_S;
    double rope = catch->shortest_rope + number * ROPE_STEP_PX, length = vine.top - vine.bottom;
    if (rope >= length + ROPE_STEP_PX)
        return false;
    rope = fmin(rope, length);
    *out = (Situation){.enemy_count = graph->chunk->spawn_count};
    out->hero = (Hero){{(vine.left + vine.right) / 2, on_grid(vine.top - tuning->vine.grip_px - rope),
                        on_grid(fmax(speed, tuning->vine.least_px_s)), .life = 1, .facing = 1},
                       .jump_buffer = jumps ? 2 : 0,
                       .coyote_ticks = tuning->jump.coyote_ticks + 1,
                       .dash_cooldown = cooldown,
                       .ride = RIDE_SWING,
                       .vine = (int)(catch->vine - graph->chunk->items),
                       .rope_px = (int)rope};
    return true;
}

/* Any move ends the swipe, and until then it does nothing to a hero who is not on the ground. */
int grip_holds(Graph *graph, const Situation *grip)
{
    const struct CrouchTuning *crouch = &graph->content->rules.tuning.crouch;
    int holds = crouch->fixed_ticks ? 1 : crouch->swipe_ticks, node = graph_find(graph, grip);
    for (int tick = 0; tick < holds && node >= 0 && !plunge_is_certain(graph, node); tick++) {
        if (graph_posture(graph, node)->actor.grounded)
            return holds;
        node = graph_next(graph, node, MOVE_WAIT);
    }
    return node != NODE_NO_BUDGET;
}
