/* The hero outside a run, drawn with the figures that a run has loaded. */
#ifndef SCURRY_WARDROBE_H
#define SCURRY_WARDROBE_H

#include "heroes.h"
#include "scurry/actors.h"

/* Starts as {heroes}. */
struct Wardrobe {
    Heroes *heroes;
    RigPose poses[MAX_WARES_OF_A_KIND]; /* one for each of their figures, once it is drawn */
};

void wardrobe_free(Wardrobe *wardrobe);

#endif
