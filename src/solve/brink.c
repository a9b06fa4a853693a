#include "brink.h"

#include <math.h>

enum {
    LOOKS_PER_STEP = 60,
    LOOKS_PER_LEAP = 4,
    OVERHANG_PX = 3 * CELL_PX, /* of a box, before its first cell */
};

/* The leaps from one item. */
typedef struct Origin {
    Brinks *brinks;
    double left, right; /* of the back of any hero who is on it */
    int first;          /* no item before it is ahead of them */
    int widest;
    double hope_x; /* the greatest of all that they reach */
    int64_t looks;
} Origin;

bool brinks_start(Brinks *brinks, const Graph *graph)
{
    *brinks = (Brinks){.graph = graph, .next = -1, .back = graph->chunk->item_count - 1};
    return haste_of(graph, &brinks->haste);
}

/* Feet that are under it have no use of the item. */
static double lowest_use(const Tuning *tuning, const Item *item)
{
    if (item->type->contact == CONTACT_TOUCH && item->type->carries)
        return item->box.bottom - tuning->hero.height_px;
    double spare = item->type->rise ? CELL_PX : item->type->movement ? takeoff_lift_speed(tuning) : 0;
    return item->box.top - tuning->hero.step_up_px - spare;
}

static bool is_footing(const ItemType *type)
{
    return type->contact != CONTACT_TOUCH || type->carries;
}

static bool gets_through(const Descent *descent)
{
    return descent_reach(descent, -descent->haste->tuning->hero.step_up_px) >= chunk_width_px(descent->haste->chunk);
}

static bool gets_to(const Origin *origin, const Descent *descent, const Item *item)
{
    return item->box.right >= origin->left &&
           descent_reach(descent, lowest_use(descent->haste->tuning, item)) >= item->box.left;
}

/* No item from this one on is in reach. */
static int end_of(Origin *origin, const Descent *descent)
{
    const Chunk *chunk = descent->haste->chunk;
    double x = descent_reach(descent, -descent->haste->tuning->hero.pit_depth_px - CELL_PX) + OVERHANG_PX;
    int end = origin->first;
    while (end < chunk->item_count && chunk->items[end].column * CELL_PX <= x)
        end++;
    origin->looks += LOOKS_PER_LEAP + end - origin->first;
    return end;
}

static void spread(void *data, Airborne from, int window)
{
    Origin *origin = data;
    Brinks *brinks = origin->brinks;
    int widest = window < origin->widest ? window : origin->widest;
    Descent descent = descent_of(&brinks->haste, from);
    brinks->highest = fmax(brinks->highest, descent.highest);
    if (widest > brinks->through && gets_through(&descent))
        brinks->through = widest;
    for (int i = origin->first, end = end_of(origin, &descent); i < end; i++) {
        const Item *item = &brinks->haste.chunk->items[i];
        if (brinks->widest[i] >= widest || item->type->collected || !gets_to(origin, &descent, item))
            continue;
        brinks->widest[i] = (uint8_t)widest;
        brinks->next = i < brinks->next ? i : brinks->next;
    }
}

static void seek_hope(void *data, Airborne from, int window)
{
    (void)window;
    Origin *origin = data;
    if (origin->hope_x >= origin->right)
        return;
    const Brinks *brinks = origin->brinks;
    Descent descent = descent_of(&brinks->haste, from);
    origin->hope_x = gets_through(&descent) ? INFINITY : origin->hope_x;
    for (int i = origin->first, end = end_of(origin, &descent); i < end; i++)
        if (brinks->hope_x[i] > origin->hope_x && gets_to(origin, &descent, &brinks->haste.chunk->items[i]))
            origin->hope_x = brinks->hope_x[i];
}

/* A catch draws the hero back to its vine, but by less than a cell. */
static double left_of(const Brinks *brinks, const Item *item)
{
    return item->box.left - brinks->haste.tuning->hero.width_px - (item->type->ride == RIDE_SWING ? CELL_PX : 1);
}

static Origin leap_from(Brinks *brinks, const Item *item, int widest, TakeoffVisit *visit, int64_t *steps)
{
    const Chunk *chunk = brinks->haste.chunk;
    Origin origin = {brinks, left_of(brinks, item), item->box.right, .widest = widest};
    while (origin.first < chunk->item_count && chunk->items[origin.first].box.right < origin.left)
        origin.first++;
    if (!takeoff_all(brinks->graph, &brinks->haste, item, visit, &origin)) {
        brinks->unbounded = true;
        brinks->through = ANY_WINDOW;
    }
    *steps += 1 + (origin.looks + chunk->item_count) / LOOKS_PER_STEP;
    return origin;
}

/* False once there is none left to leap from. */
static bool go_forward(Brinks *brinks, int64_t *steps)
{
    const Chunk *chunk = brinks->haste.chunk;
    for (; brinks->next < chunk->item_count; brinks->next++) {
        int i = brinks->next;
        const Item *item = &chunk->items[i];
        if (brinks->tried[i] == brinks->widest[i] || !is_footing(item->type))
            continue;
        brinks->tried[i] = brinks->widest[i];
        if (item->type->contact != CONTACT_TOUCH && item->box.right > brinks->last_x) {
            brinks->last_x = item->box.right;
            brinks->last_y = item_top(item, item->box.right);
        }
        leap_from(brinks, item, brinks->widest[i], spread, steps);
        return true;
    }
    return false;
}

/* An item that leads on may be in reach of some that begin after it, so those are looked at again. */
static bool go_back(Brinks *brinks, int64_t *steps)
{
    const Chunk *chunk = brinks->haste.chunk;
    while (brinks->back >= 0) {
        int i = brinks->back--;
        const Item *item = &chunk->items[i];
        if (!brinks->tried[i] || brinks->hope_x[i] >= item->box.right)
            continue;
        double x = ceil(fmin(leap_from(brinks, item, ANY_WINDOW, seek_hope, steps).hope_x, item->box.right));
        for (int later = i + 1; x > brinks->hope_x[i] && later < chunk->item_count; later++)
            if (left_of(brinks, &chunk->items[later]) <= x)
                brinks->back = later;
        brinks->hope_x[i] = (float)x;
        return true;
    }
    return false;
}

bool brinks_advance(Brinks *brinks, int64_t *steps)
{
    if (brinks->next < 0) {
        brinks->next = 0;
        leap_from(brinks, item_before_chunk(), ANY_WINDOW, spread, steps);
    }
    return brinks->unbounded || !(go_forward(brinks, steps) || (brinks->through && go_back(brinks, steps)));
}
