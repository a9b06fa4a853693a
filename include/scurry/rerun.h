/* A death shown again and again, slowly, with a ghost who takes the advice. */
#ifndef SCURRY_RERUN_H
#define SCURRY_RERUN_H

#include "scurry/rescue.h"

/* Starts as {0}. */
typedef struct Rerun {
    Rescue *rescue; /* NULL until it has begun */
    bool showing;   /* the picture is of `state`, and not of the run's own */
    bool cut;       /* in this frame it has gone back, or has stopped showing */
    SimState state, previous;
    EventList events; /* of this frame's ticks */
    double tick;      /* on show; it goes on past the death */
    double game_s;    /* that this frame shows */
    double round_s;   /* since it began, or last went back */
    double curtain;   /* 0 to 1: it hides the going back */
    double pan;       /* 0 to 1, as the camera turns to `focus` */
    double focus_x, focus_y;
} Rerun;

/* Once a frame from the end of a run. It looks for advice a slice at a time. A finish is not shown again, and nor
 * is anything if `still`. */
void rerun_update(Rerun *rerun, Sim *sim, const Lookback *lookback, double elapsed_s, bool still);

/* The hero who takes the advice, or false while there is none to be seen. */
bool rerun_ghost(const Rerun *rerun, Hero *ghost);

/* The middle of where the hero was lost. One who fell out of sight is marked at the mouth of the pit. */
void rerun_place(const Rerun *rerun, const Content *content, double *x, double *y);

#endif
