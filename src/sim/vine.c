/* Catching a vine, and letting go. The swing between is Chipmunk's. A catch is rounded, so that jumps which differed a
 * little give the same swing. */
#include "tick.h"

enum { ROPE_STEP_PX = 16, SPEED_STEP_PX_S = 40 };

Rope vine_rope(const Tick *tick)
{

    Box vine = tick->chunk->items[tick->hero->vine].box;
    return (Rope){(vine.left + vine.right) / 2, vine.top, tick->hero->rope_px};
}

void vine_touch(Tick *tick, int index)
{
    const struct VineTuning *tuning = &tick->tuning->vine;
    Hero *hero = tick->hero;
    Actor *actor = tick->actor;
    Box vine = tick->chunk->items[index].box;
    double middle = (vine.left + vine.right) / 2, x = tick->here->start + middle, top = vine.top - tuning->grip_px;
    bool crosses = tick->from_x < x ? actor->x >= x : tick->from_x > x && actor->x <= x;
    double floor_y = -CHUNK_BEDROCK_PX;
    chunk_floor(tick->chunk, middle, actor->y, &floor_y);
    double longest = fmin(vine.top - vine.bottom, floor((top - floor_y - 1) / ROPE_STEP_PX) * ROPE_STEP_PX);
    double rope_px = fmin(floor((top - actor->y) / ROPE_STEP_PX + 0.5) * ROPE_STEP_PX, longest);
    if (!crosses || rope_px < VINE_LEAST_ROPE_PX || actor->grounded || tick->hero->ride == RIDE_SWING ||
        actor->action == ACTION_CROUCH || hero_is_mighty(hero) || !actor_begin(actor, ACTION_NONE, 0))
        return;
    double speed = floor(fmin(fabs(actor->vx), tick->tuning->slide.top_px_s) / SPEED_STEP_PX_S) * SPEED_STEP_PX_S;
    actor->facing = tick->from_x < x ? 1 : -1;
    actor->x = x;
    actor->y = on_grid(top - rope_px);
    actor->vx = actor->facing * on_grid(fmax(speed, tuning->least_px_s));
    actor->vy = 0;
    hero->vine = index;
    hero->rope_px = (int)rope_px;
    hero->momentum = hero->rising = hero->air_dashed = hero->fast_falling = 0;
    hero->coyote_ticks = tick->tuning->jump.coyote_ticks + 1;
    tick->ride = RIDE_SWING;
}

void vine_let_go(const Tick *tick)
{
    momentum_gain(tick, tick->actor->vx - tick->here->speed_px_s);
    tick->hero->vine = tick->hero->rope_px = 0;
}

void vine_swing(Tick *tick, const Motion *motion, const Contacts *contacts)
{
    Actor *actor = tick->actor;
    actor->vx = motion->vx;
    bool leaves = actor->x >= course_end_x(tick->content, tick->here);
    if (leaves || contacts->floor || contacts->ceiling || contacts->wall ||
        actor->vx * actor->facing < tick->tuning->vine.let_go_px_s) {
        vine_let_go(tick);
        return;
    }
    tick->hero->coyote_ticks = tick->tuning->jump.coyote_ticks + 1;
    tick->ride = RIDE_SWING;
}
