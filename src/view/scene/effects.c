#include "effects.h"

#include <math.h>

#include "streams.h"

enum { EFFECTS_STREAM = 0x57A6E, LABEL_RISE_PX = 84, MAX_TATTER_CELLS = 10 };

#define FLASH_GAP_S 0.34 /* nothing flashes more than three times a second */
#define EVADE_GAP_S 0.5
#define LONGEST_FRAME_S 0.25

/* A used Chipmunk space keeps hidden state, so only a new one gives the same pieces for the same run. */
void effects_reset(Effects *effects)
{
    effects_free(effects);
    *effects = (Effects){.debris = debris_new(),
                         .ropes = ropes_new(),
                         .bounce.time_s = -1,
                         .opening.time_s = -1,
                         .flash_s = -1,
                         .evade_s = -1};
}

void effects_free(Effects *effects)
{
    debris_free(effects->debris);
    ropes_free(effects->ropes);
}

/* Whether it is time for another of something that must not come too often. */
static bool is_due(const Effects *effects, double *last_s, double gap_s)
{
    if (effects->time_s - *last_s < gap_s)
        return false;
    *last_s = effects->time_s;
    return true;
}

static void spray(Effects *effects, const SceneFrame *frame, const Spray *what, Origin origin)
{
    if ((what->traits & SPRAY_LIVELY && frame->reduced_motion) ||
        (what->sprite == SPRITE_BURST && !is_due(effects, &effects->flash_s, FLASH_GAP_S)))
        return;
    particles_spray(&effects->particles, what, origin, &effects->rng);
}

static Origin origin_of(const Effects *effects, const SceneFrame *frame, const Event *event)
{
    static const double slash_turns[COMBO_LINKS] = {-0.25, 0.3, 0.85, 0};
    const Actor *hero = &frame->state->hero.actor;
    Origin origin = {event->x, event->y, hero->facing, effects->stage_colour, 1, 0};
    bool enemys = event->kind >= EVENT_ENEMY_WAKE && event->kind <= EVENT_SHOT;
    if (enemys && event->detail >= 0 && event->detail < CHUNK_MAX_ENEMIES)
        origin.facing = frame->state->stretches[STRETCH_HERE].enemies[event->detail].actor.facing < 0 ? -1 : 1;
    if (event->kind == EVENT_ENEMY_SWING) {
        const Swing *attack = &frame->content->rules.enemies[event->value].attack;
        origin.size = fmax(0.6, fmin(attack->front_px / 60, 2));
    }
    if (event->kind == EVENT_SWING)
        origin.turn = slash_turns[event->value % COMBO_LINKS];
    return origin;
}

static void shatter(Effects *effects, const EffectContext *context, const Event *event)
{
    double half = event->detail * CELL_PX / 2.0;
    Box rock = {event->x - 12, event->y - half, event->x + 12, event->y + half};
    const ItemLooks *looks = item_looks_of_event(event);
    int sprite = looks->pieces ? art_item_sprite((ItemKind)event->value, looks->pieces, 0) : SPRITE_SHARD;
    const Actor *hero = &context->frame->state->hero.actor;
    bool struck = fabs(event->x - hero->x) < 3 * CELL_PX;
    if (event->kind == EVENT_CRUMBLE)
        debris_drop(effects->debris, context->contour, event->x, event->y, sprite, &effects->rng);
    else /* a boulder has twice the stone of a rock's cell */
        for (int i = 0; i < (item_types[event->value].movement ? 2 : 1); i++)
            debris_shatter(effects->debris, context->contour, rock, struck ? hero->vx : 0, sprite, &effects->rng);
    const Spray *tatters = looks->tatters;
    for (int i = 0; tatters && i < MAX_TATTER_CELLS; i++) {
        Origin origin = {event->x, rock.top + i * CELL_PX, 1, 0, 1, 0};
        if (contour_solid(context->contour, (Box){origin.x, origin.y + 1, origin.x + 1, origin.y + 1}))
            break;
        spray(effects, context->frame, tatters, origin);
    }
}

/* What an event does beyond its recipe. */
static void note(Effects *effects, const EffectContext *context, const Event *event)
{
    switch (event->kind) {
    case EVENT_SMASH:
    case EVENT_BREAK:
    case EVENT_CRUMBLE:
        shatter(effects, context, event);
        break;
    case EVENT_BOARD:
        effects->bounce = (Bounce){event->x, event->y, effects->time_s};
        break;
    case EVENT_GATE_OPEN:
        effects->opening = (Opening){event->x, effects->time_s};
        break;
    case EVENT_RESTART:
        effects->trail.count = 0;
        effects->labels = (Labels){0};
        break;
    default:
        break;
    }
}

static const Recipe *choose_recipe(const Event *event)
{
    static const Recipe plain = {{&spray_cloud}, .colour = UI_CREAM};
    const ItemLooks *looks = item_looks_of_event(event);
    if (!looks)
        return recipe_for(event);
    if (event->kind == EVENT_BOARD && event->value == 2 && looks->centre_effect)
        return looks->centre_effect;
    return looks->effect ? looks->effect : &plain;
}

static void show(Effects *effects, const EffectContext *context, const Event *event)
{
    const Recipe *recipe = choose_recipe(event);
    if ((event->kind == EVENT_EVADE && !is_due(effects, &effects->evade_s, EVADE_GAP_S)) ||
        (event->kind == EVENT_THUD && event->x > context->bounds.right + CELL_PX) ||
        (event->kind == EVENT_STRETCH && !context->frame->state->hero.actor.grounded))
        return;
    note(effects, context, event);
    for (int i = 0; i < RECIPE_SPRAYS && recipe->sprays[i]; i++)
        spray(effects, context->frame, recipe->sprays[i], origin_of(effects, context->frame, event));
    camera_shake(context->camera, recipe->shake_px);
    if (recipe->words || event->points)
        labels_add(&effects->labels,
                   (Label){recipe->words, event->points, event->kind == EVENT_STREAK ? event->value : 0, recipe->colour,
                           event->x,
                           fmax(event->y + CELL_PX, effects->hero_y + LABEL_RISE_PX * (1 + 0.35 * effects->glow))});
}

static void extend_trail(Effects *effects, const SceneFrame *frame)
{
    static const double widths_px[ACTION_COUNT] = {[ACTION_NONE] = TRAIL_USUAL_PX,
                                                   [ACTION_CROUCH] = 10,
                                                   [ACTION_DASH] = 28,
                                                   [ACTION_SPECIAL] = 46,
                                                   [ACTION_SPRINT] = 32};
    const Actor *hero = &frame->state->hero.actor;
    Box box = sim_hero_box(frame->content, &frame->state->hero);
    bool fast = fabs(hero->vx) > frame->content->rules.tuning.walk.speed_px_s && !sim_over(frame->state);
    double rise = hero->action == ACTION_SPRINT ? spray_flame.dy : (box.top - box.bottom) * 0.42;
    effects->trail_rise += (rise - effects->trail_rise) * (effects->trail.count ? 1 - exp(-25 * frame->elapsed_s) : 1);
    trail_follow(&effects->trail, (TrailPoint){effects->hero_x, effects->hero_y + effects->trail_rise,
                                               fast ? widths_px[hero->action] : 0, effects->time_s});
}

/* The special's glow wanes through its warning, and does not blink. */
static double glow_of(const SceneFrame *frame)
{
    const Actor *hero = &frame->state->hero.actor;
    double left = hero->action_length - hero->action_ticks;
    return hero->action == ACTION_SPECIAL ? fmin(left / frame->content->rules.tuning.special.warning_ticks, 1) : 0;
}

void effects_step(Effects *effects, const EffectContext *context)
{
    const SceneFrame *frame = context->frame;
    double elapsed_s = fmin(frame->elapsed_s, LONGEST_FRAME_S), x = 0, y = 0;
    camera_hero(frame, &x, &y);
    if (!effects->started) {
        effects->rng = rng_start(frame->state->spec.seed, EFFECTS_STREAM);
        effects->started = true;
        effects->hero_x = x;
        effects->hero_y = y;
    }
    effects->time_s += elapsed_s;
    effects->stage_colour = context->stage_colour;
    effects->trail_ware = context->trail;
    effects->glow += (glow_of(frame) - effects->glow) * (1 - exp(-12 * elapsed_s));
    particles_step(&effects->particles, elapsed_s, x - effects->hero_x, y - effects->hero_y);
    labels_step(&effects->labels, elapsed_s, x - effects->hero_x, y - effects->hero_y);
    debris_step(effects->debris, elapsed_s);
    ropes_step(effects->ropes, frame, elapsed_s);
    effects->hero_x = x;
    effects->hero_y = y;
    for (int i = 0; frame->events && i < frame->events->count; i++)
        show(effects, context, &frame->events->items[i]);
    streams_spray(&(Streams){&effects->particles, &effects->rng, frame, context->bounds, effects->stage_colour,
                             effects->time_s, elapsed_s});
    extend_trail(effects, frame);
}

void effects_footstep(Effects *effects, double x, double y, int facing)
{
    particles_spray(&effects->particles, &spray_footstep, (Origin){x, y, facing, 0, 1, 0}, &effects->rng);
}

void effects_draw_behind(const Effects *effects, const Brush *brush, const SceneFrame *frame)
{
    bool rocket = frame->state->hero.actor.action == ACTION_SPRINT;
    if (rocket)
        trail_draw(&effects->trail, brush, 1, colour_faded(UI_ORANGE, 0.8));
    else if (effects->trail_ware)
        trail_draw_as(&effects->trail, brush, effects->trail_ware, effects->stage_colour);
    if (rocket || effects->glow > 0.05)
        trail_draw(&effects->trail, brush, 0.45, colour_faded(UI_CREAM, rocket ? 1 : effects->glow));
    if (effects->glow > 0.05)
        brush_sprite(brush, SPRITE_GLOW, effects->hero_x, effects->hero_y + 40, colour_faded(UI_GOLD, effects->glow));
    particles_draw(&effects->particles, brush, true);
}

void effects_draw_front(const Effects *effects, const Brush *brush)
{
    debris_draw(effects->debris, brush);
    particles_draw(&effects->particles, brush, false);
}
