/* The changes that are worth trying on a run's last commands, what each does to them, and how it is said. */
#ifndef SCURRY_FIXES_H
#define SCURRY_FIXES_H

#include "scurry/rescue.h"

enum { TAKE_AFTER_TICKS = 5 * TICKS_PER_SECOND / 2, TAKE_TICKS = LOOKBACK_TICKS + TAKE_AFTER_TICKS };

/* Commands from tick `first`, through the end of the run at tick `end`, and on. */
typedef struct Take {
    int first, end;
    Command commands[TAKE_TICKS];
} Take;

/* Fills in what follows the end: whatever was down is held as long as a swipe would hold it. */
void take_play_on(Take *take, const Tuning *tuning);
void take_apply(Take *take, Fix fix);

/* The smallest first, for the caller to free. Gives their number. */
int fixes_list(const Take *take, const Tuning *tuning, Fix **out);

/* `then` is the state at the fix's tick. For the caller to free. */
char *fix_words(Fix fix, const Content *content, const SimState *then, const SimState *end);

#endif
