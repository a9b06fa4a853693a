#include "barrier.h"

#include <math.h>

enum { MAX_TAKEOFFS = CHUNK_MAX_ROWS * 4 };

#define MARGIN_PX 8.0 /* for what whole ticks add to the curves here */

/* The last place from which the hero can leave one surface, and how high it gets from there. */
typedef struct Takeoff {
    double x, y, rise_px;
} Takeoff;

typedef struct Bound {
    const Tuning *tuning;
    const Chunk *chunk;
    double speed_px_s, gravity;
    double dash_s, dash_factor; /* 0 and 1 where the chunk needs no dash */
    Takeoff takeoffs[MAX_TAKEOFFS];
    int count;
} Bound;

static double drop_px(const Bound *bound, double time_s)
{
    double top_px_s = bound->tuning->hero.max_fall_px_s, gaining_s = fmin(fmax(time_s, 0), top_px_s / bound->gravity);
    return bound->gravity * gaining_s * gaining_s / 2 + top_px_s * fmax(time_s - gaining_s, 0);
}

/* A dash in the air stops a fall, so the least that the hero can drop is in two halves. */
static double fall_px(const Bound *bound, double time_s)
{
    return bound->dash_s > 0 ? 2 * drop_px(bound, time_s / 2) : drop_px(bound, time_s);
}

/* It leaves by its back edge and arrives by its front one, by the latest jump or by dashing off the edge. */
static double highest_from(const Bound *bound, Takeoff from, double x)
{
    double dash_s = bound->dash_s * bound->dash_factor;
    double time_s = (x - from.x - bound->tuning->hero.width_px - MARGIN_PX) / bound->speed_px_s - dash_s;
    double late_s = (bound->tuning->jump.coyote_ticks + 3.0) / TICKS_PER_SECOND * bound->dash_factor;
    double jumping = from.rise_px - fall_px(bound, time_s - late_s - sqrt(2 * from.rise_px / bound->gravity));
    return from.y + fmax(jumping, -fall_px(bound, time_s - dash_s)) + bound->tuning->hero.step_up_px + MARGIN_PX / 4;
}

static double highest_at(const Bound *bound, double x)
{
    double y = -INFINITY;
    for (int i = 0; i < bound->count; i++)
        y = fmax(y, highest_from(bound, bound->takeoffs[i], x));
    return y;
}

/* Of two that are alike, the later reaches further. False if it adds nothing. */
static bool add_takeoff(Bound *bound, Takeoff takeoff)
{
    Takeoff *like = bound->takeoffs;
    while (like < bound->takeoffs + bound->count && (like->y != takeoff.y || like->rise_px != takeoff.rise_px))
        like++;
    if (like < bound->takeoffs + bound->count ? like->x >= takeoff.x : bound->count == MAX_TAKEOFFS)
        return false;
    bound->count += like == bound->takeoffs + bound->count;
    *like = takeoff;
    return true;
}

/* Adds the surfaces in a column that the hero may get onto. False if something there could carry it anywhere. */
static bool add_surfaces(Bound *bound, double left)
{
    if (bound->chunk->mover_count && left + CELL_PX > bound->chunk->movers_left)
        return false;
    int count = 0;
    const int *near = chunk_near(bound->chunk, left, &count);
    for (bool added = true; added;) {
        added = false;
        double highest = highest_at(bound, left);
        for (int i = 0; i < count; i++) {
            const Item *item = &bound->chunk->items[near[i]];
            if (item->box.left > left + CELL_PX || item->box.right <= left)
                continue;
            if (item->type->carries)
                return false;
            double rise_px = fmax(bound->tuning->jump.height_px, bound->tuning->items[item_kind(item->type)].bounce_px);
            if (item->type->contact != CONTACT_TOUCH && item->box.top <= highest)
                added |= add_takeoff(bound, (Takeoff){fmin(item->box.right, left + CELL_PX), item->box.top, rise_px});
        }
    }
    return bound->count < MAX_TAKEOFFS;
}

/* The lowest that the hero's feet can be as it passes `x` alive. */
static double lowest_at(const Bound *bound, double x)
{
    const struct HeroTuning *hero = &bound->tuning->hero;
    int count = 0;
    const int *near = chunk_near(bound->chunk, x, &count);
    double y = -hero->pit_depth_px;
    for (bool raised = true; raised;) {
        raised = false;
        for (int i = 0; i < count; i++) {
            const Item *item = &bound->chunk->items[near[i]];
            Box body = {x - 1, y + hero->step_up_px, x + 1, y + hero->crouch_height_px};
            if ((item_is_solid(item->type) || item->type->hurts) && body.bottom < body.top &&
                box_overlaps(item->box, body)) {
                y = item->box.top;
                raised = true;
            }
        }
    }
    return y - hero->step_up_px;
}

static Barrier barrier_after(const Bound *bound, double x)
{
    Takeoff last = bound->takeoffs[0];
    for (int i = 1; i < bound->count; i++)
        last = bound->takeoffs[i].x > last.x ? bound->takeoffs[i] : last;
    return (Barrier){true, fmin(last.x, x) - bound->tuning->hero.width_px / 2, last.y};
}

Barrier barrier_find(const Content *content, const Chunk *chunk, double speed_px_s)
{
    const Tuning *tuning = &content->rules.tuning;
    const Burst *dash = &content->rules.moves.dash, *dodge = &content->rules.moves.dodge;
    bool dashes = chunk->needs & BIT(BUTTON_DASH), dodges = chunk->needs & BIT(BUTTON_DODGE);
    Bound bound = {tuning,
                   chunk,
                   speed_px_s * (dodges ? fmax(dodge->trail_factor, 1) : 1),
                   .gravity = gravity_of(tuning),
                   .dash_s = dashes ? (dash->ticks + 1.0) / TICKS_PER_SECOND : 0,
                   .dash_factor = dashes ? fmax(dash->trail_factor, 1) : 1};
    add_takeoff(&bound, (Takeoff){0, 0, tuning->jump.height_px});
    for (int column = 0; column < chunk->columns; column++) {
        double left = (double)column * CELL_PX;
        if (!add_surfaces(&bound, left))
            break;
        if (highest_at(&bound, left) < lowest_at(&bound, left + CELL_PX / 2.0))
            return barrier_after(&bound, left);
    }
    return (Barrier){0};
}
