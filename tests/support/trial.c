#include "trial.h"

#include <string.h>

enum { PATIENCE_TICKS = 20000 };

void trial_restart(Trial *trial, RunSpec spec)
{
    trial->state = sim_start(trial->content, spec);
    trial->stick = 0;
    memset(trial->seen, 0, sizeof trial->seen);
}

Trial *trial_start(const char *chunk_text, double speed_px_s, const char *overlay)
{
    static Trial trial;
    sim_free(trial.sim);
    content_free(trial.content);
    trial = (Trial){.hero = &trial.state.hero.actor, .enemies = trial.state.stretches[STRETCH_HERE].enemies};
    trial.content = content_with_chunk(chunk_text, overlay);
    trial.sim = sim_new(trial.content);
    trial_restart(&trial, (RunSpec){.seed = 1, .mode = MODE_PRACTICE, .speed_px_s = speed_px_s});
    return &trial;
}

static void step(Trial *trial, unsigned held, unsigned pressed)
{
    EventList events;
    events.count = 0;
    sim_step(trial->sim, &trial->state, (Command){(uint8_t)held, (uint8_t)pressed, trial->stick, 0}, &events);
    for (int i = 0; i < events.count; i++) {
        trial->seen[events.items[i].kind]++;
        trial->last[events.items[i].kind] = events.items[i];
    }
}

void press(Trial *trial, unsigned buttons)
{
    step(trial, buttons, buttons);
}

void tap(Trial *trial, unsigned buttons)
{
    step(trial, 0, buttons);
}

void hold(Trial *trial, unsigned buttons, int ticks)
{
    for (int i = 0; i < ticks; i++)
        step(trial, buttons, 0);
}

void hold_to_x(Trial *trial, unsigned buttons, double x)
{
    for (int i = 0; i < PATIENCE_TICKS && trial->hero->x < x && !sim_over(&trial->state); i++)
        step(trial, buttons, 0);
}

int hold_to_event(Trial *trial, unsigned buttons, EventKind kind)
{
    int ticks = 0;
    for (int before = trial->seen[kind]; trial->seen[kind] == before && !sim_over(&trial->state); ticks++) {
        assert_true(ticks < PATIENCE_TICKS);
        step(trial, buttons, 0);
    }
    return ticks;
}

Command random_command(Rng *rng, Command last)
{
    Command command = {last.held, 0, last.stick, last.steer};
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (rng_below(rng, button == BUTTON_JUMP ? 40 : 120) == 0)
            command.pressed |= (uint8_t)BIT(button);
        command.held |= command.pressed;
        if (rng_below(rng, 25) == 0)
            command.held &= (uint8_t)~BIT(button);
    }
    if (rng_below(rng, 40) == 0) {
        command.stick = (int8_t)(rng_below(rng, 160) - 59);
        command.steer = (int8_t)(rng_below(rng, 201) - 100);
    }
    return command;
}
