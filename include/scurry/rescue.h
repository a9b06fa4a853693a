/* What would have saved the hero. Copies of a run's last moments are played again with one press moved, lengthened,
 * swapped, left out or added, the smallest change first. */
#ifndef SCURRY_RESCUE_H
#define SCURRY_RESCUE_H

#include "scurry/sim.h"

enum {
    LOOKBACK_MARK_TICKS = TICKS_PER_SECOND,
    LOOKBACK_MARKS = 3,
    LOOKBACK_TICKS = LOOKBACK_MARKS * LOOKBACK_MARK_TICKS
};

/* Enough of a run to play its last two seconds again. Starts as {0}. */
typedef struct Lookback {
    SimState marks[LOOKBACK_MARKS];
    Command commands[LOOKBACK_TICKS];
    int ticks;
} Lookback;

/* For every tick of a run, from its first: the state before it, and its command. */
void lookback_note(Lookback *lookback, const SimState *before, Command command);

typedef enum Change { CHANGE_MOVE, CHANGE_LENGTHEN, CHANGE_SWAP, CHANGE_REMOVE, CHANGE_ADD, CHANGE_COUNT } Change;

typedef struct Fix {
    Change change;
    Button button; /* that was pressed, or is added; for a swap, the one to press instead */
    int tick;      /* of that press, before any move */
    int ms;        /* by which it is moved (later is positive) or lengthened, or for which a new one is held */
    bool former;   /* the same button was pressed again before the end */
    int safe_tick; /* by which the hero is past the danger, on a footing, and has a way on */
} Fix;

typedef struct Rescue Rescue;

/* For a run that has ended after a tick or more. `sim` must outlive it. */
Rescue *rescue_new(Sim *sim, const Lookback *lookback);
void rescue_free(Rescue *rescue);

/* Thinks for a slice of a frame. Gives the number of ticks that it played, which is 0 once it has done. */
enum { RESCUE_SLICE_TICKS = 1200 }; /* at most */
int rescue_work(Rescue *rescue);

/* NULL while it thinks, and if no one change saves the hero. */
const Fix *rescue_fix(const Rescue *rescue);

/* The fix in words, such as "Jump 60 ms earlier"; empty without one. */
const char *rescue_words(const Rescue *rescue);

/* The last moments as they were played, since any earlier hit. Ticks outside them give the nearest. */
int rescue_first_tick(const Rescue *rescue);
const SimState *rescue_played(const Rescue *rescue, int tick);
Command rescue_played_command(const Rescue *rescue, int tick);

/* And as they go with the fix, which there must be, up to its safe_tick. */
const Hero *rescue_saved(const Rescue *rescue, int tick);
Command rescue_saved_command(const Rescue *rescue, int tick);

#endif
