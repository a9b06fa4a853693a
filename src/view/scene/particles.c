#include "particles.h"

#include <math.h>

#define RADIANS (M_PI / 180)

static Colour colour_of(const Spray *spray, Origin origin, Rng *rng)
{
    static const Colour party[] = {UI_GOLD, UI_RED, UI_GREEN, UI_BLUE, UI_PLUM, UI_CREAM};
    if (spray->colour == COLOUR_RANDOM)
        return party[rng_below(rng, COUNT_OF(party))];
    return spray->colour == COLOUR_OF_STAGE ? origin.stage : spray->colour;
}

void particles_spray(Particles *particles, const Spray *spray, Origin origin, Rng *rng)
{
    bool even = spray->traits & SPRAY_EVEN || spray->count == 1;
    for (int i = 0; i < spray->count; i++) {
        int facing = spray->traits & SPRAY_MIRROR && i % 2 ? -origin.facing : origin.facing;
        double side = spray->traits & SPRAY_EVEN ? (2.0 * i + 1) / spray->count - 1 : rng_between(rng, -1, 1);
        double heading = (spray->heading + spray->spread * side) * RADIANS;
        double speed = spray->speed * (even ? 1 : rng_between(rng, 0.45, 1));
        Particle *particle = &particles->items[particles->next];
        particles->next = (particles->next + 1) % MAX_PARTICLES;
        *particle = (Particle){spray,
                               .vx = facing * cos(heading) * speed,
                               .vy = sin(heading) * speed,
                               .turn = origin.turn,
                               .climb = origin.climb,
                               .facing = facing};
        particle->x = origin.x + facing * spray->dx + spray->scatter * rng_between(rng, -1, 1);
        particle->y = origin.y + spray->dy + spray->scatter * rng_between(rng, -1, 1);
        particle->life_s = spray->life_s * (even ? 1 : rng_between(rng, 0.7, 1));
        particle->size = origin.size * (even ? 1 : rng_between(rng, 0.65, 1.1));
        particle->spin = spray->spin * (even ? 1 : rng_between(rng, -1, 1));
        particle->turn += even || spray->spin == 0 ? 0 : rng_between(rng, 0, 2 * M_PI);
        particle->colour = colour_of(spray, origin, rng);
    }
}

void particles_step(Particles *particles, double elapsed_s, double hero_dx, double hero_dy)
{
    for (int i = 0; i < MAX_PARTICLES; i++) {
        Particle *particle = &particles->items[i];
        const Spray *spray = particle->spray;
        if (!spray)
            continue;
        double kept = exp(-spray->drag * elapsed_s);
        particle->vx *= kept;
        particle->vy = particle->vy * kept - spray->gravity * elapsed_s;
        particle->x += particle->vx * elapsed_s + spray->carry * hero_dx;
        particle->y +=
            particle->vy * elapsed_s + (spray->carry == 1 ? hero_dy : spray->carry * hero_dx * particle->climb);
        particle->turn += particle->spin * elapsed_s;
        particle->age_s += elapsed_s;
        if (particle->age_s >= particle->life_s)
            particle->spray = NULL;
    }
}

/* It takes its last size quickly at first, and fades only in the second half of its life. */
static void draw(const Particle *particle, const Brush *brush)
{
    const Spray *spray = particle->spray;
    double left = 1 - particle->age_s / particle->life_s;
    double part = spray->last_size > spray->first_size ? 1 - left * left * left : 1 - left;
    double size = particle->size * (spray->first_size + (spray->last_size - spray->first_size) * part);
    Placing placing = {particle->x, particle->y, size * particle->facing, size, particle->turn * particle->facing};
    if (spray->traits & SPRAY_AIMED)
        placing = (Placing){particle->x, particle->y, size, size, atan2(particle->vy, particle->vx)};
    if (spray->traits & SPRAY_FLAT)
        placing.scale_y *= 0.25;
    if (spray->traits & SPRAY_FLUTTER)
        placing.scale_y *= 0.6 + 0.4 * cos(particle->turn * 2);
    brush_placed(brush, spray->sprite, placing, colour_faded(particle->colour, fmin(2 * left, 1)));
}

void particles_draw(const Particles *particles, const Brush *brush, bool behind)
{
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const Particle *particle = &particles->items[(particles->next + i) % MAX_PARTICLES];
        if (particle->spray && behind == (bool)(particle->spray->traits & SPRAY_BEHIND) &&
            brush_sees(brush, particle->x, 4 * CELL_PX))
            draw(particle, brush);
    }
}
