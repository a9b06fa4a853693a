/* Playing for the score. */
#ifndef SCURRY_SOLVE_GREED_H
#define SCURRY_SOLVE_GREED_H

#include "search.h"

/* Replaces a safe plan by the move of the next half second that brings the most coins and feats, in the narrowest
 * window that is still fair. If none is worth it and the safe move can wait, the plan becomes a wait. Gives whether the
 * hero would be lost without the plan's move. */
bool greed_improve(Search *search, int node, Plan *plan);

#endif
