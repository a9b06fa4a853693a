/* One authored stretch. Its own space starts at its left edge, with y = 0 on top of the bottom row, so that
 * row r covers y from (r - 1) to r cells. */
#ifndef SCURRY_CHUNK_H
#define SCURRY_CHUNK_H

#include "scurry/rules.h"

enum {
    CHUNK_FORMAT = 1,
    CHUNK_MAX_COLUMNS = 2000,
    CHUNK_MAX_ROWS = 64,
    CHUNK_MAX_ITEMS = 4096,
    CHUNK_MAX_ENEMIES = 16,
    CHUNK_SKY_PX = 4096,    /* where an item that hangs ends if nothing is above it */
    CHUNK_BEDROCK_PX = 512, /* how far down the bottom row goes */
    CHUNK_REACH_PX = 160,   /* chunk_near() lists all that lies this close to a column */
};

/* A rectangle of cells with one glyph, joined as its type says. */
typedef struct Item {
    const ItemType *type;
    int column, row, columns, rows; /* from its lower left cell */
    Box box;                        /* what the hero touches */
} Item;

typedef struct Spawn {
    int kind; /* an index into Rules.enemies */
    int column, row;
} Spawn;

typedef enum ChunkKind { CHUNK_TRAIL, CHUNK_CLEARING } ChunkKind;

typedef struct Chunk {
    const char *file;
    char name[NAME_SIZE];
    int format, kind, tier, weight;
    int crowd; /* of a clearing: how many enemies fight at once */
    bool breather;
    double min_speed_px_s, max_speed_px_s;
    unsigned needs; /* BIT(Button) */

    int columns, rows;
    int bottom_line;  /* the line of the file that holds row 0 */
    char *glyphs;     /* row by row from the bottom */
    uint8_t *kinds;   /* the ItemKind of each of those cells; air where an enemy starts */
    uint16_t *owners; /* the index of the item that each belongs to, unless it is air */
    Item *items;      /* from left to right */
    int item_count;
    Spawn spawns[CHUNK_MAX_ENEMIES];
    int spawn_count;
    int *near_starts, *near_items; /* behind chunk_near() */
} Chunk;

/* Leaves `out` alone unless there is no mistake. `file` must outlive the chunk. */
bool chunk_parse(const char *file, const char *text, const Rules *rules, Chunk *out, Diag *diag);
void chunk_free(Chunk *chunk);

static inline double chunk_width_px(const Chunk *chunk)
{
    return (double)chunk->columns * CELL_PX;
}

static inline Box item_cells(const Item *item)
{
    double left = (double)item->column * CELL_PX, bottom = (item->row - 1.0) * CELL_PX;
    return (Box){left, bottom, left + item->columns * CELL_PX, bottom + item->rows * CELL_PX};
}

/* What any cell holds. Beyond either end lies flat ground, and under the bottom row more of the same. */
const ItemType *chunk_cell(const Chunk *chunk, int column, int row);

/* The item that a cell of the map belongs to, or NULL. */
const Item *chunk_item(const Chunk *chunk, int column, int row);

/* The column nearest to `x`. */
int chunk_column(const Chunk *chunk, double x);

/* Where a cell stands in the file. */
Place chunk_place(const Chunk *chunk, int column, int row);

/* The indexes, in order, of the items within CHUNK_REACH_PX of `x`, and perhaps of some more. */
const int *chunk_near(const Chunk *chunk, double x, int *count);

/* The top of the highest floor at `x` that is no higher than `y`. False over a pit. */
bool chunk_floor(const Chunk *chunk, double x, double y, double *floor_y);

bool chunk_allows_speed(const Chunk *chunk, double speed_px_s);

#endif
