/* For each tick, and for each of the buttons, the stick and the steering: whether it changed, and if so to what. */
#include "command_coding.h"

#include <stdlib.h>
#include <string.h>

#include "scurry/sim.h"

typedef enum Part { PART_BUTTONS, PART_STICK, PART_STEER, PART_COUNT } Part;

typedef struct History {
    unsigned value;
    unsigned before, earlier; /* of the buttons: what the last two changes led to. Of an axis: what they left */
    unsigned still;           /* ticks since the last change */
    unsigned gaps[2];         /* how many there were before that one, and the one before it */
    int step;                 /* of an axis: the last change */
} History;

/* Contexts are a few small numbers side by side. */
static uint64_t of(unsigned a, unsigned b, unsigned c, unsigned d)
{
    return (uint64_t)a << 48 ^ (uint64_t)b << 32 ^ (uint64_t)c << 16 ^ d;
}

/* Four steps for each doubling. */
static unsigned roughly(unsigned count)
{
    unsigned doublings = 0;
    for (; count >= 8; count /= 2)
        doublings++;
    return 4 * doublings + count;
}

static bool code_change(Mixer *mixer, const History *all, Part part, unsigned tick, bool changed)
{
    const History *own = &all[part];
    unsigned still = roughly(own->still), quiet = own->still;
    for (const History *other = all; other < all + PART_COUNT; other++)
        quiet = other->still < quiet ? other->still : quiet;
    unsigned overdue = own->still - own->gaps[1] + 4, early = own->still < 4 ? own->still : 4;
    /* A display of 60 Hz brings presses on every other tick, and one of 30 on every fourth. */
    return mixer_bits(
        mixer,
        CONTEXTS(TOPIC_CHANGE, of(part, own->value, 0, 0), of(part, own->value, still, 0),
                 of(part, own->value, own->before, still / 2), of(part, early, roughly(own->gaps[0]), still / 2),
                 of(part, overdue < 9 ? overdue : 9, early, 0), of(part, own->still % 4, early, 0),
                 of(part, tick % 4, early, 0), of(part, roughly(quiet) / 2, still / 4, all[PART_BUTTONS].value)),
        1, changed);
}

static unsigned code_buttons(Mixer *mixer, const History *own, unsigned value)
{
    return own->value ^ mixer_bits(mixer,
                                   CONTEXTS(TOPIC_BUTTONS, 0, own->value, of(own->value, own->before, 0, 0),
                                            of(own->value, own->before, own->earlier, 0),
                                            of(own->value, roughly(own->still) / 4, 0, 0)),
                                   16, value ^ own->value);
}

/* To rest, to either end, back to where it was, or else by a step. */
static unsigned code_axis(Mixer *mixer, History *own, Part part, unsigned value)
{
    enum { STOPS = 4 };
    const unsigned stops[STOPS] = {0, STICK_FULL, (uint8_t)-STICK_FULL, own->before};
    int from = (int)(int8_t)own->value, step = (int)(int8_t)value - from;
    unsigned last = (unsigned)abs(own->step), rising = own->step > 0, gap = roughly(own->still) / 2;
    unsigned place = (unsigned)(from + 128) / 16;
    for (unsigned i = 0; i < STOPS; i++) {
        unsigned distance = roughly((unsigned)abs((int8_t)stops[i] - from)) / 2;
        if (distance &&
            mixer_bits(mixer,
                       CONTEXTS(TOPIC_AXIS, of(i, part, 0, 0), of(i, own->value, 0, 0), of(i, distance, gap, 0),
                                of(i, distance, roughly(last) / 2, rising == ((int8_t)stops[i] > from))),
                       1, value == stops[i])) {
            own->step = (int8_t)stops[i] - from;
            return stops[i];
        }
    }
    unsigned up = mixer_bits(mixer,
                             CONTEXTS(TOPIC_AXIS, of(STOPS, rising, 0, 0), of(STOPS, rising, place, 0),
                                      of(STOPS, rising, gap, 0), of(STOPS, rising, roughly(last), 0)),
                             1, step > 0);
    unsigned turned = up != rising;
    int size =
        (int)mixer_number(mixer,
                          CONTEXTS(TOPIC_AXIS, of(STOPS + 1, part, 0, 0), of(STOPS + 1, turned, last, 0),
                                   of(STOPS + 1, turned, roughly(last) / 2, gap), of(STOPS + 1, up, own->value, 0)),
                          UINT8_MAX, (unsigned)abs(step));
    own->step = up ? size : -size;
    return (uint8_t)(from + own->step);
}

static unsigned code_part(Mixer *mixer, History *all, Part part, unsigned tick, unsigned value)
{
    History *own = &all[part];
    if (part == PART_BUTTONS)
        own->value &= UINT8_MAX; /* a press lasts one tick, so its end is no news */
    if (!code_change(mixer, all, part, tick, value != own->value)) {
        own->still++;
        return own->value;
    }
    value = part == PART_BUTTONS ? code_buttons(mixer, own, value) : code_axis(mixer, own, part, value);
    *own = (History){value,    part == PART_BUTTONS ? value : own->value, own->before, 0, {own->still, own->gaps[0]},
                     own->step};
    return value;
}

void code_commands(Mixer *mixer, Command *commands, int ticks)
{
    History all[PART_COUNT] = {{0}};
    for (unsigned tick = 0; tick < (unsigned)ticks && mixer_require(mixer, true); tick++) {
        Command given = commands[tick];
        unsigned buttons = code_part(mixer, all, PART_BUTTONS, tick, given.held | (unsigned)given.pressed << 8);
        unsigned stick = code_part(mixer, all, PART_STICK, tick, (uint8_t)given.stick);
        unsigned steer = code_part(mixer, all, PART_STEER, tick, (uint8_t)given.steer);
        commands[tick] = (Command){(uint8_t)buttons, (uint8_t)(buttons >> 8), (int8_t)stick, (int8_t)steer};
    }
}

Command *commands_calmed(const Replay *replay)
{
    Command *commands = mem_alloc((size_t)replay->result.ticks, sizeof *commands), last = {0};
    Sim *sim = sim_new(replay->content);
    SimState state = sim_start(replay->content, replay->spec);
    for (int tick = 0; tick < replay->result.ticks; tick++) {
        Command given = replay->commands[tick], calm = {given.held, given.pressed, last.stick, last.steer};
        bool moved = given.stick != last.stick || given.steer != last.steer;
        SimState other = state;
        sim_step(sim, &state, given, NULL);
        if (moved)
            sim_step(sim, &other, calm, NULL);
        commands[tick] = last = moved && sim_hash(&other) == sim_hash(&state) ? calm : given;
    }
    sim_free(sim);
    return commands;
}
