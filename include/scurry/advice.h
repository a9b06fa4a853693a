/* Which move a player should make now, and for how long it will still work. It is found by playing ahead, so that a
 * prompt never asks for a move that fails. */
#ifndef SCURRY_ADVICE_H
#define SCURRY_ADVICE_H

#include "scurry/sim.h"

/* After `wait` ticks, the button works on each of the next `ticks`, held as a swipe holds it. */
typedef struct Advice {
    Button button;
    int wait, ticks; /* no ticks if there is none to give yet */
    Ride ride;       /* that it leads into, if any */
    bool partial;    /* another move must follow it before the hero is safe */
} Advice;

typedef struct Adviser Adviser;

/* `content` must outlive it. */
Adviser *adviser_new(const Content *content);
void adviser_free(Adviser *adviser);

/* Tells whether the frame has time for more thought, of which it spares more for advice that is `urgent`. */
typedef struct Leisure {
    bool (*remains)(void *context, bool urgent);
    void *context;
} Leisure;

/* On a slow machine advice then comes some ticks later, and is as good. At first it has all the time that it wants. */
void adviser_keep_to(Adviser *adviser, Leisure leisure);
int64_t adviser_steps(const Adviser *adviser); /* that it has taken on the trail */

/* Asked on every tick, it thinks ahead a slice at a time. Of moves that work it prefers those of `buttons`, a BIT() for
 * each. `stick` is how the player is walking. */
Advice adviser_ask(Adviser *adviser, const SimState *state, unsigned buttons, int8_t stick);

/* A move that nothing calls for, but that is safe: one that begins `ride` now, or that leaves it if the hero is on it.
 */
Advice adviser_offer(Adviser *adviser, const SimState *state, Ride ride);

/* Whether nothing harms a hero who presses nothing for that long. */
bool adviser_is_safe(Adviser *adviser, const SimState *state, int ticks);

#endif
