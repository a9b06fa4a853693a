/* A map as an editor shows it: in the game's own art, at any scale, with everything where the map has it. */
#ifndef SCURRY_MAP_PICTURE_H
#define SCURRY_MAP_PICTURE_H

#include "scurry/scene.h"

typedef struct MapPicture {
    const Content *content; /* for its rules */
    const Chunk *chunk;     /* it may be a rough one */
    const char *biome;
    Viewport view;    /* in the chunk's own space */
    double art_scale; /* the view's, or while that changes what it last was, since each new one reads the art again */
    bool high_contrast;
    struct Ui *ui; /* with it, a map shows its signs */
} MapPicture;

/* Fills the view's window, which is part of `window`. */
void scene_draw_map(Scene *scene, Rect window, const MapPicture *picture);

/* Only the things of the chunk, over what is there. Their art is kept apart from the map's, at a scale of its own. */
void scene_draw_swatch(Scene *scene, const MapPicture *picture);

/* NULL past the last. */
const char *scene_biome_name(const Scene *scene, int index);

#endif
