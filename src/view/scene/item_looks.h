/* All that the view knows about each kind of item: its pictures, how it is drawn, and its effect and sound. */
#ifndef SCURRY_ITEM_LOOKS_H
#define SCURRY_ITEM_LOOKS_H

#include "../audio/sounds.h"
#include "recipes.h"
#include "ropes.h"
#include "sight.h"

/* From back to front. */
typedef enum ItemPass { PASS_SCENERY, PASS_BEHIND_GROUND, PASS_OBSTACLES, PASS_PICKUPS, PASS_COUNT } ItemPass;

/* The item that was last bounced on, by the middle of its top. */
typedef struct Bounce {
    double x, y, time_s;
} Bounce;

/* What moves the items. With {0}, each is where the map has it. */
typedef struct Moment {
    const SceneFrame *frame;
    const Ropes *ropes;
    Bounce bounce;
} Moment;

/* An item in view, where it is at the moment, in the world's coordinates. */
typedef struct SeenItem {
    const Brush *brush;
    ItemKind kind;
    double x, y; /* the middle of its cells */
    Box cells;
    Box box; /* what the hero touches */
    const Sight *sight;
    const Moment *moment;
    const Stretch *stretch;
    const Chunk *chunk;
    const Item *item;
    double turn, vy; /* of one that moves */
} SeenItem;

typedef struct ItemLooks {
    SpriteFile pictures[ITEM_MAX_PICTURES];
    void (*draw[PASS_COUNT])(const SeenItem *item); /* with none, it shows as an outlined box */
    const Recipe *effect;                           /* when it is touched, bounced on or smashed */
    SoundStyle sound;                               /* the same. Rows may name the same file */
    const Recipe *centre_effect;                    /* in place of `effect`, for a bounce on its centre */
    const Spray *tatters;                           /* of what it hung by, when it is smashed */
    int pieces;                                     /* its picture of what it breaks into; with 0, a rock's shards */
    bool blows;                                     /* it is heard as wind, and a diagram shades its cells */
    bool is_terrain;                                /* it is drawn as part of the ground's contour */
} ItemLooks;

extern const ItemLooks item_looks[ITEM_KIND_COUNT];

/* The sprite of a frame of one of the pictures that the item's row lists. */
static inline int item_picture(const SeenItem *item, int index, int frame)
{
    return art_item_sprite(item->kind, index, frame);
}

/* The row of the item that an event is about. NULL if it is about none. */
const ItemLooks *item_looks_of_event(const Event *event);

/* For the gems of a sprint, which are in no map. */
void item_draw_gem(const Brush *brush, double x, double y);

#endif
