#include "scurry/movers.h"

#include "tick.h"

enum {
    CLOCK_LEAD_PX = 64,                /* it starts this much before the first boulder can */
    EARLIEST_MEETING_PX = 6 * CELL_PX, /* into the chunk, so that none rolls at a hero who is not there yet */
    LATEST_MEETING_TICKS = 5 * TICKS_PER_SECOND / 2,
    NOTICE_SPARE_PX = 16,
    MAX_CLOCK = 1 << 30,
};

/* The tick of plain running at which the clock starts. */
static double first_tick(const Content *content, const Stretch *stretch)
{
    double x = stretch_chunk(content, stretch)->movers_left - content->rules.tuning.boulder.wake_px - CLOCK_LEAD_PX;
    return fmax(floor(x / step_of(stretch->speed_px_s)), 0);
}

double stretch_time(const Content *content, const Stretch *stretch, double hero_x)
{
    return stretch->clock ? first_tick(content, stretch) + stretch->clock
                          : (hero_x - stretch->start) / step_of(stretch->speed_px_s);
}

static Shift lift_shift(const struct LiftTuning *tuning, const Item *item, double speed_px_s, double time)
{
    double rounds = (time - floor(item->box.left / step_of(speed_px_s)) + tuning->lead_ticks) / tuning->round_ticks;
    double part = 1 - fabs(1 - 2 * (rounds - floor(rounds)));
    return (Shift){0, on_grid(tuning->rise_px * smoothstep(part))};
}

static Shift roll_shift(const Roll *roll, double ticks)
{
    double at = fmax(ticks / ROLL_TICKS, 0), share = at - floor(at);
    bool over = at >= roll->count - 1;
    const RollPoint *from = &roll->points[over ? roll->count - 1 : (int)at], *to = over ? from : from + 1;
    return (Shift){from->x + (to->x - from->x) * share, from->y + (to->y - from->y) * share,
                   from->turn + (to->turn - from->turn) * share, over && !roll->rests};
}

Shift mover_shift(const Content *content, const Stretch *stretch, int mover, double time)
{
    const Chunk *chunk = stretch_chunk(content, stretch);
    const Item *item = &chunk->items[chunk->movers[mover].item];
    if (item->type->movement == MOVEMENT_LIFT)
        return lift_shift(&content->rules.tuning.lift, item, stretch->speed_px_s, time);
    return roll_shift(chunk_roll(chunk, mover), time - stretch->set_offs[mover]);
}

bool mover_box(const Content *content, const Stretch *stretch, int mover, double time, Box *box)
{
    const Chunk *chunk = stretch_chunk(content, stretch);
    Shift shift = mover_shift(content, stretch, mover, time);
    *box = box_moved(chunk->items[chunk->movers[mover].item].box, shift.x, shift.y);
    return !shift.gone && !stretch_has_taken(stretch, chunk->movers[mover].item);
}

/* A boulder sets off as early as it may: with the hero near enough, and so that the two meet inside the chunk after it
 * has been in view for long enough. `rolled` is how long it has then been under way. */
static int set_off_of(const Tuning *tuning, const Item *item, const Roll *roll, double step)
{
    int rolled = 0;
    for (int next = ROLL_TICKS; next <= LATEST_MEETING_TICKS && next < roll->count * ROLL_TICKS; next += ROLL_TICKS) {
        double moved = roll_shift(roll, next).x,
               closed = roll_shift(roll, next - NOTICE_TICKS).x - moved + NOTICE_TICKS * step;
        if (closed > SIGHT_AHEAD_PX - NOTICE_SPARE_PX || next * step - moved > tuning->boulder.wake_px ||
            item->box.left + moved < EARLIEST_MEETING_PX)
            break;
        rolled = next;
    }
    return (int)((item->box.left + roll_shift(roll, rolled).x) / step) - rolled;
}

void movers_place(const Content *content, Stretch *stretch)
{
    const Chunk *chunk = stretch_chunk(content, stretch);
    stretch->clock = 0;
    for (int i = 0; chunk && i < chunk->mover_count; i++)
        if (chunk->movers[i].boulder)
            stretch->set_offs[i] = set_off_of(&content->rules.tuning, &chunk->items[chunk->movers[i].item],
                                              chunk_roll(chunk, i), step_of(stretch->speed_px_s));
}

void movers_skip_to(const Content *content, Stretch *stretch, double hero_x)
{
    if (stretch_chunk(content, stretch)->mover_count)
        stretch->clock = (int)fmax(round(stretch_time(content, stretch, hero_x)) - first_tick(content, stretch), 0);
}

static void report_roll(const Tick *tick, int mover, double time)
{
    const Roll *roll = chunk_roll(tick->chunk, mover);
    Box was, box;
    if (!mover_box(tick->content, tick->here, mover, time - 1, &was))
        return;
    bool there = mover_box(tick->content, tick->here, mover, time, &box);
    Event event = {.x = tick->here->start + (box.left + box.right) / 2, .y = (box.bottom + box.top) / 2};
    int ticks = (int)time - tick->here->set_offs[mover], at = ticks / ROLL_TICKS;
    double behind = tick->actor->x - tick->here->start - tick->tuning->hero.width_px / 2;
    if (!there && box.bottom > 0)
        emit(tick, (Event){EVENT_BREAK, (int)item_kind(tick->chunk->items[tick->chunk->movers[mover].item].type), 1, 0,
                           event.x, event.y});
    if (ticks > 0 && ticks % ROLL_TICKS == 0 && at < roll->count && roll->points[at].thud_px_s > 0)
        emit(tick, (Event){EVENT_THUD, (int)roll->points[at].thud_px_s, .x = event.x, box.bottom});
    if (there && !tick->clearing && tick->actor->life && box.bottom > -CELL_PX && behind >= box.right &&
        behind - (tick->actor->x - tick->from_x) < was.right)
        emit(tick, (Event){EVENT_OUTRUN, .x = event.x, event.y});
}

void movers_count(const Tick *tick)
{
    Stretch *behind = &tick->state->stretches[STRETCH_BEHIND], *here = tick->here;
    behind->clock += behind->clock > 0 && behind->clock < MAX_CLOCK;
    if (tick->chunk && tick->chunk->mover_count && here->clock < MAX_CLOCK &&
        (here->clock || stretch_time(tick->content, here, tick->actor->x) >= first_tick(tick->content, here)))
        here->clock++;
}

void movers_report(const Tick *tick)
{
    for (int i = 0; tick->events && tick->here->clock && i < tick->chunk->mover_count; i++)
        if (tick->chunk->movers[i].boulder)
            report_roll(tick, i, stretch_time(tick->content, tick->here, tick->actor->x));
}
