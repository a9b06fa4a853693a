#include "squeeze.h"

#include <math.h>

#define SPARE_PX 0.25

enum { ALOFT_PX = 2 * CHUNK_SKY_PX, LOOKS_PER_STEP = 200 };

/* Where the middle of a hero may be at the end of a tick. */
typedef struct Range {
    double from_x, to_x;
} Range;

/* What holds for every hero in a range. */
typedef struct Room {
    double floor, roof; /* its feet are not under the one, nor its head over the other */
} Room;

void squeeze_start(Squeeze *squeeze, const Graph *graph)
{
    *squeeze = (Squeeze){graph_start(graph)};
    for (int i = 0; i < graph->chunk->spawn_count; i++)
        squeeze->rivals[i].boxes[0] =
            sim_enemy_box(graph->content, &squeeze->scenery.stretches[STRETCH_HERE].enemies[i]);
}

/* A roof is what nobody gets on top of, and a floor what nobody gets under. */
static Room room_at(const Brinks *brinks, Range range)
{
    const Chunk *chunk = brinks->haste.chunk;
    const struct HeroTuning *hero = &brinks->haste.tuning->hero;
    double half = hero->width_px / 2 - SPARE_PX;
    Room room = {-INFINITY, INFINITY};
    int count = 0;
    const int *near = chunk_near(chunk, range.from_x, &count);
    for (int i = 0; i < count; i++) {
        const Item *item = &chunk->items[near[i]];
        if (!item->type->rise && (item_is_solid(item->type) || item->type->answer == ANSWER_CROUCH) &&
            !brinks->widest[near[i]] && item->box.left - half < range.from_x && range.to_x < item->box.right + half)
            room.roof = fmin(room.roof, item->box.bottom + SPARE_PX);
    }
    for (int column = (int)floor(range.from_x / CELL_PX); column * CELL_PX <= range.to_x; column++) {
        int rows = 0;
        while (rows < chunk->rows && chunk_cell(chunk, column, rows) == item_type_ground())
            rows++;
        double floor_y = rows ? (rows - 1.0) * CELL_PX - hero->step_up_px - SPARE_PX : -INFINITY;
        room.floor = column * CELL_PX <= range.from_x ? floor_y : fmin(room.floor, floor_y);
    }
    return room;
}

/* A crouch in the air is a dive. But one that began on a floor may be carried off it, or thrown. */
static bool may_drift(const Brinks *brinks, Range range, double y)
{
    const Haste *haste = &brinks->haste;
    double half = haste->tuning->hero.width_px / 2;
    for (int i = 0; i < haste->chunk->item_count; i++) {
        const Item *item = &haste->chunk->items[i];
        if (!brinks->widest[i] || item->type->contact == CONTACT_TOUCH || item->box.left - half > range.to_x)
            continue;
        double top = item->box.top + (item->type->movement ? haste->tuning->lift.rise_px : 0);
        Airborne from = {item->box.right + half, top, takeoff_throw(haste, item), haste->most, .ready_ticks = INFINITY};
        Descent descent = descent_of(haste, from);
        if (descent_reach(&descent, y) >= range.from_x)
            return true;
    }
    return false;
}

/* Whether a hero in the range can live only with its feet over the enemy. */
static bool must_be_over(const Brinks *brinks, Range range, Box enemy, Room room)
{
    const struct HeroTuning *hero = &brinks->haste.tuning->hero;
    double half = hero->width_px / 2 - SPARE_PX / 2;
    return range.from_x + half > enemy.left && range.to_x - half < enemy.right &&
           room.floor + hero->crouch_height_px > enemy.bottom;
}

/* The most that feet over `y` go up in a tick, or with `way` -1 down. */
static double climb_px(const Brinks *brinks, double y, int way, double stride)
{
    const Haste *haste = &brinks->haste;
    const Tuning *tuning = haste->tuning;
    double gravity = gravity_of(tuning) * TICK_S * TICK_S, hill = haste->chunk->sloped * stride;
    double first = fmax(tuning->crouch.fast_fall_px_s * TICK_S, hill);
    double gained = sqrt(first * first + 2 * gravity * fmax(brinks->highest - y, 0)) + gravity;
    if (way < 0)
        return fmax(fmin(gained, tuning->hero.max_fall_px_s * TICK_S), first);
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++)
        if ((haste->chunk->kinds_held & BIT(kind)) &&
            (item_types[kind].carries || item_types[kind].contact == CONTACT_BOUNCE))
            return INFINITY;
    return fmax(foot_launch_speed(tuning, tuning->jump.height_px), tuning->hero.step_up_px);
}

/* Whether a roof ends too soon before the range for a hero to get up over the enemy, or with `way` -1 begins too soon
 * after it for one to get down. */
static bool is_hemmed_in(const Brinks *brinks, Range range, Box enemy, int way, double stride)
{
    const Haste *haste = &brinks->haste;
    if (!must_be_over(brinks, range, enemy, room_at(brinks, range)))
        return false;
    double lowest = enemy.top - SPARE_PX;
    for (int ticks = 1; ticks * stride < 2 * CELL_PX && lowest > enemy.bottom; ticks++) {
        double least = ticks > 1 ? haste->step : stride; /* the first takes every one clear of the enemy */
        range.from_x -= way > 0 ? stride : -least;
        range.to_x -= way > 0 ? least : -stride;
        lowest -= climb_px(brinks, enemy.bottom, way, stride);
        if (room_at(brinks, range).roof < lowest + haste->tuning->hero.crouch_height_px)
            return true;
    }
    return false;
}

/* Whether a hero in the range could live only by crouching in the air over the enemy, or not at all. It cannot then
 * have dashed on this tick, or do so on the next. */
static bool is_pinned(const Brinks *brinks, Range range, Box enemy, Room room)
{
    return must_be_over(brinks, range, enemy, room) && room.roof < enemy.top + brinks->haste.tuning->hero.height_px;
}

/* Follows heroes for as long as they are pinned, from a tick on or with `way` -1 back. True if none of them lives. */
static bool all_sink(const Brinks *brinks, const Box *boxes, int tick, int way, Range range, double extra)
{
    const Haste *haste = &brinks->haste;
    const Tuning *tuning = haste->tuning;
    double dive = fmin(tuning->crouch.fast_fall_px_s, tuning->hero.max_fall_px_s) * TICK_S;
    double highest = -INFINITY, lowest = INFINITY;
    for (int ticks = 0; ticks < SQUEEZE_TICKS - 1 && tick + way * ticks >= 0; ticks++) {
        Box enemy = boxes[(tick + way * ticks) % SQUEEZE_TICKS];
        Room room = room_at(brinks, range);
        if (!is_pinned(brinks, range, enemy, room))
            return false;
        if (room.roof - tuning->hero.crouch_height_px < enemy.top)
            return true;
        if (may_drift(brinks, range, enemy.top))
            return false;
        highest = fmax(highest, room.roof - tuning->hero.crouch_height_px);
        lowest = fmin(lowest, enemy.top);
        if (highest - ticks * dive < lowest)
            return true;
        range.from_x += way * (haste->step + (way < 0) * extra);
        range.to_x += way * (haste->step + (way > 0) * extra);
    }
    return false;
}

/* Of the heroes who come up to an enemy on a tick, or with `way` -1 are beside it for the last time. */
static bool are_all_lost(const Brinks *brinks, const Box *boxes, int tick, int way)
{
    const Haste *haste = &brinks->haste;
    Box enemy = boxes[tick % SQUEEZE_TICKS], outside = boxes[(tick - way) % SQUEEZE_TICKS];
    double half = on_grid(haste->tuning->hero.width_px / 2), extra = 0;
    double edge = way > 0 ? enemy.left - half + SPARE_PX : enemy.right + half - SPARE_PX;
    double beyond = way > 0 ? outside.left - half : outside.right + half;
    for (int x = (int)(enemy.left - half) - 2 * CELL_PX; x < enemy.right + half + 3 * CELL_PX; x += CELL_PX) {
        if (haste_swing_px(haste, x) > 0)
            return false;
        extra = fmax(extra, haste_momentum(haste, x) > 0 ? haste_extra_px(haste, haste->most) : 0);
    }
    Range range = {0};
    for (int dashing = 1; dashing >= 0; dashing--) {
        double stride = haste->step + extra + dashing * haste->dash_px, other = beyond + way * stride;
        range = (Range){fmin(edge, other), fmax(edge, other)};
        if (dashing && is_hemmed_in(brinks, range, enemy, way, stride))
            return true;
        if (!is_pinned(brinks, range, enemy, room_at(brinks, range)))
            return false;
    }
    return all_sink(brinks, boxes, tick, way, range, extra);
}

/* Looks at those who come up to it some ticks ago, since their next ticks are known, and those who left it on the last.
 */
static void follow(struct Rival *rival, const Brinks *brinks, int now)
{
    const Haste *haste = &brinks->haste;
    double half = haste->tuning->hero.width_px / 2 + SPARE_PX;
    for (int way = -1; way <= 1; way += 2) {
        int tick = way > 0 ? now - SQUEEZE_TICKS + 2 : now - 1;
        bool *lives = way > 0 ? &rival->met : &rival->left;
        if (tick < (way > 0) || *lives)
            continue;
        Box enemy = rival->boxes[tick % SQUEEZE_TICKS];
        double edge = way > 0 ? enemy.left - half : enemy.right + half, before_x = enemy.right + 2 * CELL_PX;
        Travel here = haste_travel(haste, tick, before_x), outside = haste_travel(haste, tick - way, before_x);
        Box was = rival->boxes[(tick - way) % SQUEEZE_TICKS];
        bool there = way > 0 ? here.most_px >= edge && outside.least_px <= was.left - half + 2 * SPARE_PX
                             : here.least_px <= edge && outside.most_px >= was.right + half - 2 * SPARE_PX;
        *lives = there && !are_all_lost(brinks, rival->boxes, tick, way);
        if (way > 0 && there) {
            rival->x = edge;
            rival->y = enemy.bottom;
        }
    }
    int tick = now - SQUEEZE_TICKS + 1;
    Box enemy = rival->boxes[(now + 1) % SQUEEZE_TICKS];
    rival->behind = tick >= 0 && haste_travel(haste, tick, enemy.right + 2 * CELL_PX).least_px > enemy.right + half;
}

bool squeeze_advance(Squeeze *squeeze, Graph *graph, const Brinks *brinks, Barrier *out)
{
    SimState *state = &squeeze->scenery;
    state->hero.actor.x = 0;
    state->hero.actor.y = ALOFT_PX;
    state->hero.actor.vy = 0;
    sim_step(graph->sim, state, (Command){0}, NULL);
    graph->steps++;
    *out = (Barrier){0};
    bool open = false;
    for (int i = 0; i < graph->chunk->spawn_count && !brinks->unbounded; i++) {
        const Enemy *enemy = &state->stretches[STRETCH_HERE].enemies[i];
        struct Rival *rival = &squeeze->rivals[i];
        Box box = sim_enemy_box(graph->content, enemy);
        double width = graph->content->rules.tuning.hero.width_px;
        /* At either end of the chunk a hero may be beside it and never come up to it, or never leave. */
        if (!enemy->actor.life || box.left < width + CELL_PX ||
            box.right + width + CELL_PX > chunk_width_px(graph->chunk) ||
            graph->content->rules.enemies[enemy->kind].trail_px_s * TICK_S >= brinks->haste.step)
            rival->met = rival->left = true;
        if (rival->met && rival->left)
            continue;
        rival->boxes[state->tick % SQUEEZE_TICKS] = box;
        follow(rival, brinks, state->tick);
        graph->steps += graph->chunk->item_count / LOOKS_PER_STEP;
        if (rival->behind && !(rival->met && rival->left)) {
            *out = (Barrier){true, rival->x, rival->y};
            return true;
        }
        open |= !(rival->met && rival->left);
    }
    return !open;
}
