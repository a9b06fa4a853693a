#include "near.h"

#include "scurry/movers.h"

#define NEAR_PX 24.0
#define HAIR_PX (1.0 / 1024)

Box stance_box(const Tuning *tuning, Stance stance)
{
    double scale = stance == STANCE_GROWN ? tuning->special.size_factor : 1;
    double half = on_grid(tuning->hero.width_px * scale / 2);
    double height = stance == STANCE_CROUCHED ? tuning->hero.crouch_height_px : tuning->hero.height_px * scale;
    return (Box){-half, 0, half, on_grid(height)};
}

Near near_ground(Box box)
{
    return (Near){box, 0, (int)item_kind(item_type_ground()), NO_ITEM};
}

double near_top(const Motion *motion, const Near *near, double x)
{
    return item_types[near->kind].rise ? item_top(&motion->chunk->items[near->item], x) : near->box.top;
}

bool near_is_underfoot(const Motion *motion, const Hillside *hill, const Near *near)
{
    double x = hill->to.x;
    return hill->to.found && near->box.left <= x && x < near->box.right && item_is_floor(&item_types[near->kind]) &&
           near_top(motion, near, x) == hill->to.y;
}

/* Whether the hillside leads onto it or over it. */
static bool is_in_hillside(const Motion *motion, const Hillside *hill, const Near *near)
{
    if (!item_is_floor(&item_types[near->kind]) || near_is_underfoot(motion, hill, near))
        return false;
    double x = fmax(near->box.left, fmin(hill->to.x, near->box.right - HAIR_PX));
    Footing edge = chunk_follow(motion->chunk, hill->to, x);
    return edge.found && edge.y >= near_top(motion, near, x);
}

static void merge_hillside(const Tuning *tuning, const Motion *motion, Surroundings *out)
{
    Hillside *hill = &out->hill;
    hill->from = chunk_footing(motion->chunk, motion->x, motion->y + tuning->hero.step_up_px);
    hill->to = chunk_follow(motion->chunk, hill->from, motion->x + on_grid(motion->vx * TICK_S));
    /* A bridge over a dip, or a ledge that is giving way, is no part of it. */
    const ItemType *type = chunk_cell(motion->chunk, (int)floor(hill->to.x / CELL_PX), hill->to.row);
    if ((motion->passage == PASSAGE_CARRIED && hill->to.y < 0) || (type->ride == RIDE_CRUMBLE && motion->sinking))
        hill->to.found = false;
    int kept = 0;
    for (int i = 0; i < out->count; i++)
        if (!hill->to.found || !is_in_hillside(motion, hill, &out->items[i]))
            out->items[kept++] = out->items[i];
    out->count = kept;
}

/* On the trail a ledge that has crumbled is behind the hero, and its own count says when it falls. */
static bool is_there(const Motion *motion, int index)
{
    bool crumbles = motion->chunk->items[index].type->ride == RIDE_CRUMBLE;
    if (crumbles && (motion->sinking || motion->chunk->kind == CHUNK_TRAIL))
        return !motion->sinking;
    return !stretch_has_taken(motion->stretch, index);
}

static void add_movers(const Motion *motion, Box reach, Surroundings *out)
{
    double time = stretch_time(motion->content, motion->stretch, 0);
    for (int i = 0; i < motion->chunk->mover_count && out->count < MAX_NEAR_ITEMS; i++) {
        int index = motion->chunk->movers[i].item;
        const ItemType *type = motion->chunk->items[index].type;
        Box box, was;
        if (!mover_box(motion->content, motion->stretch, i, time, &box) || !box_overlaps(box, reach) ||
            (motion->passage == PASSAGE_FLYING && type->contact != CONTACT_TOUCH))
            continue;
        mover_box(motion->content, motion->stretch, i, time - 1, &was);
        out->items[out->count++] = (Near){box, box.top - was.top, (int)item_kind(type), index};
    }
}

void near_list(const Tuning *tuning, const Motion *motion, Surroundings *out)
{
    Box hero = stance_box(tuning, motion->stance == STANCE_GROWN ? STANCE_GROWN : STANCE_STANDING);
    double reach_x = NEAR_PX + fabs(motion->vx) * TICK_S;
    double reach_y = NEAR_PX + fabs(motion->vy + motion->impulse_y) * TICK_S;
    Box reach = {motion->x + hero.left - reach_x, motion->y - reach_y, motion->x + hero.right + reach_x,
                 motion->y + hero.top + reach_y};
    const Chunk *chunk = motion->chunk;
    bool solid = motion->passage != PASSAGE_FLYING, bridged = !chunk || motion->passage == PASSAGE_CARRIED,
         sloped = false;
    double end = motion->stretch->length + CHUNK_REACH_PX;
    const Box flats[] = {{-CHUNK_REACH_PX, -CHUNK_BEDROCK_PX, bridged ? end : 0, 0},
                         {bridged ? end : chunk_width_px(chunk), -CHUNK_BEDROCK_PX, end + CELL_PX, 0}};
    int listed = 0;
    out->count = 0;
    out->hill.to.found = false;
    for (int i = 0; i < COUNT_OF(flats); i++)
        if (solid && box_overlaps(flats[i], reach))
            out->items[out->count++] = near_ground(flats[i]);

    const int *indexes = chunk ? chunk_near(chunk, motion->x, &listed) : NULL;
    for (int i = 0; i < listed && out->count < MAX_NEAR_ITEMS; i++) {
        const Item *item = &chunk->items[indexes[i]];
        if (!box_overlaps(item->box, reach) || !is_there(motion, indexes[i]) ||
            (!solid && item->type->contact != CONTACT_TOUCH))
            continue;
        out->items[out->count++] = (Near){item->box, 0, (int)item_kind(item->type), indexes[i]};
        sloped |= item->type->rise != 0;
    }
    if (sloped)
        merge_hillside(tuning, motion, out);
    if (chunk && motion->stretch->clock)
        add_movers(motion, reach, out);
}
