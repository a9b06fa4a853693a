/* The cells of a map that is being drawn, which need not make sense. A Sketch is a value: read it from a draft, change
 * it or a copy of it, and write it back as one step. */
#ifndef SCURRY_SKETCH_H
#define SCURRY_SKETCH_H

#include "scurry/chunk.h"
#include "scurry/draft.h"

/* From 0, and from the lower left corner. */
typedef struct Cell {
    int column, row;
} Cell;

typedef struct Block {
    int column, row, columns, rows;
} Block;

Block block_between(Cell a, Cell b); /* both are in it */
bool block_holds(Block block, Cell cell);

#define GLYPH_AIR ((uint32_t)item_type_air()->glyph)
#define GLYPH_GROUND ((uint32_t)item_type_ground()->glyph)

/* Starts as {0}. */
typedef struct Sketch {
    int columns, rows;
    uint32_t *cells; /* row by row from the bottom: each character as it was typed, and 0 past the end of a line */
    int bottom_line; /* of the text that it was read from */
    bool grounded;   /* of a part: it came from the bottom row up */
} Sketch;

/* Text. */

/* A text with no map has no cells. False, with none, if the map is past a chunk's limits. */
bool sketch_read(const char *text, const Rules *rules, Sketch *out);

enum { SKETCH_REFUSED = -1 };

/* Rows that are as they were keep their bytes. The map reader must not take an outer row for a comment, so such a top
 * row gets air over it, and such a bottom row gets ground before it: the result is how many columns of that.
 * SKETCH_REFUSED, with no change, if the cells cannot be made to read back. */
int sketch_write(const Sketch *sketch, const Rules *rules, Draft *draft);

/* Cells. */

Sketch sketch_copy(const Sketch *sketch);
void sketch_free(Sketch *sketch);

/* Blanks, and all outside the map, are air. */
uint32_t sketch_glyph(const Sketch *sketch, Cell cell);

/* The type of item that a glyph stands for; NULL for an enemy's glyph and for an unknown one. */
const ItemType *glyph_type(const Rules *rules, uint32_t glyph);
bool glyph_is_known(const Rules *rules, uint32_t glyph);

/* For anything but air, the map grows upwards and to the right as far as a chunk may. */
void sketch_put(Sketch *sketch, Cell cell, uint32_t glyph);
void sketch_fill(Sketch *sketch, Block block, uint32_t glyph);

/* What would be dragged from a cell: a whole ledge, slope or vine, or else that cell. No cells for air and ground. */
Block sketch_thing(const Sketch *sketch, const Rules *rules, Cell cell);

Sketch sketch_part(const Sketch *sketch, Block block);

/* The air of `part` leaves what is under it, unless `whole`. */
void sketch_paste(Sketch *sketch, const Sketch *part, Cell corner, bool whole);

/* Each does as much as leaves the map within the limits and no smaller than a cell, and tells how much that was. New
 * columns are air over base ground, and new rows are air. A negative `count` deletes. */
int sketch_insert_columns(Sketch *sketch, int at, int count);
int sketch_insert_rows(Sketch *sketch, int at, int count);

/* For drawing, as map_rough_out() makes it. Unknown glyphs are air. */
Chunk sketch_rough_chunk(const Sketch *sketch, const Rules *rules);

/* Strokes. */

/* What a drag with a glyph draws. */
typedef enum Manner {
    MANNER_FREE,   /* every cell on its way */
    MANNER_SINGLE, /* one, where it ends */
    MANNER_ROW,    /* a level line, in the row where it began */
    MANNER_COLUMN,
    MANNER_BLOCK,
    MANNER_SLOPE, /* a hillside from where it began to where it ends, with ground under it */
} Manner;

Manner glyph_manner(const Rules *rules, uint32_t glyph);

/* `path` has at least one cell, and its cells need not touch. */
void sketch_stroke(Sketch *sketch, const Rules *rules, uint32_t glyph, Manner manner, const Cell *path, int count);

#endif
