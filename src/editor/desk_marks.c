/* What is marked on the map: the route or the place of failure, the latest tryout, and mistakes. */
#include "desk_words.h"

#define ROUTE 0x1D6FE0FFU
#define LOW_ROUTE 0xC03AD8FFU

enum { TAG_HEIGHT = 22, STATUS_ROOM = 50, DOT_EVERY_TICKS = 6 };

typedef struct Marker {
    const Context *context;
    Ui *ui;
    Easel easel;
    Rect tag; /* the last that was drawn */
} Marker;

static Spot point_of(const Marker *marker, double x, double y)
{
    return easel_to_window(&marker->easel, spot_of(x, y));
}

static bool is_in_view(const Marker *marker, Spot point)
{
    return point.x > -UI_THUMB && point.x < ui_window(marker->ui).width + UI_THUMB;
}

static void draw_stroke(const Marker *marker, Spot from, Spot to, double width, Colour colour)
{
    double unit = ui_scale(marker->ui);
    canvas_line(marker->context->canvas, from.x * unit, from.y * unit, to.x * unit, to.y * unit, width * unit, colour);
}

/* Words on a stalk over a place, if that is in sight. */
static void draw_tag(Marker *marker, Spot point, Icon icon, Colour colour, const char *text)
{
    Rect area = marker->easel.area, last = marker->tag;
    double size = desk_areas(marker->context).text_size, width = ui_text_width(marker->ui, size, text) + 32;
    if (point.x < area.x || point.x > area.x + area.width)
        return;
    Rect tag = {fmax(area.x + 4, fmin(point.x - width / 2, area.x + area.width - width - 4)), point.y - TAG_HEIGHT - 14,
                width, TAG_HEIGHT};
    double top = area.y + STATUS_ROOM * (rect_is_upright(marker->context->safe) ? 2 : 1),
           bottom = area.y + area.height - 2 * TAG_HEIGHT;
    tag.y = fmax(top, fmin(tag.y, bottom));
    if (tag.x < last.x + last.width && last.x < tag.x + tag.width && fabs(tag.y - last.y) < TAG_HEIGHT + 4)
        tag.y = last.y - TAG_HEIGHT - 4 >= top ? last.y - TAG_HEIGHT - 4 : last.y + TAG_HEIGHT + 4;
    draw_stroke(marker, point, (Spot){point.x, rect_mid_y(tag)}, 2, COLOUR_WHITE);
    ui_box(marker->ui, rect_inset(tag, -1.5), TAG_HEIGHT, COLOUR_WHITE);
    ui_box(marker->ui, tag, TAG_HEIGHT, colour_mix(colour, UI_INK, 0.25));
    ui_icon(marker->ui, icon, tag.x + 13, rect_mid_y(tag), (IconStyle){13, COLOUR_WHITE});
    ui_text(marker->ui, tag.x + 23, rect_mid_y(tag), (TextStyle){size, COLOUR_WHITE}, text);
    marker->tag = tag;
}

static void draw_pin(const Marker *marker, Spot point, Icon icon, double radius, Colour colour)
{
    ui_disc(marker->ui, point.x, point.y, radius + 1.5, COLOUR_WHITE);
    ui_disc(marker->ui, point.x, point.y, radius, colour);
    ui_icon(marker->ui, icon, point.x, point.y, (IconStyle){radius * 1.3, COLOUR_WHITE});
}

/* The path of the feet, with a pin for each command. */
static void draw_route(Marker *marker, const Finding *finding)
{
    enum { STRIDE = 2 };
    const Route *route = &finding->route;
    for (int casing = 1; casing >= 0; casing--)
        for (int i = STRIDE; i < route->point_count; i += STRIDE) {
            const RoutePoint *from = &route->points[i - STRIDE], *to = &route->points[i];
            if (is_in_view(marker, point_of(marker, to->x, to->y)))
                draw_stroke(marker, point_of(marker, from->x, from->y), point_of(marker, to->x, to->y), casing ? 5 : 3,
                            casing         ? COLOUR_WHITE
                            : to->crouched ? LOW_ROUTE
                                           : ROUTE);
        }
    for (int i = 0; i < route->move_count; i++) {
        const RouteMove *move = &route->moves[i];
        Spot point = point_of(marker, move->x, move->y);
        Icon icon = move->button == BUTTON_JUMP ? ICON_UP : move->button == BUTTON_CROUCH ? ICON_DOWN : ICON_RIGHT;
        if (i == route->tightest && finding->proof.verdict == VERDICT_FAIR)
            draw_tag(marker, point, ICON_TARGET, ROUTE,
                     caption("Tightest: %d ms", ms_of_ticks(move->window_ticks)).text);
        if (is_in_view(marker, point))
            draw_pin(marker, point, icon, i == route->tightest ? 8 : 6,
                     move->button == BUTTON_CROUCH ? LOW_ROUTE : ROUTE);
    }
}

/* The hero's box at a place, which is kept over the bottom of a pit. Gives the middle of its top. */
static Spot draw_loss(const Marker *marker, double x, double y, Icon icon, Colour colour)
{
    const struct HeroTuning *hero = &marker->context->content->rules.tuning.hero;
    Spot feet = point_of(marker, x, fmax(y, -CELL_PX));
    double width = hero->width_px / CELL_PX * marker->easel.cell,
           height = hero->height_px / CELL_PX * marker->easel.cell;
    Rect box = {feet.x - width / 2, feet.y - height, width, height};
    ui_box(marker->ui, rect_inset(box, -1.5), 5, 0xFFFFFFB0U);
    ui_box(marker->ui, box, 4, colour_faded(colour, 0.7));
    draw_pin(marker, (Spot){feet.x, rect_mid_y(box)}, icon, 8, colour);
    return (Spot){feet.x, box.y};
}

static void draw_failure(Marker *marker, const Desk *desk, const Finding *finding)
{
    const Proof *proof = &finding->proof;
    Remark remark = remark_on_finding(desk, finding);
    const char *words = !finding->final                      ? "Gets this far"
                        : proof->unseen                      ? "Must act blind"
                        : proof->verdict == VERDICT_TIGHT    ? "Too tight here"
                        : proof->verdict == VERDICT_NO_ROUTE ? "Stuck here"
                                                             : "Trouble here";
    draw_tag(marker, draw_loss(marker, proof->x, proof->y, remark.icon, remark.colour), remark.icon, remark.colour,
             words);
}

/* Dots, where the route is a line. */
static void draw_trace(Marker *marker, const Trace *trace)
{
    for (int i = 0; i < trace->count; i += DOT_EVERY_TICKS) {
        Spot point =
            point_of(marker, trace->path[i].x, trace->path[i].y + CELL_PX / (trace->path[i].crouched ? 4.0 : 2.0));
        if (!is_in_view(marker, point))
            continue;
        ui_disc(marker->ui, point.x, point.y, 3.4, UI_INK);
        ui_disc(marker->ui, point.x, point.y, 2.4, UI_GOLD);
    }
}

static void draw_end_of_trace(Marker *marker, const Trace *trace)
{
    const RoutePoint *end = &trace->path[trace->count - 1];
    draw_tag(marker, draw_loss(marker, end->x, end->y, ICON_PAW, UI_PLUM), ICON_PAW, UI_PLUM,
             caption_cause(trace->cause));
}

static void draw_rolls(const Marker *marker, const Audit *audit)
{
    const Chunk *chunk = audit->content->chunks;
    for (int i = 0; i < audit->rolled; i++) {
        const Roll *roll = chunk->movers[i].boulder ? chunk_roll(chunk, i) : &(Roll){0};
        Box box = chunk->items[chunk->movers[i].item].box;
        for (int k = 0; k < roll->count; k += DOT_EVERY_TICKS) {
            const RollPoint *at = &roll->points[k];
            Spot point = point_of(marker, (box.left + box.right) / 2 + at->x, (box.bottom + box.top) / 2 + at->y);
            if (hypot(at->x, at->y) > CELL_PX && is_in_view(marker, point))
                ui_disc(marker->ui, point.x, point.y, 1.8, colour_faded(UI_RED, 0.8));
        }
    }
}

static void draw_notes(const Marker *marker, const Desk *desk)
{
    const Diag *notes = &desk->audit.notes;
    Cell cell;
    for (const Diagnostic *note = notes->items; note && note < notes->items + notes->count; note++) {
        if (!desk_cell_of_note(desk, note, &cell))
            continue;
        Rect area = easel_rect(&marker->easel, cell.column, cell.row, 1, 1);
        bool error = note->severity == SEVERITY_ERROR;
        ui_box(marker->ui, area, 2, colour_faded(error ? UI_RED : UI_ORANGE, 0.4));
        draw_pin(marker, (Spot){area.x + area.width, area.y}, error ? ICON_CROSS : ICON_WARNING, 7.5,
                 error ? UI_RED : UI_ORANGE);
    }
}

void desk_draw_marks(const Desk *desk, const Context *context)
{
    Marker marker = {context, context->ui, desk_easel(desk, context)};
    const Finding *finding = desk_finding(desk);
    draw_trace(&marker, &desk->trace);
    if (finding) {
        draw_rolls(&marker, &desk->audit);
        draw_route(&marker, finding);
    }
    if (finding && finding->stuck && (finding->final || finding_cell(desk, finding).column < desk->sketch.columns - 1))
        draw_failure(&marker, desk, finding);

    if (desk->trace.count && desk->trace.cause)
        draw_end_of_trace(&marker, &desk->trace);
    draw_notes(&marker, desk);
}
