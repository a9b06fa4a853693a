#include "takeoff.h"

#include <math.h>

#include "scurry/movers.h"

enum {
    SLOPE_PIECE_PX = 4,
    SWING_PIECES = 24, /* in a quarter of a turn */
    LONGEST_VINE_PX = 32 * CELL_PX,
};

double takeoff_lift_speed(const Tuning *tuning)
{
    return 3 * tuning->lift.rise_px / tuning->lift.round_ticks;
}

double takeoff_throw(const Haste *haste, const Item *item)
{
    const Tuning *tuning = haste->tuning;
    if (item->type->contact == CONTACT_BOUNCE)
        return foot_launch_speed(tuning, tuning->items[item_kind(item->type)].bounce_px);
    if (item->type->rise > 0) /* a swing may end on it */
        return CELL_PX / (item->box.right - item->box.left) *
               fmax(haste_stride(haste, haste_momentum(haste, item->box.left)), haste_swing_px(haste, item->box.left));
    return item->type->movement == MOVEMENT_LIFT ? takeoff_lift_speed(tuning) : 0;
}

static bool is_timed(const Haste *haste, Foot foot)
{
    const Tuning *tuning = haste->tuning;
    double half = tuning->hero.width_px / 2 + 1, stride = haste_stride(haste, foot.momentum);
    int ticks = tuning->jump.coyote_ticks + 2;
    Box room = {foot.x - half - stride - SLOPE_PIECE_PX, -INFINITY, foot.x + half + ticks * stride,
                foot.y + tuning->hero.height_px + ticks * foot.lift + 1};
    for (const Item *item = haste->chunk->items; item < haste->chunk->items + haste->chunk->item_count; item++) {
        bool underfoot = item->box.left < foot.x && item->box.top - (item->type->rise ? CELL_PX : 0) <= foot.y;
        if ((item_is_solid(item->type) || item->type->answer == ANSWER_CROUCH) && !underfoot &&
            box_overlaps(item->box, room))
            return false;
    }
    return !tuning->jump.cooldown_ticks;
}

/* For any hero between two places on a floor that does not move. One that is past its end hangs on by its heels, which
 * it does only where the ground does not go on. */
static void leave_floor(const Takeoff *takeoff, const Item *item, double from_x, double to_x)
{
    const Haste *haste = takeoff->haste;
    const Chunk *chunk = haste->chunk;
    bool past = to_x > item->box.right;
    Foot foot = {to_x, fmax(item_top(item, from_x), item_top(item, to_x)), past ? 0 : takeoff_throw(haste, item),
                 chunk->sloped ? haste->tuning->slide.throw_factor : 0, haste_momentum(haste, to_x)};
    double on_x = fmin(from_x, item->box.right - 1);
    Footing footing = chunk_footing(chunk, on_x, item_top(item, on_x) + 1);
    foot.held = chunk->sloped && item_is_solid(item->type) &&
                chunk_follow(chunk, footing, to_x + haste_stride(haste, foot.momentum)).found;
    foot.x = foot.held ? fmin(to_x, item->box.right) : to_x;
    foot.timed = foot.held || is_timed(haste, foot);
    foot_leave(takeoff, foot);
}

/* On each tick of its round that a hero could be there. The clock starts up to a stride late. */
static void leave_lift(const Takeoff *takeoff, const Graph *graph, const Item *item)
{
    const Haste *haste = takeoff->haste;
    const Stretch stretch = {
        .speed_px_s = graph->speed_px_s, .chunk = (int)(graph->chunk - graph->content->chunks), .clock = 1};
    int mover = 0;
    while (&haste->chunk->items[haste->chunk->movers[mover].item] != item)
        mover++;
    double half = haste->tuning->hero.width_px / 2, end = item->box.right + half;
    double started = stretch_time(graph->content, &stretch, 0) - 1, start_x = started * haste->step;
    Foot foot = {end, item->box.top + haste->tuning->lift.rise_px, takeoff_throw(haste, item),
                 haste->tuning->lift.throw_factor, haste_momentum(haste, item->box.left - half)};
    Foot lowest = foot;
    lowest.y = item->box.top;
    bool timed = is_timed(haste, foot) && is_timed(haste, lowest);
    int last = (int)ceil((end - start_x - haste_travel(haste, 0, end).least_px) / haste->step);
    for (int ticks = last; ticks >= 0 && ticks > last - haste->tuning->lift.round_ticks; ticks--) {
        double x = start_x + haste_travel(haste, ticks + 1, end).most_px, heights[3];
        if (x < item->box.left - half)
            break;
        for (int i = 0; i < COUNT_OF(heights); i++)
            heights[i] = mover_shift(graph->content, &stretch, mover, started + ticks + i - 1).y;
        foot.x = fmin(x, end);
        foot.y = item->box.top + heights[1];
        foot.lift = fmax(fmax(heights[1] - heights[0], heights[2] - heights[1]), 0);
        foot.timed = timed && x >= end;
        foot_leave(takeoff, foot);
    }
}

/* The wind lets go at its top. A hero in it can jump only if it has just left something else. */
static void leave_updraft(const Takeoff *takeoff, const Item *item)
{
    const Haste *haste = takeoff->haste;
    const Tuning *tuning = haste->tuning;
    double wind = tuning->updraft.speed_px_s * TICK_S, half = tuning->hero.width_px / 2;
    double momentum = fmax(haste_momentum(haste, item->box.left - half), haste_momentum(haste, item->box.right + half));
    double stride = haste_stride(haste, momentum), end = item->box.right + half + stride;
    double fall_px = (tuning->jump.coyote_ticks + 1) * tuning->hero.max_fall_px_s * TICK_S;
    Airborne glider = {end - haste->dash_px, item->box.top + wind, wind, momentum};
    takeoff->visit(takeoff->data, glider, ANY_WINDOW);
    for (int i = -1; i < haste->chunk->item_count; i++) {
        const Item *other = i < 0 ? item_before_chunk() : &haste->chunk->items[i];
        bool vine = other->type->ride == RIDE_SWING;
        Airborne hero = {other->box.right + (vine ? other->box.top - other->box.bottom + CELL_PX : half),
                         other->box.top + (other->type->movement ? tuning->lift.rise_px : 0),
                         vine ? haste_swing_px(haste, other->box.left) : takeoff_throw(haste, other), momentum};
        if ((!vine && other->type->contact == CONTACT_TOUCH) || other->box.left - half > end ||
            hero.x + (tuning->jump.coyote_ticks + 1) * stride < item->box.left - half)
            continue;
        hero.x = fmin(hero.x, end);
        hero.y = fmin(hero.y, glider.y + fall_px);
        for (int dashing = 0; dashing <= (haste->dash_ticks ? tuning->jump.coyote_ticks : 0); dashing++)
            foot_jump_late(takeoff, hero, dashing, tuning->updraft.acceleration_px_s2 * TICK_S * TICK_S, wind);
    }
}

/* An angle, as the tangent of its half gives it. */
typedef struct Angle {
    double sine, cosine;
} Angle;

static Angle angle_of(int piece)
{
    double half = (double)piece / SWING_PIECES;
    return (Angle){2 * half / (1 + half * half), (1 - half * half) / (1 + half * half)};
}

/* With each length of rope, from each piece of a swing that begins as fast as any can. */
static void leave_vine(const Takeoff *takeoff, const Item *item)
{
    const Haste *haste = takeoff->haste;
    const Tuning *tuning = haste->tuning;
    double middle = (item->box.left + item->box.right) / 2, length = item->box.top - item->box.bottom;
    double stride = haste_stride(haste, haste_momentum(haste, haste->chunk->sloped ? middle : item->box.left - 1));
    double caught = SWING_SPARE * fmax(fmin(stride, tuning->slide.top_px_s * TICK_S), tuning->vine.least_px_s * TICK_S);
    for (int longest = VINE_LEAST_ROPE_PX; longest < length + ROPE_STEP_PX; longest += ROPE_STEP_PX)
        for (int piece = 0; piece <= SWING_PIECES; piece++) {
            Angle from = angle_of(piece), to = angle_of(piece + 1);
            double rope = fmin(longest, length),
                   square = caught * caught - 2 * takeoff->gravity * rope * (1 - from.cosine);
            if (square < 0)
                break;
            double speed = sqrt(square), gain = ceil((speed * from.cosine - haste->step) / haste->unit);
            Airborne hero = {middle + rope * to.sine + 1, item->box.top - tuning->vine.grip_px - rope * to.cosine + 1,
                             speed * to.sine, fmax(fmin(gain, haste->most), 1)};
            foot_jump_late(takeoff, hero, 0, -takeoff->gravity, 0);
            hero.vy += tuning->vine.jump_share * foot_launch_speed(tuning, tuning->jump.height_px);
            takeoff->visit(takeoff->data, hero, ANY_WINDOW);
        }
}

bool takeoff_all(const Graph *graph, const Haste *haste, const Item *item, TakeoffVisit *visit, void *data)
{
    const Takeoff takeoff = {haste, visit, data, gravity_of(haste->tuning) * TICK_S * TICK_S - 1.0 / GRID_UNITS_PER_PX};
    const ItemType *type = item->type;
    double edge = item->box.right + haste->tuning->hero.width_px / 2;
    if (type->blows) {
        leave_updraft(&takeoff, item);
    } else if (type->ride == RIDE_SWING && item->box.top - item->box.bottom <= LONGEST_VINE_PX) {
        leave_vine(&takeoff, item);
    } else if (type->movement == MOVEMENT_LIFT) {
        leave_lift(&takeoff, graph, item);
    } else if (type->carries && !type->rise) {
        return false;
    } else if (type->contact == CONTACT_BOUNCE) {
        visit(data, (Airborne){edge, item->box.top, takeoff_throw(haste, item), haste_momentum(haste, edge)},
              ANY_WINDOW);
    } else {
        for (int x = (int)item->box.left; type->rise < 0 && x < item->box.right; x += SLOPE_PIECE_PX)
            leave_floor(&takeoff, item, x, x + SLOPE_PIECE_PX);
        if (type->rise > 0)
            leave_floor(&takeoff, item, item->box.right, item->box.right);
        leave_floor(&takeoff, item, item->box.right, edge);
    }
    return true;
}
