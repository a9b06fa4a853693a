/* The pictures of res/art/stage. The middle of each is the point that gets placed. They are resampled whenever the
 * scale changes, so that most drawing is a plain copy. */
#ifndef SCURRY_ART_H
#define SCURRY_ART_H

#include "scurry/canvas.h"
#include "scurry/plate.h"
#include "scurry/res.h"
#include "scurry/rules.h"

enum { FLAG_FRAMES = 6, FLAME_FRAMES = 4, PROP_KINDS = 3, SHARD_KINDS = 2, PLANT_KINDS = 5, BURIED_KINDS = 4 };
enum { ITEM_MAX_PICTURES = 6, ITEM_MAX_FRAMES = 8 };

/* The sets of pictures: the default ground, the common ones, and then every other folder, which is a ground too. */
enum { ART_DEFAULT, ART_COMMON, ART_MAX_SETS = 64 };

/* Frames and kinds follow their first. Of a pair, the left one is first. */
typedef enum SpriteId {
    SPRITE_NONE,
    SPRITE_FLAG,
    SPRITE_FLAME = SPRITE_FLAG + FLAG_FRAMES,
    SPRITE_PROP = SPRITE_FLAME + FLAME_FRAMES,
    SPRITE_ARCH = SPRITE_PROP + PROP_KINDS,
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
    SPRITE_WALL,
    SPRITE_TOP_END = SPRITE_WALL + 2,
    SPRITE_NOOK = SPRITE_TOP_END + 2,
    SPRITE_CORNER = SPRITE_NOOK + 2,
    SPRITE_LEDGE_END = SPRITE_CORNER + 2,
    SPRITE_SHARD = SPRITE_LEDGE_END + 2,
    SPRITE_SPRAY = SPRITE_SHARD + SHARD_KINDS,
    SPRITE_DUST,
    SPRITE_PLANT,
    SPRITE_BURIED = SPRITE_PLANT + PLANT_KINDS,
    SPRITE_OF_ITEMS = SPRITE_BURIED + BURIED_KINDS, /* see art_item_sprite() */
    SPRITE_COUNT = SPRITE_OF_ITEMS + ITEM_KIND_COUNT * ITEM_MAX_PICTURES * ITEM_MAX_FRAMES,
} SpriteId;

enum {
    SPRITE_TILES_X = 1,
    SPRITE_TILES_Y = 2,
    SPRITE_HAZARD = 4,     /* it gets a bright rim in high contrast, and a dark one upright */
    SPRITE_FREE = 8,       /* it may be stretched and turned */
    SPRITE_PER_BIOME = 16, /* it is in each biome's folder, and not in common/ */
    SPRITE_SHEET = 256,    /* it covers much of the window, and so keeps its size when the camera pulls back */
};

/* NAME.png, or with a count, NAME-0.png and on. */
typedef struct SpriteFile {
    const char *name;
    int count;
    unsigned traits;
} SpriteFile;

/* In window pixels. */
typedef struct Sprite {
    char *path; /* NULL if the set has no such picture */
    Image *image;
    Rect ink;             /* the part of the picture that is not blank, which is all that `image` holds */
    double width, height; /* of the whole picture: a tile's period */
    Colour colour;        /* at its middle */
    unsigned traits;
    int edition; /* the Art's, once it is ready */
} Sprite;

typedef struct ArtSet {
    char *name;
    Sprite sprites[SPRITE_COUNT];
} ArtSet;

/* A picture on its way from its file to its image. */
typedef struct Unfinished {
    Sprite *sprite; /* NULL if there is none */
    int id, edition, stage;
    Plate plate; /* until it is resized */
    Pixels pixels;
} Unfinished;

/* Only the resampled pictures stay in memory: the files are read again for a new scale. */
typedef struct Art {
    Canvas *canvas;
    ArtSet *sets;
    int set_count;
    double scale;
    bool high_contrast, outlined;
    int edition;     /* counts the changes of those three */
    uint64_t spared; /* a bit for each set that is not wanted for now */
    int readied;     /* how far art_work() has come through all the sets */
    Unfinished unfinished;
} Art;

/* NULL with diagnostics if any picture is missing or damaged. With no canvas it only checks them, and
 * takes the time to decode each. */
Art *art_load(Canvas *canvas, const Res *res, Diag *diag);
void art_free(Art *art);

/* Sets the scale. A picture is readied when it is first wanted, so the first frame waits only for those that it shows.
 */
void art_prepare(Art *art, double scale, bool high_contrast);

/* Readies a picture before it is wanted, or does a stage of a large one. False if all are ready. */
bool art_work(Art *art);

/* Drops the pictures of the grounds that have no bit in `sets`, and art_work() passes them over. */
void art_keep_only(Art *art, uint64_t sets);

/* Whether hazards get a heavier outline, for a view in which they are small. */
void art_outline(Art *art, bool outlined);

/* `biome` is a set. A picture that is not ready yet is made so. */
const Sprite *art_sprite(const Art *art, int biome, int id);

/* `picture` is an index into those of the kind's row of item_looks.c. */
static inline int art_item_sprite(ItemKind kind, int picture, int frame)
{
    return SPRITE_OF_ITEMS + ((int)kind * ITEM_MAX_PICTURES + picture) * ITEM_MAX_FRAMES + frame;
}

/* The set of that name, or the default. */
int art_ground(const Art *art, const char *name);

#endif
