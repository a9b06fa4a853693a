/* How enemies move. They are not Chipmunk bodies: they walk the chunk's grid, and nothing pushes them but a hit. */
#include "turn.h"

Turn turn_of(const Tick *tick, Stretch *stretch, int slot)
{
    Enemy *enemy = &stretch->enemies[slot];
    const EnemyKind *kind = &tick->content->rules.enemies[enemy->kind];
    bool flies = kind->behaviour == BEHAVIOUR_FLYER || kind->boss.hover_px > 0;
    return (Turn){tick, stretch, stretch_chunk(tick->content, stretch), enemy, &enemy->actor, kind, slot, flies};
}

/* On its feet, it follows a hillside up and down. In a clearing, a ledge that has crumbled holds nobody. */
static Footing footing_at(const Turn *turn, double x)
{
    const Actor *actor = turn->actor;
    const Chunk *chunk = turn->chunk;
    double from_x = actor->x - turn->stretch->start, to_x = x - turn->stretch->start;
    Footing footing = {0};
    if (chunk->sloped)
        footing = chunk_follow(chunk, chunk_footing(chunk, from_x, actor->y + 1), to_x);
    if (!footing.found)
        footing = chunk_footing(chunk, to_x, actor->y);
    for (const Item *item = NULL; footing.found && chunk->kind == CHUNK_CLEARING &&
                                  (item = chunk_item(chunk, (int)floor(to_x / CELL_PX), footing.row)) &&
                                  stretch_has_taken(turn->stretch, (int)(item - chunk->items));)
        footing = chunk_footing(chunk, to_x, footing.y - 1);
    footing.y = on_grid(footing.y);
    return footing;
}

/* Whether the ground under it leads there with no wall or drop. */
static bool is_on_hillside(const Turn *turn, double x)
{
    const Chunk *chunk = turn->chunk;
    double from_x = turn->actor->x - turn->stretch->start;
    return chunk->sloped && turn->actor->grounded &&
           chunk_follow(chunk, chunk_footing(chunk, from_x, turn->actor->y + 1), x - turn->stretch->start).found;
}

static bool is_in_the_way(const Turn *turn, int column, int row)
{
    const Item *item = chunk_item(turn->chunk, column, row);
    bool smashed = item && stretch_has_taken(turn->stretch, (int)(item - turn->chunk->items));
    return chunk_cell(turn->chunk, column, row)->blocks_enemies && !(smashed && turn->tick->tuning->rules >= 2);
}

/* Walls, the ends of the chunk, and for those on foot any edge, stop an enemy. */
bool enemy_is_blocked(const Turn *turn, double step)
{
    const Actor *actor = turn->actor;
    double nose = actor->x + step + (step > 0 ? 1 : -1) * on_grid(turn->kind->width_px / 2);
    double x = nose - turn->stretch->start, end = chunk_width_px(turn->chunk);
    if (x < 0 || x >= end - (turn->chunk->kind == CHUNK_CLEARING ? turn->tick->tuning->course.gate_inset_px : 0))
        return (x < 0) == (step < 0);
    if (turn->flies)
        return false;
    Footing ahead = footing_at(turn, nose);
    bool joined = is_on_hillside(turn, nose);
    int column = (int)(x / CELL_PX), row = joined ? ahead.row + 1 : (int)floor(actor->y / CELL_PX) + 1;
    if (is_in_the_way(turn, column, row) || !ahead.found ||
        (!joined && ahead.y <= actor->y && chunk_is_solid_at(turn->chunk, x, actor->y + 1) && turn->chunk->sloped))
        return true;
    return actor->grounded && !joined && ahead.y < actor->y && turn->chunk->kind == CHUNK_TRAIL;
}

double enemy_floor(const Turn *turn, double x)
{
    Footing footing = chunk_footing(turn->chunk, x - turn->stretch->start, turn->actor->y + 1);
    return footing.found ? on_grid(footing.y) : 0;
}

void enemy_move(const Turn *turn)
{
    Actor *actor = turn->actor;
    double step = on_grid(actor->vx * TICK_S);
    if (step != 0 && enemy_is_blocked(turn, step))
        actor->vx = step = 0;
    Footing footing = footing_at(turn, actor->x + step);
    double floor_y = footing.found ? footing.y : -CHUNK_BEDROCK_PX;
    bool hugs = !turn->flies && actor->vy <= 0 && is_on_hillside(turn, actor->x + step);
    actor->x += step;
    actor->y = hugs ? fmin(actor->y, floor_y) : actor->y + on_grid(actor->vy * TICK_S);
    actor->y = turn->chunk->sloped ? fmax(actor->y, floor_y) : actor->y;
    actor->grounded = actor->y <= floor_y && actor->vy <= 0;
    if (actor->grounded) {
        actor->y = floor_y;
        actor->vy = 0;
    } else if (!turn->flies || actor->action == ACTION_DEAD || actor->action == ACTION_HURT) {
        actor->vy = on_grid(actor->vy - gravity_of(turn->tick->tuning) * TICK_S);
    }
    if (actor->y <= -CHUNK_BEDROCK_PX && actor_begin(actor, ACTION_DEAD, 0))
        actor->life = 0;
}
