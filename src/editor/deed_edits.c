/* The deeds that change the map. They act on the selection, or else at the cursor. */
#include "deeds.h"

#include "scurry/workshop.h"

/* The first cell in which two maps differ, so that what is undone is seen to be. */
static bool find_change(const Sketch *a, const Sketch *b, Cell *cell)
{
    int columns = a->columns < b->columns ? a->columns : b->columns, rows = a->rows > b->rows ? a->rows : b->rows;
    for (cell->column = 0; cell->column < columns; cell->column++)
        for (cell->row = 0; cell->row < rows; cell->row++)
            if (sketch_glyph(a, *cell) != sketch_glyph(b, *cell))
                return true;
    return false;
}

Request deed_step(Desk *desk, const Context *context, int value)
{
    if (!(value < 0 ? draft_undo : draft_redo)(desk->draft))
        return DONE;
    Sketch before = sketch_copy(&desk->sketch);
    Cell change;
    desk_read(desk, context);
    workshop_shift_signs(context->workshop, desk->draft, desk->sketch.columns);
    desk->selection = (Block){0};
    if (find_change(&before, &desk->sketch, &change))
        desk_go_to(desk, change);
    sketch_free(&before);
    return DONE;
}

Request deed_fill(Desk *desk, const Context *context, int erases)
{
    const Rules *rules = &context->content->rules;
    Block block = desk_block(desk);
    uint32_t glyph = erases ? GLYPH_AIR : desk->glyph;
    Manner manner = glyph_manner(rules, glyph);
    Cell ends[] = {{block.column, block.row}, {block.column + block.columns - 1, block.row + block.rows - 1}};
    if (manner == MANNER_SLOPE && glyph_type(rules, glyph)->rise < 0) {
        ends[0].row = ends[1].row;
        ends[1].row = block.row;
    }
    sketch_stroke(&desk->shown, rules, glyph, manner == MANNER_FREE || manner == MANNER_ROW ? MANNER_BLOCK : manner,
                  ends, COUNT_OF(ends));
    desk->selection = (Block){0};
    desk_write(desk, context);
    return DONE;
}

Request deed_copy(Desk *desk, const Context *context, int cuts)
{
    if (!desk->selection.columns)
        desk->selection = sketch_thing(&desk->sketch, &context->content->rules, desk->cursor);
    Block block = desk_block(desk);
    sketch_free(context->clipboard);
    *context->clipboard = sketch_part(&desk->sketch, block);
    if (cuts)
        deed_fill(desk, context, true);
    desk_tell(desk, context,
              caption("%s %d by %d. Choose a place, and paste", cuts ? "Cut" : "Copied", block.columns, block.rows));
    return DONE;
}

/* It is left selected and picked up, so that it can be dragged into place. */
Request deed_paste(Desk *desk, const Context *context, int value)
{
    (void)value;
    const Sketch *part = context->clipboard;
    Block block = desk_block(desk);
    if (!part->columns) {
        desk_tell(desk, context, caption("Nothing to paste. Select something, and copy it"));
        return DONE;
    }
    sketch_free(&desk->load.part);
    sketch_free(&desk->load.under);
    desk->load = (Load){sketch_copy(part), sketch_copy(&desk->sketch), part->grounded, desk->selection, desk->revision};
    desk_carry(desk, (Cell){block.column, part->grounded ? 0 : block.row});
    desk_set_down(desk, context);
    desk->tool = TOOL_SELECT;
    return DONE;
}

static Request resized(Desk *desk, const Context *context, int value, int count, const char *noun)
{
    if (value < 0)
        desk->selection = (Block){0};
    if (count)
        desk_tell(desk, context,
                  caption("%s %d %s%s. The map is %d by %d", value < 0 ? "Deleted" : "Inserted", count, noun,
                          count == 1 ? "" : "s", desk->sketch.columns, desk->sketch.rows));
    else if (value < 0)
        desk_tell(desk, context, caption("There is no %s to spare there", noun));
    else
        desk_tell(desk, context, caption("A map is at most %d by %d", CHUNK_MAX_COLUMNS, CHUNK_MAX_ROWS));
    return DONE;
}

Request deed_columns(Desk *desk, const Context *context, int value)
{
    Block block = desk_block(desk);
    int count = sketch_insert_columns(&desk->shown, block.column, value * block.columns);
    desk_write_shifted(desk, context, block.column, value * count);
    return resized(desk, context, value, count, "column");
}

Request deed_rows(Desk *desk, const Context *context, int value)
{
    Block block = desk_block(desk);
    int count = sketch_insert_rows(&desk->shown, block.row, value * block.rows);
    desk_write(desk, context);
    return resized(desk, context, value, count, "row");
}
