/* A biome as its file defines it. Lengths are world pixels, and heights count up from the base ground. */
#ifndef SCURRY_BIOME_H
#define SCURRY_BIOME_H

#include "scurry/canvas.h"
#include "scurry/content.h"
#include "scurry/res.h"

enum { BIOME_MAX_HOURS = 15 };
enum { MAX_BIOMES = 32, BIOME_MAX_PARTS = 48, BIOME_MAX_FILE_BYTES = 64 << 10, BIOME_MAX_PART_HEIGHT_PX = 1200 };

typedef enum PartKind {
    PART_LAYER,   /* a tile that repeats sideways */
    PART_FRINGE,  /* the same, in front of the soil */
    PART_LIGHT,   /* a sun or a moon, at a place in the window */
    PART_PROP,    /* something that moves on the layer before it */
    PART_WEATHER, /* many small things in the air */
} PartKind;

/* One section of the file. docs/biomes.md explains the members, and which kinds have them. */
typedef struct Part {
    PartKind kind;
    char image[NAME_SIZE];
    char *path;
    double width_px, height_px; /* of one frame */
    double x, y, top;
    double rate, climb;
    double wind_px_s, fall_px_s, sway_px;
    Colour mist, floor; /* 0 for none */
    double mist_px;
    double spin_hz, pulse, period_s;
    int frames, count;
    bool glow, front;
    int layer; /* of a prop: an index into the parts */
} Part;

enum { SKY_ZENITH, SKY_HIGH, SKY_MIDDLE, SKY_LOW, SKY_HORIZON, SKY_COLOURS };

/* The light at one stage of the score. */
typedef struct Hour {
    Colour sky[SKY_COLOURS];
    Colour tint;    /* multiplies the land */
    double sink_px; /* how much lower the lights stand */
} Hour;

typedef struct Biome {
    char name[NAME_SIZE], ground[NAME_SIZE];
    int format, order;
    Colour depth, veil, support;
    Hour hours[1 + BIOME_MAX_HOURS]; /* the first is that of [sky] */
    int hour_count;
    Part parts[BIOME_MAX_PARTS]; /* from the back */
    int part_count;
} Biome;

/* By rising order. */
typedef struct BiomeList {
    Biome *items;
    int count;
} BiomeList;

/* Fills a zeroed biome from the text of the file at `path`. */
void biome_read(const Res *res, const char *path, const Ini *ini, Biome *biome, Diag *diag);
void biome_parse(const Res *res, const char *path, const char *text, Biome *biome, Diag *diag);

/* Reads `res`/biomes, checks the art without decoding it, and reports the levels of `content`, which may be NULL,
 * that start in a biome that is not there. Returns whether there was no mistake. */
bool biomes_load(const Res *res, const Content *content, BiomeList *out, Diag *diag);
void biomes_free(BiomeList *list);

/* Reports the biomes of the course that have no file, and the files that nothing names. In play another biome stands
 * in, because a replay brings its own course. */
void biomes_check_course(const BiomeList *list, const Content *content, Diag *diag);

/* Its light at a stage, or between two. After its last hour comes the first. */
Hour biome_hour(const Biome *biome, double stage);

/* -1 for a name that is not there. */
int biomes_find(const BiomeList *list, const char *name);

#endif
