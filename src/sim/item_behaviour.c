/* What each kind of item does to the hero who touches it or lands on it. */
#include "scurry/movers.h"
#include "tick.h"

/* One item of the hero's stretch. */
typedef struct Met {
    Tick *tick;
    const Item *item;
    const ItemTuning *own;
    int index;
} Met;

/* It happens in the middle of the item's first column. Its value is the kind, and its detail the height in cells. */
static Event event_at(const Met *met, EventKind kind)
{
    const Tick *tick = met->tick;
    Box cells = item_cells(met->item);
    for (int i = 0; i < tick->chunk->mover_count; i++)
        if (tick->chunk->movers[i].item == met->index) {
            Shift shift =
                mover_shift(tick->content, tick->here, i, stretch_time(tick->content, tick->here, tick->actor->x));
            cells = box_moved(cells, shift.x, shift.y);
        }
    return (Event){kind, (int)item_kind(met->item->type), met->item->rows,
                   .x = tick->here->start + (cells.left + CELL_PX / 2.0), .y = (cells.bottom + cells.top) / 2};
}

static void take(const Met *met)
{
    stretch_take(met->tick->here, met->index);
}

static void collect_coin(const Met *met)
{
    Event at = event_at(met, EVENT_COIN);
    tally_coin(met->tick, at.x, at.y);
    take(met);
    feats_note_coin(met->tick, met->item);
}

static void collect_gem(const Met *met)
{
    Event at = event_at(met, EVENT_GEM);
    tally_gem(met->tick, at.x, at.y);
    take(met);
}

static void hit_rock(const Met *met)
{
    const Tick *tick = met->tick;
    Event event = event_at(met, hero_is_mighty(tick->hero) ? EVENT_SMASH : EVENT_BREAK);
    if (event.kind == EVENT_SMASH) {
        event.points = tick->tuning->score.smash;
        tick->state->tally.smashed++;
    } else {
        harm_hero(tick, CAUSE_ROCK, 1);
    }
    if (!tick->actor->life) /* a hero with hearts to spare blunders through */
        return;
    tally_award(tick, event);
    take(met);
}

static void bounce_to(const Met *met, double height_px)
{
    const Tick *tick = met->tick;
    Hero *hero = tick->hero;
    Tally *tally = &tick->state->tally;
    Event event = event_at(met, EVENT_BOARD);
    int points = fabs(hero->actor.x - event.x) <= met->own->centre_px / 2 ? 2 : 1;
    tally->board_points += points;
    tally->streak = points == 2 ? tally->streak + 1 : 0;
    tally_award(tick, (Event){EVENT_BOARD, points, event.value, points * tick->tuning->score.board_point, event.x,
                              met->item->box.top});
    if (points == 2)
        feats_award(tick, FEAT_CENTRE);
    if (tally->streak >= 2) {
        emit_hero(tick, EVENT_STREAK, tally->streak);
        tally_fill_meter(tick, tick->tuning->meter.streak);
    }
    if ((hero->actor.action == ACTION_CROUCH && hero_can_stand(tick)) || hero->actor.action == ACTION_DASH)
        actor_begin(&hero->actor, ACTION_NONE, 0);
    hero->actor.grounded = hero->coyote_ticks = hero->jump_buffer = hero->crouch_ticks = 0;
    hero->actor.vy = on_grid(launch_speed(tick->tuning, height_px));
}

static void bounce(const Met *met)
{
    bounce_to(met, met->own->bounce_px);
}

static void spring(const Met *met)
{
    bounce(met);
    emit_hero(met->tick, EVENT_SPRING, 0);
}

static void launch_sprint(const Met *met)
{
    bounce_to(met, met->tick->tuning->jump.height_px);
    sprint_begin(met->tick);
}

static void touch_vine(const Met *met)
{
    vine_touch(met->tick, met->index);
}

static void ride_lift(const Met *met)
{
    met->tick->ride = RIDE_LIFT;
}

static void crack(const Met *met)
{
    crumble_stand(met->tick, met->index);
}

static void glide(const Met *met)
{
    Action action = (Action)met->tick->actor->action;
    if (action != ACTION_CROUCH && action != ACTION_SPRINT && met->tick->ride != RIDE_SWING)
        met->tick->ride = RIDE_GLIDE;
}

static void collect_heart(const Met *met)
{
    const Tick *tick = met->tick;
    if (!tick->actor->life)
        return;
    tick->actor->life += tick->actor->life < sim_hearts(tick->content, &tick->state->spec) + tick->tuning->heart.spare;
    Event event = event_at(met, EVENT_ITEM);
    event.points = tick->tuning->heart.points;
    tally_award(tick, event);
    emit_hero(tick, EVENT_HEART, tick->actor->life);
    take(met);
}

/* Called on each tick of a CONTACT_TOUCH until the item is taken, on each tick of standing on a floor, and on landing
 * on a CONTACT_BOUNCE. */
static void (*const behaviours[ITEM_KIND_COUNT])(const Met *met) = {
    [ITEM_COIN] = collect_coin,   [ITEM_GEM] = collect_gem,
    [ITEM_ROCK] = hit_rock,       [ITEM_HANGING_ROCK] = hit_rock,
    [ITEM_BOARD] = bounce,        [ITEM_GIANT_BOARD] = bounce,
    [ITEM_SPRING_BOARD] = spring, [ITEM_SPRINT_BOARD] = launch_sprint,
    [ITEM_VINE] = touch_vine,     [ITEM_BOULDER] = hit_rock,
    [ITEM_LIFT] = ride_lift,      [ITEM_CRUMBLING] = crack,
    [ITEM_UPDRAFT] = glide,       [ITEM_HEART] = collect_heart,
};

static Met met_at(Tick *tick, int index)
{
    const Item *item = &tick->chunk->items[index];
    return (Met){tick, item, &tick->tuning->items[item_kind(item->type)], index};
}

void item_meet(Tick *tick, int index)
{
    Met met = met_at(tick, index);
    if (behaviours[item_kind(met.item->type)])
        behaviours[item_kind(met.item->type)](&met);
}

void items_note_cleared(Tick *tick)
{
    double from_x = tick->from_x - tick->here->start;
    double x = tick->actor->x - tick->here->start, behind = tick->tuning->hero.width_px / 2;
    int count = 0;
    const int *near = chunk_near(tick->chunk, x, &count);
    for (int i = 0; i < count; i++) {
        Met met = met_at(tick, near[i]);
        double right = met.item->box.right;
        if (!met.item->type->hurts || from_x - behind >= right || x - behind < right ||
            stretch_has_taken(tick->here, near[i]))
            continue;
        Event event = event_at(&met, EVENT_CLEAR);
        event.value = (int)met.item->type->answer;
        emit(tick, event);
    }
}
