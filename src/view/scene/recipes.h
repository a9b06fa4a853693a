/* What each event looks like, as data. */
#ifndef SCURRY_RECIPES_H
#define SCURRY_RECIPES_H

#include "particles.h"

#define FX_DUST 0xFFF6E2C8U
#define FX_WIND 0xFFFFFFB0U
#define FX_GOLD 0xFFE066FFU
#define FX_PINK 0xFFA8F0FFU

enum { RECIPE_SPRAYS = 4 };

typedef struct Recipe {
    const Spray *sprays[RECIPE_SPRAYS];
    double shake_px;
    const char *words; /* float up from it, before any points that it scored */
    Colour colour;     /* of those */
} Recipe;

const Recipe *recipe_for(const Event *event);

/* For what goes on for a while, and is no event. */
extern const Spray spray_footstep, spray_skid, spray_speed_line, spray_aura, spray_flame, spray_smoke;
extern const Spray spray_turf, spray_wake, spray_roll, spray_grit, spray_lifted;

/* For the effects of items too. */
extern const Spray spray_cloud, spray_flash, spray_sparks, spray_ripple, spray_gem_pop;

#endif
