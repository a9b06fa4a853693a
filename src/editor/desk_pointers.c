/* Drawing, selecting, panning and zooming with a mouse or with fingers. */
#include "desk.h"
#include "scurry/mem.h"

#define YOUNG_S 0.3 /* a stroke that a second finger joins this soon was the start of a pinch */
#define WHEEL_ZOOM 1.15

enum { TAP_UNITS = 10, GRIP_REACH = 26, WHEEL_PAN = 40, EDGE = 16, EDGE_UNITS_PER_S = 320 };

static bool edits(const Drag *drag)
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

static void note_cell(Desk *desk)
{
    Drag *drag = &desk->drag;
    Cell cell = cell_under(&desk->easel, drag->points[0]);
    if (drag->count && drag->path[drag->count - 1].column == cell.column && drag->path[drag->count - 1].row == cell.row)
        return;
    *MEM_PUSH(drag->path, drag->count) = cell;
    drag->moved = true;
}

/* Each time from the map as it was, so that a line or a slope follows the pointer. */
static void apply(Desk *desk, const Context *context)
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

static void finish(Desk *desk, const Context *context)
{
    Drag *drag = &desk->drag;
    if (edits(drag)) {
        apply(desk, context);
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
    if (edits(&desk->drag)) {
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
    drag->glyph = erases ? (uint32_t)item_type_air()->glyph : desk->glyph;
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

static DragKind begin(Desk *desk, const Context *context, Nib nib, Spot point, unsigned held)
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

static void scroll_to(Desk *desk, const Context *context, Spot point)
{
    Areas areas = desk_areas(context);
    Rect track = desk_overview_track(&areas);
    desk->easel.middle.x = (point.x - track.x) / track.width * desk->shown.columns;
}

static void go_down(Desk *desk, const Context *context, const Dab *dab, unsigned held)
{
    Drag *drag = &desk->drag;
    Spot point = {dab->x, dab->y};
    bool second = drag->kind && drag->kind < DRAG_PINCH && drag->nib == NIB_FINGER && dab->nib == NIB_FINGER &&
                  dab->finger != drag->fingers[0];
    if (second && rect_holds(desk->easel.area, point.x, point.y)) {
        bool meant = context->time_s - drag->since_s > YOUNG_S && drag->count > 2;
        (meant ? finish : desk_drop_drag)(desk, context);
        drag->kind = DRAG_PINCH;
        drag->fingers[1] = dab->finger;
        drag->points[1] = point;
        drag->count = 0;
    } else if (!drag->kind || (drag->nib == dab->nib && drag->fingers[0] == dab->finger)) { /* its release was lost */
        finish(desk, context);
        *drag = (Drag){DRAG_NONE, dab->nib, {dab->finger}, {point}, context->time_s, drag->path};
        drag->kind = begin(desk, context, dab->nib, point, held);
        note_cell(desk);
        if (drag->kind == DRAG_SCROLL)
            scroll_to(desk, context, point);
    }
}

static void pinch(Easel *easel, Spot still, Spot from, Spot to)
{
    double was = hypot(from.x - still.x, from.y - still.y), is = hypot(to.x - still.x, to.y - still.y);
    easel_pan(easel, (to.x - from.x) / 2, (to.y - from.y) / 2);
    easel_zoom(easel, fmax(is, 1) / fmax(was, 1), (Spot){(still.x + to.x) / 2, (still.y + to.y) / 2});
}

static void move(Desk *desk, const Context *context, int which, Spot point)
{
    Drag *drag = &desk->drag;
    Spot from = drag->points[which];
    drag->points[which] = point;
    if (drag->kind == DRAG_PINCH) {
        pinch(&desk->easel, drag->points[!which], from, point);
    } else if (drag->kind == DRAG_PAN) {
        easel_pan(&desk->easel, point.x - from.x, point.y - from.y);
        drag->strayed += hypot(point.x - from.x, point.y - from.y);
    } else if (drag->kind == DRAG_SCROLL) {
        scroll_to(desk, context, point);
    } else {
        note_cell(desk);
    }
}

static void follow(Desk *desk, const Context *context, const Dab *dab)
{
    Drag *drag = &desk->drag;
    int which = drag->kind == DRAG_PINCH && dab->finger == drag->fingers[1];
    if (!drag->kind || (dab->nib == NIB_FINGER) != (drag->nib == NIB_FINGER) || dab->finger != drag->fingers[which])
        return;
    move(desk, context, which, (Spot){dab->x, dab->y});
    if (dab->phase == DAB_UP && drag->kind == DRAG_PINCH) { /* the finger that stays goes on panning */
        drag->kind = DRAG_PAN;
        drag->fingers[0] = drag->fingers[!which];
        drag->points[0] = drag->points[!which];
    } else if (dab->phase == DAB_UP && dab->nib == drag->nib) {
        finish(desk, context);
    }
}

static void turn_wheel(Desk *desk, const Dabs *dabs)
{
    if (fabs(dabs->wheel_x) > fabs(dabs->wheel_y))
        easel_pan(&desk->easel, -dabs->wheel_x * WHEEL_PAN, 0);
    else if (dabs->held & HELD_SHIFT)
        easel_pan(&desk->easel, dabs->wheel_y * WHEEL_PAN, 0);
    else if (dabs->wheel_y)
        easel_zoom(&desk->easel, pow(WHEEL_ZOOM, fmax(-3, fmin(dabs->wheel_y, 3))), desk->mouse);
}

/* From -1 to 1: how far into one of two edges a pointer is. */
static double into_edges(double at, double start, double length)
{
    return fmin(fmax(at - (start + length - EDGE), 0) / EDGE, 1) - fmin(fmax(start + EDGE - at, 0) / EDGE, 1);
}

static void scroll_at_edges(Desk *desk, const Context *context)
{
    Rect area = desk->easel.area;
    Spot point = desk->drag.points[0];
    double reach = EDGE_UNITS_PER_S * context->elapsed_s;
    easel_pan(&desk->easel, -reach * into_edges(point.x, area.x, area.width),
              -reach / 2 * into_edges(point.y, area.y, area.height));
    desk->easel = desk_easel(desk, context);
    note_cell(desk);
}

void desk_follow_pointers(Desk *desk, const Context *context, const Dabs *dabs)
{
    for (const Dab *dab = dabs->items; dab < dabs->items + dabs->count; dab++) {
        if (dab->nib != NIB_FINGER)
            desk->mouse = (Spot){dab->x, dab->y};
        if (dab->phase == DAB_DOWN)
            go_down(desk, context, dab, dabs->held);
        else
            follow(desk, context, dab);
    }
    turn_wheel(desk, dabs);
    if (edits(&desk->drag) && desk->drag.count > 1)
        scroll_at_edges(desk, context);
    if (edits(&desk->drag) && desk->drag.moved) {
        apply(desk, context);
        desk_show(desk, context);
    }
}
