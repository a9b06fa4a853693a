/* A run on one chunk given as text, for scenario tests. */
#ifndef SCURRY_TEST_TRIAL_H
#define SCURRY_TEST_TRIAL_H

#include "support.h"

#define JUMP BIT(BUTTON_JUMP)
#define CROUCH BIT(BUTTON_CROUCH)
#define SPECIAL BIT(BUTTON_SPECIAL)
#define DASH BIT(BUTTON_DASH)
#define DODGE BIT(BUTTON_DODGE)
#define STRIKE BIT(BUTTON_STRIKE)

#define GROUND_20 "####################"
#define GROUND_100 GROUND_20 GROUND_20 GROUND_20 GROUND_20 GROUND_20
#define FLAT "[map]\n" GROUND_100 GROUND_100

typedef struct Trial {
    Content *content;
    Sim *sim;
    SimState state;
    Actor *hero;
    Enemy *enemies;
    int8_t stick;
    int seen[EVENT_KIND_COUNT]; /* how many of each event so far */
    Event last[EVENT_KIND_COUNT];
} Trial;

/* There is one trial at a time: each call ends the one before. `overlay` may be NULL. */
Trial *trial_start(const char *chunk_text, double speed_px_s, const char *overlay);
void trial_restart(Trial *trial, RunSpec spec);

/* One tick with these buttons going down and staying down, or down and up again. */
void press(Trial *trial, unsigned buttons);
void tap(Trial *trial, unsigned buttons);
void hold(Trial *trial, unsigned buttons, int ticks);

/* These stop early if the run ends. */
void hold_to_x(Trial *trial, unsigned buttons, double x);
int hold_to_event(Trial *trial, unsigned buttons, EventKind kind); /* gives the ticks that it took */

/* Presses and holds at random, as a restless player might. `last` is the command before. */
Command random_command(Rng *rng, Command last);

#endif
