/* Following a mouse or fingers, which drag, pan and zoom. */
#include "desk.h"

#define YOUNG_S 0.3 /* a stroke that a second finger joins this soon was the start of a pinch */
#define WHEEL_ZOOM 1.15

enum { WHEEL_PAN = 40, EDGE = 16, EDGE_UNITS_PER_S = 320 };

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
        (meant ? drag_finish : desk_drop_drag)(desk, context);
        drag->kind = DRAG_PINCH;
        drag->fingers[1] = dab->finger;
        drag->points[1] = point;
        drag->count = 0;
    } else if (!drag->kind || (drag->nib == dab->nib && drag->fingers[0] == dab->finger)) { /* its release was lost */
        drag_finish(desk, context);
        *drag = (Drag){DRAG_NONE, dab->nib, {dab->finger}, {point}, context->time_s, drag->path};
        drag->kind = drag_begin(desk, context, dab->nib, point, held);
        drag_note_cell(desk);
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
        drag_note_cell(desk);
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
        drag_finish(desk, context);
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
    drag_note_cell(desk);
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
    if (drag_edits(&desk->drag) && desk->drag.count > 1)
        scroll_at_edges(desk, context);
    if (drag_edits(&desk->drag) && desk->drag.moved) {
        drag_apply(desk, context);
        desk_show(desk, context);
    }
}
