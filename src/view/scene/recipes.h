/* What each event looks like, as data. */
#ifndef SCURRY_RECIPES_H
#define SCURRY_RECIPES_H

#include "particles.h"

enum { RECIPE_SPRAYS = 4 };

typedef struct Recipe {
    const Spray *sprays[RECIPE_SPRAYS];
    double shake_px;
    const char *words; /* float up from it, before any points that it scored */
    Colour colour;     /* of those */
} Recipe;

const Recipe *recipe_for(const Event *event);

/* For what goes on for a while, and is no event. */
extern const Spray spray_footstep, spray_skid, spray_speed_line, spray_aura, spray_flame, spray_smoke, spray_torn_vine;

#endif
