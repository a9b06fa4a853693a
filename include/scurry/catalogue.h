/* All that the hero can wear: the skins of skins.ini, and the skins, scarves and trails of shop.ini. They are looks,
 * and cannot change a run. */
#ifndef SCURRY_CATALOGUE_H
#define SCURRY_CATALOGUE_H

#include "scurry/canvas.h"
#include "scurry/res.h"

enum { MAX_WARES_OF_A_KIND = 64, MAX_STAGE_COLOURS = 16, WARE_NAME_SIZE = 128 };

#define HERO_RIG "hero" /* of a skin that names no other */

typedef enum WareKind { WARE_SKIN, WARE_SCARF, WARE_TRAIL, WARE_KIND_COUNT } WareKind;

/* "skin", "scarf" and "trail", and then NULL. */
extern const char *const ware_words[];

typedef enum ScarfPattern { PATTERN_PLAIN, PATTERN_STRIPES, PATTERN_SPOTS, PATTERN_EDGED, PATTERN_FADING } ScarfPattern;
typedef enum ScarfTip { TIP_SQUARE, TIP_POINT, TIP_FORK, TIP_FRINGE, TIP_BOBBLE, TIP_STAR } ScarfTip;

typedef enum TrailShape {
    TRAIL_RIBBON,
    TRAIL_BUBBLES,
    TRAIL_LEAVES,
    TRAIL_STARS,
    TRAIL_NOTES,
    TRAIL_CONFETTI,
    TRAIL_BRAID,
    TRAIL_LIGHTNING,
    TRAIL_FLAMES,
    TRAIL_RAINBOW,
    TRAIL_SHAPE_COUNT
} TrailShape;

/* shop.ini tells what the members of each kind mean. */
typedef struct Ware {
    WareKind kind;
    char id[WARE_NAME_SIZE], name[WARE_NAME_SIZE];
    int price; /* in coins; 0 if it is not for sale */

    char rig[WARE_NAME_SIZE]; /* a folder of rigs/ */
    char rig_skin[WARE_NAME_SIZE];
    Colour tint;

    Colour colours[MAX_STAGE_COLOURS]; /* a scarf has at least one */
    int colour_count;
    int pattern, tip; /* a ScarfPattern and a ScarfTip */
    double length, width;

    int shape;   /* a TrailShape */
    Colour trim; /* the second colour of a scarf or a trail */
} Ware;

/* There is at least one of each kind, and the first is the default. */
typedef struct Catalogue {
    bool mirror; /* the hero was drawn facing left */
    Ware wares[WARE_KIND_COUNT][MAX_WARES_OF_A_KIND];
    int counts[WARE_KIND_COUNT];
} Catalogue;

/* For the caller to free(). NULL if there is a mistake. With no shop.ini, nothing is for sale. */
Catalogue *catalogue_load(const Res *res, Diag *diag);

/* For a NULL or unknown id, the first gives NULL and the second the default. */
const Ware *catalogue_find(const Catalogue *catalogue, WareKind kind, const char *id);
const Ware *catalogue_choose(const Catalogue *catalogue, WareKind kind, const char *id);

/* Of the scarf and the trail, once the score has crossed that many thresholds. */
Colour ware_colour(const Ware *scarf, int stage);

#endif
