/* How a biome fills an upright window with the parts that it has. They are drawn as large as in that window on its
 * side, and the layers of land step up behind each other, like a valley's sides seen from a ridge. */
#ifndef SCURRY_TALL_H
#define SCURRY_TALL_H

#include "biome.h"
#include "scurry/scene.h"

/* Lengths are those of the biome's file. All are 0 in a window that is not upright. */
typedef struct Terraces {
    double lifts[BIOME_MAX_PARTS]; /* how much higher each part stands */
    double sky;                    /* and the sky's colours */
    double step;                   /* from one layer of land to the next */
    int furthest, echoes;          /* a biome with few has its furthest drawn this many more times, behind itself */
} Terraces;

static inline bool part_is_land(const Part *part)
{
    return part->kind == PART_LAYER && part->floor;
}

/* The same picture of the base ground, moving at the same pace, at backdrop_scale(). */
Viewport tall_view(Viewport view);

/* For a view of tall_view(). */
Terraces tall_terraces(const Biome *biome, const Viewport *view);

#endif
