#include "sustained.h"

#include <math.h>

#include "../scene/item_looks.h"
#include "scurry/movers.h"

typedef struct Voice {
    Sound sound;
    double usual_px_s; /* the speed at which it sounds as recorded */
    double heard_px;   /* how far it carries */
} Voice;

static const Voice rides[RIDE_COUNT] = {[RIDE_SLIDE] = {SOUND_SLIDE, 640}, [RIDE_SWING] = {SOUND_CREAK, 480}};
static const Voice wind = {SOUND_WIND, 520, 600}, lift = {SOUND_RATCHET, 140, 520}, boulder = {SOUND_RUMBLE, 260, 1100};

/* Twice as fast is a fifth higher. */
static SoundRequest at_speed(const Voice *voice, double speed_px_s)
{
    double share = speed_px_s / voice->usual_px_s;
    return (SoundRequest){sound_style((int)voice->sound), .gain = fmin(share, 1),
                          .bend = 7 * log2(fmin(fmax(share, 0.5), 2))};
}

static void hear_movers(const Content *content, const Stretch *stretch, double hero_x,
                        SoundRequest out[SUSTAINED_COUNT])
{
    const Chunk *chunk = stretch_chunk(content, stretch);
    for (int i = 0; chunk && i < chunk->mover_count; i++) {
        double time = stretch_time(content, stretch, hero_x);
        Box box, was;
        if (!mover_box(content, stretch, i, time, &box) || !mover_box(content, stretch, i, time - 1, &was))
            continue;
        bool rolls = chunk->movers[i].boulder;
        const Voice *voice = rolls ? &boulder : &lift;
        double ahead_px = stretch->start + (box.left + box.right) / 2 - hero_x;
        SoundRequest request =
            at_speed(voice, fabs(rolls ? box.left - was.left : box.top - was.top) * TICKS_PER_SECOND);
        request.gain *= 1 - fabs(ahead_px) / voice->heard_px;
        request.pan = sound_pan(ahead_px);
        SoundRequest *loudest = &out[rolls ? SUSTAINED_BOULDER : SUSTAINED_LIFT];
        if (request.gain > loudest->gain)
            *loudest = request;
    }
}

/* It is heard from afar, and rises while it carries the hero. */
static void hear_wind(const Content *content, const Stretch *stretch, const Hero *hero, SoundRequest *loudest)
{
    const Chunk *chunk = stretch_chunk(content, stretch);
    for (int i = 0; chunk && i < chunk->item_count; i++) {
        if (!item_looks[item_kind(chunk->items[i].type)].blows)
            continue;
        Box box = box_moved(chunk->items[i].box, stretch->start - hero->actor.x, 0);
        double ahead_px = fmax(box.left, fmin(box.right, 0));
        SoundRequest request = at_speed(&wind, wind.usual_px_s * (hero->ride == RIDE_GLIDE ? 1.2 : 0.7));
        request.gain *= 1 - fabs(ahead_px) / wind.heard_px;
        request.pan = sound_pan(ahead_px);
        if (request.gain > loudest->gain)
            *loudest = request;
    }
}

void sustained_sounds(const Content *content, const SimState *state, SoundRequest out[SUSTAINED_COUNT])
{
    const Actor *hero = &state->hero.actor;
    for (int i = 0; i < SUSTAINED_COUNT; i++)
        out[i] = (SoundRequest){0};
    if (sim_over(state))
        return;
    if (rides[state->hero.ride].sound)
        out[SUSTAINED_RIDE] = at_speed(&rides[state->hero.ride], hypot(hero->vx, hero->vy));
    for (int i = 0; i < STRETCH_COUNT; i++) {
        hear_wind(content, &state->stretches[i], &state->hero, &out[SUSTAINED_WIND]);
        hear_movers(content, &state->stretches[i], hero->x, out);
    }
}
