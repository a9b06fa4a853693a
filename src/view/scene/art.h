/* The pictures of res/art/stage. The middle of each is the point that gets placed. They are resampled whenever the
 * scale changes, so that most drawing is a plain copy. */
#ifndef SCURRY_STAGE_ART_H
#define SCURRY_STAGE_ART_H

#include "scurry/canvas.h"
#include "scurry/res.h"
#include "scurry/rules.h"

enum { COIN_FRAMES = 8, GEM_FRAMES = 6, FLAG_FRAMES = 6, FLAME_FRAMES = 4, PROP_KINDS = 3 };
enum { BOARD_KIND_COUNT = 4, ROCK_KINDS = 3, SHARD_KINDS = 2, PLANT_KINDS = 5, BURIED_KINDS = 4, ART_BIOMES = 4 };

/* Frames and kinds follow their first. Of a pair, the left one is first; the parts of boards go by BoardKind. */
typedef enum SpriteId {
    SPRITE_NONE,
    SPRITE_COIN,
    SPRITE_GEM = SPRITE_COIN + COIN_FRAMES,
    SPRITE_FLAG = SPRITE_GEM + GEM_FRAMES,
    SPRITE_FLAME = SPRITE_FLAG + FLAG_FRAMES,
    SPRITE_PROP = SPRITE_FLAME + FLAME_FRAMES,
    SPRITE_CAP = SPRITE_PROP + PROP_KINDS,
    SPRITE_STEM = SPRITE_CAP + BOARD_KIND_COUNT,
    SPRITE_CENTRE = SPRITE_STEM + BOARD_KIND_COUNT,
    SPRITE_ARCH = SPRITE_CENTRE + BOARD_KIND_COUNT,
    SPRITE_DOOR,
    SPRITE_WAY_ON,
    SPRITE_FINISH,
    SPRITE_SIGN,
    SPRITE_TORCH,
    SPRITE_BUNTING,
    SPRITE_SHOT,
    SPRITE_SHADOW,
    SPRITE_PUFF,
    SPRITE_SPARK,
    SPRITE_STAR,
    SPRITE_BURST,
    SPRITE_RING,
    SPRITE_STREAK,
    SPRITE_SLASH,
    SPRITE_PAPER,
    SPRITE_LEAF,
    SPRITE_CHEVRON,
    SPRITE_HEART,
    SPRITE_GLOW,

    /* Each biome has its own from here on. */
    SPRITE_SOIL,
    SPRITE_TOP,
    SPRITE_UNDERSIDE,
    SPRITE_LEDGE,
    SPRITE_DEEP, /* only a colour: of the dark down below */
    SPRITE_VINE,
    SPRITE_PEAK,
    SPRITE_TIP,
    SPRITE_SHAFT,
    SPRITE_FOOT,
    SPRITE_KNOT,
    SPRITE_WALL,
    SPRITE_TOP_END = SPRITE_WALL + 2,
    SPRITE_NOOK = SPRITE_TOP_END + 2,
    SPRITE_CORNER = SPRITE_NOOK + 2,
    SPRITE_LEDGE_END = SPRITE_CORNER + 2,
    SPRITE_ROCK = SPRITE_LEDGE_END + 2,
    SPRITE_SHARD = SPRITE_ROCK + ROCK_KINDS,
    SPRITE_PLANT = SPRITE_SHARD + SHARD_KINDS,
    SPRITE_BURIED = SPRITE_PLANT + PLANT_KINDS,
    SPRITE_COUNT = SPRITE_BURIED + BURIED_KINDS,
} SpriteId;

enum {
    SPRITE_TILES_X = 1,
    SPRITE_TILES_Y = 2,
    SPRITE_HAZARD = 4, /* high contrast gives it a bright rim */
    SPRITE_FREE = 8,   /* it may be stretched and turned */
};

/* In window pixels. */
typedef struct Sprite {
    Image *image;
    Rect ink;             /* the part of the picture that is not blank, which is all that `image` holds */
    double width, height; /* of the whole picture: a tile's period */
    Colour colour;        /* at its middle */
    unsigned traits;
} Sprite;

typedef struct Art Art;

/* NULL with diagnostics if any picture is missing or damaged. With no canvas it only checks them, and
 * takes the time to decode each. */
Art *art_load(Canvas *canvas, const Res *res, Diag *diag);
void art_free(Art *art);

/* Readies the pictures of two biomes at a scale. Later calls ready one more biome each, so that the first frame is
 * quick and a change of biome costs nothing. */
void art_prepare(Art *art, double scale, bool high_contrast, int biome, int next_biome);
const Sprite *art_sprite(const Art *art, int biome, int id);

/* A biome with no ground of its own borrows the first one's. */
int art_biome(const char *name);

#endif
