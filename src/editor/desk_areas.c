/* Where the parts of the chunk editor go. */
#include "desk.h"

enum { ROW = 46, GAP = 3, GRIP_ASIDE = 26 };

Areas desk_areas(const Context *context)
{
    Rect window = ui_window(context->ui), rest = rect_padded(context->safe, GAP, 0);
    Areas areas = {rect_is_upright(context->safe)};
    areas.text_size = areas.upright ? 14 : 12;
    cut_top(&rest, 2, 0);
    cut_bottom(&rest, 2, 0);
    areas.title = cut_top(&rest, ROW, GAP);
    areas.brushes = cut_bottom(&rest, ROW, GAP);

    if (areas.upright) {
        areas.speeds = cut_top(&rest, ROW, GAP);
        areas.tools = cut_bottom(&rest, ROW, GAP);
        areas.history = cut_right(&areas.tools, (areas.tools.width - 4 * GAP) / 3, 4 * GAP);
    } else {
        areas.play = cut_right(&areas.title, 84, GAP);
        areas.tools = cut_left(&areas.brushes, 4 * ROW + 3 * GAP, 3 * GAP);
        areas.speeds = rect_padded(areas.title, ROW + 2 * GAP, 0);
        cut_right(&areas.speeds, ROW, 0);
        areas.history = cut_right(&areas.speeds, 2 * ROW + GAP, 2 * GAP);
    }
    areas.slots = (int)((areas.brushes.width + GAP) / (UI_THUMB + GAP + 0.5));
    areas.slots = areas.slots > 12 ? 12 : areas.slots;
    areas.overview = cut_bottom(&rest, areas.upright ? ROW : 20, GAP);
    if (areas.upright) { /* where the thumb is */
        areas.play = cut_right(&areas.overview, areas.history.width, 4 * GAP);
        cut_bottom(&rest, GAP, 0);
    }
    areas.map = (Rect){context->safe.x, rest.y, context->safe.width, rest.height};
    areas.top = (Rect){0, 0, window.width, rest.y};
    areas.bottom = (Rect){0, rest.y + rest.height, window.width, window.height - rest.y - rest.height};
    return areas;
}

/* The sky over a map is open to be drawn in. */
Easel desk_easel(const Desk *desk, const Context *context)
{
    enum { SKY_ROWS = 4 };
    Easel easel = desk->easel;
    Rect area = desk_areas(context).map;
    if (easel.area.width > 0) { /* the lower left corner stays as the window turns */
        easel.middle.x += (area.width - easel.area.width) / easel.cell / 2;
        easel.middle.y += (area.height - easel.area.height) / easel.cell / 2;
    }
    easel.area = area;
    int columns = desk->shown.columns > desk->sketch.columns ? desk->shown.columns : desk->sketch.columns;
    easel_confine(&easel, columns > desk->cursor.column ? columns : desk->cursor.column,
                  (desk->shown.rows > desk->cursor.row ? desk->shown.rows : desk->cursor.row) + SKY_ROWS);
    return easel;
}

Spot desk_grip(const Desk *desk, const Easel *easel)
{
    return (Spot){easel_to_window(easel, (Spot){desk->shown.columns, 0}).x + GRIP_ASIDE, rect_mid_y(easel->area)};
}

Rect desk_overview_track(const Areas *areas)
{
    Rect track = areas->overview;
    if (!areas->upright) {
        cut_left(&track, 110, GAP);
        cut_right(&track, 132, GAP);
    }
    return track;
}
