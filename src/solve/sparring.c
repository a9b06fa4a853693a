#include "sparring.h"

#include <stdlib.h>

enum {
    FIGHT_TICKS = 48, /* in which a strike or a dodge shows its worth */
    FIGHT_RANGE_PX = 200,
};

/* What comes of one command and then of waiting: a BIT() for each of the things that may. */
typedef enum Outcome { OUTCOME_HURT, OUTCOME_HIT } Outcome;

static unsigned play_out(Sim *sim, SimState state, Command command, int ticks)
{
    unsigned outcome = 0;
    EventList events;
    for (int tick = 0; tick < ticks && !outcome; tick++, command.pressed = 0) {
        events.count = 0;
        sim_step(sim, &state, command, &events);
        for (const Event *event = events.items; event < events.items + events.count; event++)
            outcome |= event->kind == EVENT_HURT || event->kind == EVENT_DEATH   ? BIT(OUTCOME_HURT)
                       : event->kind == EVENT_HIT || event->kind == EVENT_ARMOUR ? BIT(OUTCOME_HIT)
                                                                                 : 0;
    }
    return outcome;
}

/* A strike works if it hits first, and a dodge if it spares the hero a blow. */
static bool works_in_fight(Sim *sim, const SimState *state, Button button, int8_t stick)
{
    Command command = {.pressed = (uint8_t)BIT(button), .stick = stick};
    if (button == BUTTON_STRIKE)
        return play_out(sim, *state, command, FIGHT_TICKS) == BIT(OUTCOME_HIT);
    return play_out(sim, *state, (Command){.stick = stick}, FIGHT_TICKS) == BIT(OUTCOME_HURT) &&
           !play_out(sim, *state, command, FIGHT_TICKS + BREATH_TICKS);
}

static bool is_enemy_in_range(const SimState *state)
{
    const Stretch *here = &state->stretches[STRETCH_HERE];
    for (const Enemy *enemy = here->enemies; enemy < here->enemies + here->enemy_count; enemy++)
        if (enemy->awake && enemy->actor.life && abs((int)(enemy->actor.x - state->hero.actor.x)) < FIGHT_RANGE_PX)
            return true;
    return false;
}

Advice advise_in_fight(Sim *sim, Leisure leisure, const SimState *state, unsigned buttons, int8_t stick)
{

    bool engaged = is_enemy_in_range(state) || sim_boss(sim_content(sim), state); /* a boss hits from afar */
    for (Button button = BUTTON_DODGE; button <= BUTTON_STRIKE && engaged; button++) {
        Advice advice = {button};
        /* It must work for a player who goes on walking, and for one who lets go to make the move. */
        SimState walking = *state, standing = *state;
        while ((buttons & BIT(button)) && advice.ticks < (has_time(leisure, false) ? BREATH_TICKS : LEAST_TICKS) &&
               works_in_fight(sim, &walking, button, stick) && (!stick || works_in_fight(sim, &standing, button, 0))) {
            sim_step(sim, &walking, (Command){.stick = stick}, NULL);
            sim_step(sim, &standing, (Command){0}, NULL);
            advice.ticks++;
        }
        if (advice.ticks >= LEAST_TICKS)
            return advice;
    }
    return (Advice){0};
}

bool waiting_is_safe(Sim *sim, const SimState *state, int ticks)
{
    return !(play_out(sim, *state, (Command){0}, ticks) & BIT(OUTCOME_HURT));
}
