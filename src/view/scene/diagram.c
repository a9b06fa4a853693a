/* A chunk in strips, with the line and column numbers of its file, and a route over it. */
#include "scurry/diagram.h"

#include <math.h>
#include <stdlib.h>

#include "../actors/actor_pictures.h"
#include "camera.h"
#include "diagram_marks.h"
#include "landmarks.h"
#include "objects.h"
#include "scurry/file.h"
#include "terrain.h"

/* In pixels of the picture. */
enum { MAX_STRIP_PX = 1860, MIN_STRIP_PX = 900, GOOD_HEIGHT_PX = 4000, MARGIN_PX = 44, HEADER_PX = 84, RULER_PX = 34 };
enum { ROWS_BELOW = 3, MIN_ROWS_ABOVE = 6, SPARE_COLUMNS = 2 };

#define PAPER 0x2A2433FFU
#define FAINT 0xB9B0C9FFU

typedef struct Layout {
    int cell_px, columns, rows_above, strips; /* the columns of one strip */
    int width, height;
} Layout;

typedef struct Sheet {
    const Diagram *diagram;
    Layout layout;
    Canvas *canvas;
    Ui *ui;
    Art *art;
    Actors *actors;
    SimState state;
    Sight sight;
    Contour contour;
} Sheet;

static int strip_height(const Layout *layout)
{
    return (layout->rows_above + ROWS_BELOW) * layout->cell_px;
}

/* The largest cells with which it is not too tall. */
static Layout lay_out(const Diagram *diagram)
{
    static const int cells_px[] = {32, 24, 20, 16, 12, 8, 6};
    double top = diagram->chunk->rows * CELL_PX;
    for (int i = 0; i < diagram->chunk->mover_count; i++)
        if (!diagram->chunk->movers[i].boulder)
            top = fmax(top, diagram->chunk->items[diagram->chunk->movers[i].item].box.top +
                                diagram->content->rules.tuning.lift.rise_px);
    for (int i = 0; i < diagram->route_count; i++)
        top = fmax(top, diagram->route[i].y + 2 * CELL_PX);
    Layout layout = {.rows_above = (int)fmax(fmin(top / CELL_PX + 1, CHUNK_MAX_ROWS + 8), MIN_ROWS_ABOVE)};
    int columns = diagram->chunk->columns + 2 * SPARE_COLUMNS;
    for (int i = 0; i < COUNT_OF(cells_px); i++) {
        layout.cell_px = cells_px[i];
        layout.strips = (columns - 1) / (MAX_STRIP_PX / layout.cell_px) + 1;
        layout.columns = (int)fmax(ceil((double)columns / layout.strips), ceil((double)MIN_STRIP_PX / layout.cell_px));
        layout.width = layout.columns * layout.cell_px + MARGIN_PX + MARGIN_PX / 3;
        layout.height = HEADER_PX + layout.strips * (strip_height(&layout) + RULER_PX);
        if (layout.height <= GOOD_HEIGHT_PX && (layout.strips <= 2 || i > 0))
            break;
    }
    return layout;
}

static void write_number(const Sheet *sheet, double x, double y, Align align, int number)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    ui_text(sheet->ui, x, y, (TextStyle){14, FAINT, align}, text);
}

static void draw_rulers(const Sheet *sheet, const Brush *brush)
{
    const Chunk *chunk = sheet->diagram->chunk;
    Rect strip = brush->view.window;
    int cell_px = sheet->layout.cell_px, every = cell_px >= 12 ? 5 : 10;
    double foot = strip.y + strip.height;
    for (int column = 0; column < chunk->columns; column++) {
        double x = viewport_x(&brush->view, (column + 0.5) * CELL_PX);
        bool numbered = column == 0 || (column + 1) % every == 0;
        if (x < strip.x || x > strip.x + strip.width)
            continue;
        canvas_fill(sheet->canvas, (Rect){x - 0.5, foot, 1, numbered ? 7 : 3}, FAINT);
        if (numbered)
            write_number(sheet, x, foot + 17, ALIGN_CENTRE, column + 1);
    }
    for (int row = 0; row < chunk->rows; row += 15 / cell_px + 1)
        write_number(sheet, strip.x - 7, viewport_y(&brush->view, (row - 0.5) * CELL_PX), ALIGN_RIGHT,
                     chunk_place(chunk, 0, row).line);
}

static void draw_sky(const Sheet *sheet, const Brush *brush)
{
    Rect strip = brush->view.window;
    int cell_px = sheet->layout.cell_px;
    canvas_gradient(sheet->canvas, strip, 0x9FD3EAFFU, 0xE6F4E4FFU);
    for (int x = 0; x < strip.width; x += cell_px)
        canvas_fill(sheet->canvas, (Rect){strip.x + x, strip.y, 1, strip.height}, 0x1E3C5014U);
    for (int y = 0; y < strip.height; y += cell_px)
        canvas_fill(sheet->canvas, (Rect){strip.x, strip.y + y, strip.width, 1}, 0x1E3C5014U);
}

/* What lies beyond either end is not the chunk's. */
static void dim_outside(const Sheet *sheet, const Brush *brush)
{
    Rect strip = brush->view.window;
    double start = viewport_x(&brush->view, 0), end = viewport_x(&brush->view, chunk_width_px(sheet->diagram->chunk));
    Colour veil = colour_faded(PAPER, 0.55);
    if (start > strip.x)
        canvas_fill(sheet->canvas, (Rect){strip.x, strip.y, start - strip.x, strip.height}, veil);
    if (end < strip.x + strip.width)
        canvas_fill(sheet->canvas, (Rect){end, strip.y, strip.x + strip.width - end, strip.height}, veil);
}

static void draw_strip(Sheet *sheet, int index)
{
    const Layout *layout = &sheet->layout;
    Rect strip = {MARGIN_PX, HEADER_PX + index * (strip_height(layout) + RULER_PX), layout->columns * layout->cell_px,
                  strip_height(layout)};
    Viewport view = {strip,
                     (index * layout->columns - SPARE_COLUMNS) * CELL_PX,
                     layout->rows_above * CELL_PX,
                     strip.x,
                     strip.y,
                     (double)layout->cell_px / CELL_PX};
    Brush brush = {sheet->canvas, sheet->art, sheet->ui, view, viewport_bounds(&view), .calm = true};
    contour_trace(&sheet->contour, &sheet->sight, terrain_reach(brush.bounds));
    canvas_clip(sheet->canvas, &strip);
    draw_sky(sheet, &brush);
    landmarks_draw(&brush, &sheet->sight, &sheet->state.spec, (Opening){0});
    terrain_draw_behind(&brush, &sheet->contour);
    objects_draw_behind(&brush, &sheet->sight, &(Moment){0});
    terrain_draw(&brush, &sheet->contour);
    objects_draw_front(&brush, &sheet->sight, &(Moment){0});
    dim_outside(sheet, &brush);
    static const EventList nothing;
    SceneFrame frame = {sheet->diagram->content, &sheet->state, &sheet->state, .events = &nothing};
    ActorContext context = {&frame, &view, &sheet->sight, &sheet->contour};
    actors_update(sheet->actors, &context);
    actors_draw(sheet->actors, &context);
    diagram_draw_marks(sheet->diagram, &brush);
    canvas_clip(sheet->canvas, NULL);
    draw_rulers(sheet, &brush);
}

static void draw_sheet(Sheet *sheet)
{
    const Diagram *diagram = sheet->diagram;
    const Content *content = diagram->content;
    Rect window = canvas_begin(sheet->canvas);
    ui_begin(sheet->ui, window, (Rect){0, 0, UI_WIDTH, UI_HEIGHT}); /* which makes a unit a pixel */
    art_prepare(sheet->art, (double)sheet->layout.cell_px / CELL_PX, false);
    canvas_fill(sheet->canvas, window, PAPER);

    double room = window.width - 2 * MARGIN_PX;
    char *title = mem_format("%s at %.0f px/s", path_name(diagram->chunk->file), diagram->speed_px_s);
    ui_text(sheet->ui, MARGIN_PX, 28, (TextStyle){26, UI_CREAM, .max_width = room}, title);
    ui_text(sheet->ui, MARGIN_PX, 60, (TextStyle){18, diagram->failure ? 0xFF9C8FFFU : UI_GOLD, .max_width = room},
            diagram->caption ? diagram->caption : "");
    free(title);

    double speed_px_s = fmax(SPEED_MIN_PX_S, fmin(diagram->speed_px_s, SPEED_MAX_PX_S));
    sheet->state =
        sim_start(content, (RunSpec){1, speed_px_s, MODE_PRACTICE, .chunk = (int)(diagram->chunk - content->chunks)});
    sight_update(&sheet->sight, content, &sheet->state, 0, 0);
    for (int i = 0; i < sheet->layout.strips; i++)
        draw_strip(sheet, i);
}

bool diagram_save(const Diagram *diagram, const char *path, Diag *diag)
{
    Sheet *sheet = mem_alloc(1, sizeof *sheet);
    sheet->diagram = diagram;
    sheet->layout = lay_out(diagram);
    sheet->canvas = canvas_open(sheet->layout.width, sheet->layout.height, true, diag);
    if (sheet->canvas) {
        sheet->ui = ui_new(sheet->canvas, diagram->res, diagram->font, diag);
        sheet->art = art_load(sheet->canvas, diagram->res, diag);
        sheet->actors = actors_new(sheet->canvas, diagram->res, &diagram->content->rules, diag);
    }
    bool ok = sheet->ui && sheet->art && sheet->actors && actors_load_enemies(sheet->actors, diag);
    if (ok) {
        draw_sheet(sheet);
        ok = canvas_save(sheet->canvas, path, diag);
    }
    actors_free(sheet->actors);
    art_free(sheet->art);
    ui_free(sheet->ui);
    canvas_close(sheet->canvas);
    free(sheet);
    return ok;
}
