/* One authored stretch. Its own space starts at its left edge, with y = 0 on top of the bottom row, so that
 * row r covers y from (r - 1) to r cells. */
#ifndef SCURRY_CHUNK_H
#define SCURRY_CHUNK_H

#include "scurry/rules.h"
#include "scurry/sign.h"

enum {
    CHUNK_FORMAT = 1,
    CHUNK_MAX_COLUMNS = 2000,
    CHUNK_MAX_ROWS = 64,
    CHUNK_MAX_ITEMS = 4096,
    CHUNK_MAX_ENEMIES = 16,
    CHUNK_MAX_MOVERS = 16, /* lifts and boulders together */
    VINE_LEAST_ROPE_PX = 64,
    CHUNK_SKY_PX = 4096,    /* where an item that hangs ends if nothing is above it */
    CHUNK_BEDROCK_PX = 512, /* how far down the bottom row goes */
    CHUNK_REACH_PX = 160,   /* chunk_near() lists all that lies this close to a column */
};

/* Where a boulder is, every ROLL_TICKS from the moment that it sets off. */
enum { ROLL_TICKS = 2 };

typedef struct RollPoint {
    double x, y;     /* how far it has moved */
    float turn;      /* radians, anticlockwise; only for its looks */
    float thud_px_s; /* how hard it has just come down, or 0 */
} RollPoint;

typedef struct Roll {
    RollPoint *points;
    int count;
    bool rests;      /* at its last point; or else it is gone after that */
    double furthest; /* the greatest x */
} Roll;

/* A rectangle of cells with one glyph, joined as its type says. */
typedef struct Item {
    const ItemType *type;
    int column, row, columns, rows; /* from its lower left cell */
    int line;                       /* of a coin: 1 + the index of the first of those that it lies in a line with */
    double sink_px;                 /* how far under its cells it sits, on a slope */
    Box box;                        /* what the hero touches, before it moves */
} Item;

typedef struct Spawn {
    int kind; /* an index into Rules.enemies */
    int column, row;
    double sink_px;
} Spawn;

typedef struct Mover {
    int item;
    struct Boulder *boulder; /* NULL for a lift; see chunk_roll() */
} Mover;

typedef enum ChunkKind { CHUNK_TRAIL, CHUNK_CLEARING } ChunkKind;

typedef struct Chunk {
    const char *file;
    char name[NAME_SIZE];
    int format, kind, tier, weight;
    int crowd; /* of a clearing: how many enemies fight at once */
    bool breather;
    bool introduces; /* it is dealt as soon as it can be, until the run has met all that it holds */
    NameList biomes;
    Place biomes_place;
    unsigned biome_bits; /* a BIT() for each of the tuning's biomes that deals it */
    double min_speed_px_s, max_speed_px_s;
    unsigned needs; /* BIT(Button) */

    int columns, rows;
    int bottom_line; /* the line of the file that holds row 0 */
    char *glyphs;    /* row by row from the bottom */
    uint8_t *kinds;  /* the ItemKind of each of those cells; air where an enemy starts */
    int *owners;     /* the index of the item that each belongs to, unless it is air */
    Item *items;     /* from left to right */
    int item_count;
    unsigned kinds_held; /* a BIT(ItemKind) for each */
    bool sloped;
    Mover movers[CHUNK_MAX_MOVERS];
    int mover_count;
    double movers_left; /* where the first stands */
    Spawn spawns[CHUNK_MAX_ENEMIES];
    int spawn_count;
    bool gentle;                   /* its enemies have no guard */
    char boss[NAME_SIZE];          /* if it has one, that is the last of the spawns */
    int *near_starts, *near_items; /* behind chunk_near() */
    Sign *signs;
    int sign_count;
} Chunk;

/* Leaves `out` alone unless there is no mistake. `file` must outlive the chunk. */
bool chunk_parse(const char *file, const char *text, const Rules *rules, Chunk *out, Diag *diag);
void chunk_free(Chunk *chunk);

/* Of a mover that is a boulder. It is worked out when first wanted, by whichever thread, and lasts as the chunk does.
 */
const Roll *chunk_roll(const Chunk *chunk, int mover);

/* The last cell of ground before any chunk. It lasts for ever. */
const Item *item_before_chunk(void);

/* The furthest that any mover gets. */
double chunk_movers_right(const Chunk *chunk);

static inline double chunk_width_px(const Chunk *chunk)
{
    return (double)chunk->columns * CELL_PX;
}

static inline Box item_cells(const Item *item)
{
    double left = (double)item->column * CELL_PX, bottom = (item->row - 1.0) * CELL_PX - item->sink_px;
    return (Box){left, bottom, left + item->columns * CELL_PX, bottom + item->rows * CELL_PX};
}

/* What any cell holds. Beyond either end lies flat ground, and under the bottom row more of the same. */
static inline const ItemType *chunk_cell(const Chunk *chunk, int column, int row)
{
    bool inside = column >= 0 && column < chunk->columns;
    if (inside && row >= 0 && row < chunk->rows)
        return &item_types[chunk->kinds[row * chunk->columns + column]];
    bool ground = row <= 0 && (!inside || item_is_solid(&item_types[chunk->kinds[column]]));
    return ground ? item_type_ground() : item_type_air();
}

/* The item that a cell of the map belongs to, or NULL. */
const Item *chunk_item(const Chunk *chunk, int column, int row);

/* The column nearest to `x`. */
int chunk_column(const Chunk *chunk, double x);

/* Where a cell stands in the file. */
Place chunk_place(const Chunk *chunk, int column, int row);

/* The indexes, in order, of the items that stand still within CHUNK_REACH_PX of `x`, and perhaps of some more. */
const int *chunk_near(const Chunk *chunk, double x, int *count);

bool chunk_allows_speed(const Chunk *chunk, double speed_px_s);

/* The ground's surface. */

/* A place on a floor. */
typedef struct Footing {
    bool found;
    double x, y;
    double grade; /* pixels up for each one to the right */
    int row;      /* of the cell that it is on */
} Footing;

/* The height of an item's top at the nearest that it comes to `x`. */
double item_top(const Item *item, double x);

/* The corners of an item, anticlockwise. */
typedef struct Outline {
    double x[4], y[4];
    int count;
} Outline;

Outline item_outline(const Item *item);

/* The highest floor at `x` that is no higher than `y`. None over a pit. */
Footing chunk_footing(const Chunk *chunk, double x, double y);

/* The same, for a caller that wants only the height. */
bool chunk_floor(const Chunk *chunk, double x, double y, double *floor_y);

/* Where walking from a footing to `x` leads. None if a wall or a drop breaks the surface on the way. */
Footing chunk_follow(const Chunk *chunk, Footing from, double x);

/* Whether a point is inside something solid. */
bool chunk_is_solid_at(const Chunk *chunk, double x, double y);

#endif
