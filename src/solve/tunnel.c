#include "tunnel.h"

#include <math.h>

enum { SPARE_PX = 1, SPARE_TICKS = 3 };

bool tunnel_has(const Strip *strip, const Item *floor)
{
    const Tuning *tuning = strip->tuning;
    /* A slow dive would catch the ledge again, and a quick jump after a dive would have room. */
    double dive = fmin(tuning->crouch.fast_fall_px_s, tuning->hero.max_fall_px_s) * TICK_S;
    if (floor->type->ride != RIDE_CRUMBLE || dive <= tuning->hero.step_up_px + SPARE_PX ||
        tuning->fair.gap_ticks <= tuning->jump.coyote_ticks || (strip->chunk->needs & BIT(BUTTON_STRIKE)))
        return false;
    double late = tuning->jump.coyote_ticks + SPARE_TICKS, head = floor->box.top + tuning->hero.height_px;
    double sunk = fmax(strip->gravity * late * late / 2, tuning->hero.step_up_px) + SPARE_PX;
    int count = 0;
    const int *near = chunk_near(strip->chunk, floor->box.left, &count);
    for (int i = 0; i < count; i++) {
        const Item *roof = &strip->chunk->items[near[i]];
        if (item_is_solid(roof->type) && !roof->type->rise && roof->box.bottom > floor->box.top &&
            roof->box.bottom < head - sunk && roof->box.top >= head && roof->box.left <= floor->box.left &&
            roof->box.right >= floor->box.right + late * strip->fastest * strip->width)
            return true;
    }
    return false;
}

static bool throws(const ItemType *type)
{
    return type->rise || type->contact == CONTACT_BOUNCE || type->movement == MOVEMENT_LIFT;
}

/* Whether a hero in the strip, at about that height, could stand on or be carried by anything else. */
static bool has_other_footing(const Strip *strip, double y)
{
    const struct HeroTuning *hero = &strip->tuning->hero;
    double half = hero->width_px / 2 + SPARE_PX;
    int count = 0;
    const int *near = chunk_near(strip->chunk, strip->left, &count);
    for (int i = 0; i < count; i++) {
        const Item *item = &strip->chunk->items[near[i]];
        Box box = item->box;
        bool floor =
            item->type->contact != CONTACT_TOUCH && box.top >= y - CELL_PX / 2.0 && box.top < y + hero->height_px;
        if (box.left - half <= strip->left + strip->width + strip->stride && box.right + half >= strip->left &&
            (item->type->carries || (floor && (box.top != y || item->type->ride != RIDE_CRUMBLE))))
            return true;
    }
    return false;
}

void tunnel_follow(Tunnel *tunnel, const Strip *strip)
{
    const Chunk *chunk = strip->chunk;
    if (!strip_offers(strip, RIDE_CRUMBLE))
        return;
    const Item *ledge = NULL;
    for (const Item *item = chunk->items; item < chunk->items + chunk->item_count; item++) {
        tunnel->thrown |= item->box.left < strip->left + CHUNK_REACH_PX && throws(item->type);
        if (item->box.left <= strip->left && strip->left < item->box.right && tunnel_has(strip, item))
            ledge = item;
    }
    bool goes_on =
        ledge && ledge->box.top == tunnel->y && strip->width < CELL_PX && !has_other_footing(strip, tunnel->y);
    tunnel->ticks = goes_on ? tunnel->ticks + 1 / strip->fastest : 0;
    tunnel->y = ledge ? ledge->box.top : tunnel->y;
}

bool tunnel_has_fallen(const Tunnel *tunnel, const Strip *strip, const Item *floor)
{
    const Tuning *tuning = strip->tuning;
    double drop = fmax(tuning->hero.height_px - tuning->hero.crouch_height_px, 0);
    double landing = sqrt(2 * drop / strip->gravity) + drop / (tuning->hero.max_fall_px_s * TICK_S) + SPARE_TICKS;
    return !tunnel->thrown && floor->box.top == tunnel->y &&
           tunnel->ticks > landing + tuning->crumble.ticks + SPARE_TICKS;
}
