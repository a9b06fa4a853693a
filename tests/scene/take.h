/* A run on one looping chunk, cut into frames as the game's loop does it. */
#ifndef SCURRY_TEST_TAKE_H
#define SCURRY_TEST_TAKE_H

#include <math.h>
#include <stdlib.h>

#include "scurry/scene.h"
#include "support.h"

/* One of everything, at several heights. */
#define BUSY_CHUNK                                                                                                     \
    "[map]\n"                                                                                                          \
    "..................................=========...................\n"                                                 \
    "..............................................................\n"                                                 \
    "..............................................................\n"                                                 \
    "..............................^...............................\n"                                                 \
    "......................#########...............................\n"                                                 \
    "..............................................................\n"                                                 \
    "..............................................................\n"                                                 \
    "..............................................................\n"                                                 \
    "................................................V.............\n"                                                 \
    "........ooo*....................................V.............\n"                                                 \
    "..............^.^.........R.....M.......w.............>.......\n"                                                 \
    "####################.m.#######################################\n"

/* Every kind of join and end that a slope can have. */
#define HILLY_CHUNK                                                                                                    \
    "[map]\n"                                                                                                          \
    "..............................//##\\\\...........................\n"                                              \
    "..................../.........######...........................\n"                                                \
    ".........//\\\\....../#...##\\\\............/\\.....................\n"                                           \
    ".......//####\\\\\\../##...####\\....//#.../##\\....................\n"                                           \
    "####\\/#########################################\\\\\\//###\\..//####\n"

typedef struct Take {
    Content *content;
    Sim *sim;
    SimState previous, state;
    EventList events;
    double owed_ticks;
    Rng rng;
    Command command;
    bool random; /* it presses buttons by itself */
} Take;

static inline Take *take_new(const char *chunk, double speed_px_s, uint64_t seed)
{
    Take *take = mem_alloc(1, sizeof *take);
    take->content = content_with_chunk(chunk, NULL);
    take->sim = sim_new(take->content);
    take->state = sim_start(take->content, (RunSpec){seed, speed_px_s, MODE_PRACTICE, .loop = true});
    take->state.hero.actor.life = 1000;
    take->previous = take->state;
    take->rng = rng_start(seed, 0);
    return take;
}

static inline void take_free(Take *take)
{
    sim_free(take->sim);
    content_free(take->content);
    free(take);
}

static inline SceneFrame take_frame(Take *take, double elapsed_s)
{
    take->events.count = 0;
    take->owed_ticks += elapsed_s * TICKS_PER_SECOND;
    while (take->owed_ticks >= 1) {
        take->command.pressed = 0;
        if (take->random && rng_below(&take->rng, 30) == 0) {
            int button = rng_below(&take->rng, 2) ? BUTTON_JUMP : rng_below(&take->rng, BUTTON_COUNT);
            take->command.pressed = take->command.held = (uint8_t)BIT(button);
        }
        take->previous = take->state;
        sim_step(take->sim, &take->state, take->command, &take->events);
        take->owed_ticks--;
    }
    return (SceneFrame){take->content, &take->previous, &take->state, take->owed_ticks, elapsed_s, &take->events};
}

#endif
