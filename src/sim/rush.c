/* The special and the sprint. Both are planned when they begin, so that they end exactly between two chunks and the
 * hero enters the next one as its proof assumes. */
#include "tick.h"

enum { MOST_SURCHARGE = 1000 };

typedef struct Rush {
    int ticks;
    int rows;       /* of the tallest chunk on the way */
    double step_px; /* of the first tick */
} Rush;

double rush_speed_px_s(const Tuning *tuning, Action action, double trail_px_s)
{
    if (action == ACTION_SPRINT)
        return trail_px_s * tuning->sprint.speed_factor;
    return action == ACTION_SPECIAL ? trail_px_s * tuning->special.speed_factor : trail_px_s;
}

/* From the next movement on: to the first end of a stretch that is `min_ticks` away, or to where the trail ends. */
static Rush plan_rush(const Tick *tick, int min_ticks)
{
    Rush result = {0};
    Dealer dealer = tick->state->dealer;
    Stretch stretch = *tick->here;
    double x = tick->actor->x;
    for (;;) {
        const Chunk *chunk = stretch_chunk(tick->content, &stretch);
        if (chunk && chunk->kind == CHUNK_CLEARING)
            return result;
        double step = step_of(rush_speed_px_s(tick->tuning, (Action)tick->actor->action, stretch.speed_px_s));
        double ticks = fmax(ceil((course_end_x(tick->content, &stretch) - x) / step), 1);
        x += ticks * step;
        result.step_px = result.ticks ? result.step_px : step;
        result.ticks += (int)ticks;
        result.rows = chunk && chunk->rows > result.rows ? chunk->rows : result.rows;
        if (result.ticks >= min_ticks || stretch.last)
            return result;
        if (stretch.serial == tick->here->serial)
            stretch = tick->state->stretches[STRETCH_AHEAD];
        else
            course_deal(tick->content, &tick->state->spec, &dealer, &stretch);
    }
}

void special_begin(const Tick *tick)
{
    int min_ticks = tick->tuning->special.min_ticks, ticks = plan_rush(tick, min_ticks).ticks;
    tick->actor->action_length = ticks > min_ticks ? ticks : min_ticks;
    tick->state->tally.meter = 0;
    tick->state->tally.surcharge +=
        tick->state->tally.surcharge < MOST_SURCHARGE ? tick->tuning->meter.dearer_percent : 0;
    emit_hero(tick, EVENT_SPECIAL, 0);
}

/* For a special that began in a clearing and is carried out onto the trail. */
void special_extend(const Tick *tick)
{
    Actor *actor = tick->actor;
    int done = actor->action_ticks + 1;
    actor->action_length = done + plan_rush(tick, actor->action_length - done).ticks;
}

/* The lowest that a body can be in a column, from `y` up, with nothing solid in it. */
static double room_above(const Chunk *chunk, int column, double y, double height)
{
    for (int row = (int)floor(y / CELL_PX) + 1; (row - 1.0) * CELL_PX < y + height; row++) {
        const Item *item = chunk_item(chunk, column, row);
        if (item && item_is_solid(item->type))
            y = fmax(y, fmin(item_top(item, (double)column * CELL_PX), (double)row * CELL_PX));
    }
    return y;
}

double special_climb_px_s(const Tick *tick)
{
    const Actor *actor = tick->actor;
    Box body = sim_hero_box(tick->content, tick->hero);
    double front = body.right - tick->here->start, feet = fmax(actor->y, 0) + tick->tuning->hero.step_up_px, most = 0;
    double climb_px_s = tick->tuning->special.climb_px_s, step = actor->vx * TICK_S;
    double reach = (tick->chunk->rows * CELL_PX - actor->y) / climb_px_s * actor->vx;
    Footing hill = chunk_footing(tick->chunk, actor->x - tick->here->start, feet);
    for (int column = (int)ceil(front / CELL_PX); column * CELL_PX < front + reach + step; column++) {
        hill = chunk_follow(tick->chunk, hill, (double)column * CELL_PX);
        if (hill.found) /* a hill is run up, not climbed */
            feet = fmax(actor->grounded ? 0 : actor->y, hill.y) + tick->tuning->hero.step_up_px;
        double y = room_above(tick->chunk, column, feet, body.top - body.bottom - tick->tuning->hero.step_up_px);
        if (y == feet)
            continue;
        y = room_above(tick->chunk, column, y, body.top - body.bottom);
        most = fmax(most, (y - actor->y) * TICKS_PER_SECOND / fmax(floor((column * CELL_PX - front) / step), 1));
    }
    return most >= climb_px_s || (actor->vy > 0 && most > actor->vy) ? on_grid(most) : 0;
}

void sprint_begin(const Tick *tick)
{
    const struct SprintTuning *tuning = &tick->tuning->sprint;
    Actor *actor = tick->actor;
    if (tick->clearing || !actor_begin(actor, ACTION_SPRINT, 0))
        return;
    Rush flight = plan_rush(tick, tuning->min_ticks);
    actor->action_length = flight.ticks + 1; /* this tick has moved already */
    int gems = (flight.ticks - 2 * tuning->climb_ticks) / tuning->gem_ticks;
    Rng rng = rng_start(tick->state->spec.seed, hash_word(STREAM_SPRINT, (uint64_t)tick->here->serial));
    tick->state->sprint = (Sprint){
        .first_gem_x = actor->x + flight.step_px * (tuning->climb_ticks + tuning->gem_ticks),
        .gem_gap = flight.step_px * tuning->gem_ticks,
        .altitude = fmax(tuning->altitude_px, flight.rows * CELL_PX + tuning->range_px),
        .from_y = actor->y,
        .pattern = rng_next(&rng),
        .gem_count = gems < 0                 ? 0
                     : gems < MAX_SPRINT_GEMS ? gems
                                              : MAX_SPRINT_GEMS,
    };
    emit_hero(tick, EVENT_SPRINT, 0);
}

double sprint_climb_px_s(const Tick *tick)
{
    const struct SprintTuning *tuning = &tick->tuning->sprint;
    const Actor *actor = tick->actor;
    Sprint *sprint = &tick->state->sprint;
    unsigned held = tick->command.held;
    double steer =
        (double)tick->command.steer / STICK_FULL + !!(held & BIT(BUTTON_JUMP)) - !!(held & BIT(BUTTON_CROUCH));
    if (steer != 0)
        sprint->offset = toward(sprint->offset, steer > 0 ? tuning->range_px : -tuning->range_px,
                                fmin(fabs(steer), 1) * tuning->steer_px_s * TICK_S);
    double up = smoothstep((double)actor->action_ticks / tuning->climb_ticks);
    double down = smoothstep((double)(actor->action_length - 1 - actor->action_ticks) / tuning->climb_ticks);
    double y = (sprint->from_y + (sprint->altitude + sprint->offset - sprint->from_y) * up) * down;
    return (on_grid(y) - actor->y) * TICKS_PER_SECOND;
}

/* The line bends every few gems, to the top, the middle or the bottom of the range, but never across all of it. */
static double bend_height(const Sprint *sprint, int bend)
{
    if (bend % 2 == 0)
        return 0;
    return (sprint->pattern >> (bend % 64)) & 1U ? 1 : -1;
}

void sim_sprint_gem(const Content *content, const Sprint *sprint, int index, double *x, double *y)
{
    const Tuning *tuning = &content->rules.tuning;
    int per_bend = tuning->sprint.gems_per_bend, bend = index / per_bend;
    double from = bend_height(sprint, bend), to = bend_height(sprint, bend + 1);
    *x = sprint->first_gem_x + index * sprint->gem_gap;
    *y = sprint->altitude + tuning->hero.height_px / 2 +
         (from + (to - from) * smoothstep((double)(index % per_bend) / per_bend)) * tuning->sprint.range_px;
}

void sprint_collect(const Tick *tick)
{
    Sprint *sprint = &tick->state->sprint;
    Box hero = sim_hero_box(tick->content, tick->hero);
    double half = tick->tuning->boxes.gem_px / 2, x = 0, y = 0;
    for (int i = 0; i < sprint->gem_count; i++) {
        sim_sprint_gem(tick->content, sprint, i, &x, &y);
        if ((sprint->taken >> i) & 1U || !box_overlaps(hero, (Box){x - half, y - half, x + half, y + half}))
            continue;
        sprint->taken |= UINT64_C(1) << i;
        sprint->gems_taken++;
        tally_gem(tick, x, y);
    }
    /* It touches down on its last tick. */
    tick->actor->grounded = tick->actor->action_ticks == tick->actor->action_length - 1;
    if (tick->actor->grounded && tick->actor->action_ticks) {
        tick->actor->vy = 0;
        tick->hero->air_dashed = false;
        tick->hero->coyote_ticks = tick->tuning->jump.coyote_ticks + 1;
    }
}
