/* What a drag draws. The manner of each glyph follows from its type. */
#include <stdlib.h>

#include "scurry/sketch.h"

enum { LEAST_VINE_ROWS = VINE_LEAST_ROPE_PX / CELL_PX + 1 };

Manner glyph_manner(const Rules *rules, uint32_t glyph)
{
    const ItemType *type = glyph_type(rules, glyph);
    if (!type || type->contact == CONTACT_BOUNCE || type->movement == MOVEMENT_ROLL)
        return MANNER_SINGLE;
    if (type->rise)
        return MANNER_SLOPE;
    if (type->contact == CONTACT_FLOOR)
        return MANNER_ROW;
    if (type->ride == RIDE_SWING)
        return MANNER_COLUMN;
    return type->join == (JOIN_ROW | JOIN_COLUMN) && !item_is_solid(type) ? MANNER_BLOCK : MANNER_FREE;
}

/* Cells that meet at their corners alone leave gaps in the ground, so a `solid` line goes round each corner. */
static void draw_line(Sketch *sketch, Cell from, Cell to, uint32_t glyph, bool solid)
{
    int across = to.column - from.column, up = to.row - from.row;
    int steps = abs(across) > abs(up) ? abs(across) : abs(up);
    Cell last = from;
    for (int i = 1; i <= steps; i++) {
        Cell cell = {from.column + (2 * across * i + (across < 0 ? -steps : steps)) / (2 * steps),
                     from.row + (2 * up * i + (up < 0 ? -steps : steps)) / (2 * steps)};
        if (solid && cell.row != last.row)
            sketch_put(sketch, up > 0 ? (Cell){cell.column, last.row} : (Cell){last.column, cell.row}, glyph);
        sketch_put(sketch, cell, glyph);
        last = cell;
    }
}

static bool is_solid(const Sketch *sketch, const Rules *rules, Cell cell)
{
    const ItemType *type = glyph_type(rules, sketch_glyph(sketch, cell));
    return type && item_is_solid(type);
}

/* Ground goes down from it to the ground below, and what would bury it is dug away. */
static void put_slope(Sketch *sketch, const Rules *rules, Cell cell, uint32_t glyph)
{
    sketch_put(sketch, cell, glyph);
    for (Cell below = {cell.column, cell.row - 1}; below.row >= 0 && sketch_glyph(sketch, below) != GLYPH_GROUND;
         below.row--)
        sketch_put(sketch, below, GLYPH_GROUND);
    for (Cell above = {cell.column, cell.row + 1}; is_solid(sketch, rules, above); above.row++)
        sketch_put(sketch, above, GLYPH_AIR);
}

/* `own`, unless it goes the other way and the map has a glyph that goes this one. */
static uint32_t slope_glyph(const Rules *rules, uint32_t own, int rise)
{
    for (const ItemType *type = item_types; type < item_types + ITEM_KIND_COUNT; type++)
        if (rise && type->rise == rise && glyph_type(rules, (uint32_t)type->glyph))
            return (uint32_t)type->glyph;
    return own;
}

/* Each row gets an equal share of the columns. A finger that starts on the turf means the cell over it. */
static void draw_slope(Sketch *sketch, const Rules *rules, uint32_t glyph, Cell from, Cell to)
{
    Block block = block_between(from, to);
    Cell low = from.row < to.row ? from : to;
    int climb = (to.row - from.row) * (to.column - from.column);
    glyph = slope_glyph(rules, glyph, (climb > 0) - (climb < 0));
    if (block.rows > 1 && sketch_glyph(sketch, low) == GLYPH_GROUND &&
        !is_solid(sketch, rules, (Cell){low.column, low.row + 1}))
        block.row++, block.rows--;
    int rows = block.rows < block.columns ? block.rows : block.columns;
    bool rising = glyph_type(rules, glyph)->rise > 0;
    for (int i = block.columns - 1; i >= 0; i--) {
        int from_foot = rising ? i : block.columns - 1 - i;
        put_slope(sketch, rules, (Cell){block.column + i, block.row + from_foot * rows / block.columns}, glyph);
    }
}

/* It is never too short to catch: it grows downwards while there is air, and then upwards. */
static void draw_vine(Sketch *sketch, uint32_t glyph, Block block)
{
    for (; block.rows < LEAST_VINE_ROWS; block.rows++)
        block.row -= block.row > 0 && sketch_glyph(sketch, (Cell){block.column, block.row - 1}) == GLYPH_AIR;
    sketch_fill(sketch, block, glyph);
}

void sketch_stroke(Sketch *sketch, const Rules *rules, uint32_t glyph, Manner manner, const Cell *path, int count)
{
    Cell from = path[0], to = path[count - 1];
    switch (manner) {
    case MANNER_FREE:
        sketch_put(sketch, from, glyph);
        for (int i = 1; i < count; i++)
            draw_line(sketch, path[i - 1], path[i], glyph, glyph == GLYPH_GROUND);
        break;
    case MANNER_SINGLE:
        sketch_put(sketch, to, glyph);
        break;
    case MANNER_ROW:
        sketch_fill(sketch, block_between(from, (Cell){to.column, from.row}), glyph);
        break;
    case MANNER_COLUMN:
        draw_vine(sketch, glyph, block_between(from, (Cell){from.column, to.row}));
        break;
    case MANNER_BLOCK:
        sketch_fill(sketch, block_between(from, to), glyph);
        break;
    case MANNER_SLOPE:
        draw_slope(sketch, rules, glyph, from, to);
        break;
    }
}
