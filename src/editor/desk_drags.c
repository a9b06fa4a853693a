/* What a drag does to the map, from its beginning to its end. */
#include "desk.h"
#include "scurry/mem.h"

enum { TAP_UNITS = 10, GRIP_REACH = 26 };

bool drag_edits(const Drag *drag)
{
    return drag->kind >= DRAG_STROKE && drag->kind <= DRAG_STRETCH;
}

/* A pointer that strays over a bar goes on along the edge. */
static Cell cell_under(const Easel *easel, Spot point)
{
    Rect area = easel->area;
    point = (Spot){fmax(area.x, fmin(point.x, area.x + area.width - 1)),
                   fmax(area.y, fmin(point.y, area.y + area.height - 1))};
    Spot place = easel_to_map(easel, point);
    return cell_of_spot(
        (Spot){fmax(0, fmin(place.x, CHUNK_MAX_COLUMNS - 1)), fmax(0, fmin(place.y, CHUNK_MAX_ROWS - 1))});
}

void drag_note_cell(Desk *desk)
{
    Drag *drag = &desk->drag;
    Cell cell = cell_under(&desk->easel, drag->points[0]);
    if (drag->count && drag->path[drag->count - 1].column == cell.column && drag->path[drag->count - 1].row == cell.row)
        return;
    *MEM_PUSH(drag->path, drag->count) = cell;
    drag->moved = true;
}

/* Each time from the map as it was, so that a line or a slope follows the pointer. */
void drag_apply(Desk *desk, const Context *context)
{
    Drag *drag = &desk->drag;
    Cell from = drag->path[0], to = drag->path[drag->count - 1];
    int across = to.column - from.column;
    if (drag->kind == DRAG_MARQUEE) {
        desk->selection = drag->count > 1 ? block_between(from, to) : (Block){0};
    } else if (drag->kind == DRAG_MOVE) {
        desk_carry(desk, (Cell){desk->anchor.column + across, desk->anchor.row + to.row - from.row});
    } else if (drag->kind == DRAG_STRETCH) {
        int columns = desk->sketch.columns + across > 1 ? desk->sketch.columns + across : 1;
        desk_forget(desk);
        sketch_insert_columns(&desk->shown, columns, columns - desk->sketch.columns);
    } else {
        desk_forget(desk);
        sketch_stroke(&desk->shown, &context->content->rules, drag->glyph, drag->manner, drag->path, drag->count);
    }
    drag->moved = false;
}

void drag_finish(Desk *desk, const Context *context)
{
    Drag *drag = &desk->drag;
    if (drag_edits(drag)) {
        drag_apply(desk, context);
        if (drag->kind != DRAG_STRETCH)
            desk->cursor = drag->path[drag->count - 1];
        desk->anchor = drag->kind == DRAG_MARQUEE ? drag->path[0] : desk->cursor;
        if (drag->kind != DRAG_MARQUEE)
            (drag->kind == DRAG_MOVE ? desk_set_down : desk_write)(desk, context);
    } else if (drag->kind == DRAG_PAN && drag->count && drag->strayed < TAP_UNITS) {
        desk->cursor = desk->anchor = drag->path[0];
    }
    drag->kind = DRAG_NONE;
}

void desk_drop_drag(Desk *desk, const Context *context)
{
    if (drag_edits(&desk->drag)) {
        desk->selection = (Block){0};
        desk_forget(desk);
        desk_show(desk, context);
    }
    desk->drag.kind = DRAG_NONE;
}

static DragKind begin_selecting(Desk *desk, const Context *context, Cell cell)
{
    if (!block_holds(desk->selection, cell))
        desk->selection = sketch_thing(&desk->sketch, &context->content->rules, cell);
    desk->anchor = (Cell){desk->selection.column, desk->selection.row};
    return desk->selection.columns ? DRAG_MOVE : DRAG_MARQUEE;
}

static DragKind begin_stroke(Desk *desk, const Context *context, bool erases, bool in_a_block)
{
    Drag *drag = &desk->drag;
    drag->glyph = erases ? GLYPH_AIR : desk->glyph;
    drag->manner = glyph_manner(&context->content->rules, drag->glyph);
    drag->manner = in_a_block && drag->manner == MANNER_FREE ? MANNER_BLOCK : drag->manner;
    desk->selection = (Block){0};
    return DRAG_STROKE;
}

static bool is_on_a_button(const Context *context, Spot point)
{
    Menu menu = {0};
    desk_list(context, &menu);
    for (int i = 0; i < menu.count; i++)
        if (rect_holds(menu.entries[i].area, point.x, point.y))
            return true;
    return false;
}

DragKind drag_begin(Desk *desk, const Context *context, Nib nib, Spot point, unsigned held)
{
    Areas areas = desk_areas(context);
    Spot grip = desk_grip(desk, &desk->easel);
    if (rect_holds(areas.overview, point.x, point.y))
        return DRAG_SCROLL;
    if (!rect_holds(areas.map, point.x, point.y) || is_on_a_button(context, point) || desk->too_large ||
        context->time_s < desk->deaf_s)
        return DRAG_NONE;
    if (nib == NIB_MIDDLE)
        return DRAG_PAN;
    if (hypot(point.x - grip.x, point.y - grip.y) < GRIP_REACH)
        return DRAG_STRETCH;
    if (nib != NIB_RIGHT && (desk->tool == TOOL_SELECT || (held & HELD_CTRL)))
        return begin_selecting(desk, context, cell_under(&desk->easel, point));
    if (nib != NIB_RIGHT && desk->tool == TOOL_PAN)
        return DRAG_PAN;
    return begin_stroke(desk, context, nib == NIB_RIGHT || desk->tool == TOOL_ERASE, held & HELD_SHIFT);
}
