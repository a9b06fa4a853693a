/* A board is built to fit its text, so it is made of the interface's shapes, and lengths here are its units. It is
 * pale and round, since what hurts is dark and spiky. */
#include "signposts.h"

#include <math.h>
#include <stdlib.h>

#include "scurry/sim.h"
#include "scurry/writing.h"

enum { TEXT_PX = 25, LEAST_TEXT_UNITS = 14, MARGIN_PX = 18, ONE_POST_PX = 130 };
#define EDGE 0x7A4E2BFFU
#define POST 0xA9733FFFU
#define POST_SHADE 0x8C5C31FFU
#define PLANK 0xF0CF94FFU
#define PLANK_LIGHT 0xFBE6B9FFU
#define PLANK_SHADE 0xD3A564FFU
#define GRAIN 0xE3BC7BFFU

/* The narrowest that takes no more lines than `most` does and breaks no word, which evens the lines out. */
static double text_width(Ui *ui, double size, double most, const char *text)
{
    double least = 0, height = ui_paragraph_height(ui, most, size, text);
    for (Span rest = span_of(text); rest.start < rest.end;) {
        char *copy = span_copy(writing_next_word(&rest));
        least = fmin(fmax(least, ui_text_width(ui, size, copy)), most);
        free(copy);
    }
    while (most - least > 1) {
        double middle = (least + most) / 2;
        *(ui_paragraph_height(ui, middle, size, text) > height ? &least : &most) = middle;
    }
    return most;
}

/* `px` is a world pixel. */
static void draw_post(Ui *ui, double x, double top, double foot, double px)
{
    Rect post = {x - 7 * px, top, 14 * px, foot - top};
    ui_box(ui, post, 4 * px, EDGE);
    post = rect_inset(post, 2 * px);
    ui_box(ui, post, 2.5 * px, POST);
    ui_box(ui, (Rect){x + 1.5 * px, post.y, 3.5 * px, post.height}, 1.5 * px, POST_SHADE);
}

static void draw_plank(Ui *ui, Rect plank, double px, Rng *rng)
{
    ui_box(ui, plank, 5 * px, PLANK_SHADE);
    plank.height -= 2.5 * px;
    ui_box(ui, plank, 5 * px, PLANK_LIGHT);
    ui_box(ui, (Rect){plank.x, plank.y + 2 * px, plank.width, plank.height - 2 * px}, 5 * px, PLANK);
    for (int i = 0; i < 3; i++) {
        double length = plank.width * rng_between(rng, 0.15, 0.4);
        double x = plank.x + 4 * px + (plank.width - 8 * px - length) * rng_between(rng, 0, 1);
        ui_box(ui, (Rect){x, plank.y + plank.height * (0.25 + 0.27 * i), length, 1.6 * px}, px, GRAIN);
    }
    for (int side = 0; side < 2; side++) {
        double x = side ? plank.x + plank.width - 7 * px : plank.x + 7 * px, y = plank.y + plank.height / 2 + px;
        ui_box(ui, rect_around(x, y, 4.5 * px, 4.5 * px), 3 * px, POST_SHADE);
    }
}

/* A plank for each line, none quite flush with the next. */
static void draw_board(Ui *ui, Rect board, int planks, double px, Rng rng)
{
    double height = board.height / planks;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < planks; i++) {
            double shift = planks == 1 ? 0 : i % 2 ? 2.5 * px : -2.5 * px;
            Rect plank = {board.x + shift, board.y + i * height, board.width, height};
            if (pass)
                draw_plank(ui, plank, px, &rng);
            else
                ui_box(ui, rect_inset(plank, -2.5 * px), 7 * px, EDGE);
        }
}

static void draw_sign(const Brush *brush, const Sight *sight, const Stretch *stretch, const Sign *sign,
                      double least_text)
{
    double x = stretch->start + sign->x;
    if (!brush_sees(brush, x, SIGN_WIDTH_PX))
        return;
    Ui *ui = brush->ui;
    const Viewport *view = &brush->view;
    /* Its size is that of the view at rest: text does not shrink with a pull-back. */
    double unit = ui_scale(ui), px = brush->art->scale / unit, size = fmax(TEXT_PX * px, least_text);
    double width = text_width(ui, size, (SIGN_WIDTH_PX - 2 * MARGIN_PX) * size / TEXT_PX, sign->text);
    double height = ui_paragraph_height(ui, width, size, sign->text), line = ui_paragraph_height(ui, width, size, " ");
    /* On whole pixels, so that its parts scroll as one. */
    double middle = round(viewport_x(view, x)) / unit,
           bottom = round(viewport_y(view, sign->y + sign->clearance_px)) / unit;
    Rect board = {middle - width / 2 - MARGIN_PX * px, bottom - height - 8 * px, width + 2 * MARGIN_PX * px,
                  height + 8 * px};

    double aside = board.width * 0.3, aside_px = aside * unit / view->scale, feet[2];
    bool two = board.width > ONE_POST_PX * px;
    for (int side = 0; side < 2; side++)
        two = two && sight_floor(sight, x + (side ? aside_px : -aside_px), sign->y + CELL_PX, &feet[side]) &&
              feet[side] >= sign->y - CELL_PX;
    for (int side = 0; side <= two; side++)
        draw_post(ui,
                  middle + (!two   ? 0
                            : side ? aside
                                   : -aside),
                  board.y - 10 * px, viewport_y(view, (two ? feet[side] : sign->y) - 8) / unit, px);
    draw_board(ui, board, (int)lround(height / line), px, brush_rng(sign->x, sign->y, sign->step));
    ui_paragraph(ui, (Rect){middle - width / 2, board.y + 4 * px, width, height},
                 (TextStyle){size, UI_INK, ALIGN_CENTRE}, sign->text);
}

void signposts_draw(const Brush *brush, const Sight *sight, const RunSpec *spec)
{
    const Level *level = spec->mode == MODE_JOURNEY ? content_level(sight->content, spec->level) : NULL;
    for (const Stretch *stretch = sight->stretches; brush->ui && stretch < sight->stretches + sight->count; stretch++) {
        const Chunk *chunk = stretch_chunk(sight->content, stretch);
        for (int i = 0; chunk && i < chunk->sign_count; i++)
            draw_sign(brush, sight, stretch, &chunk->signs[i], LEAST_TEXT_UNITS);
        for (int i = 0; level && i < level->sign_count; i++)
            if (level->signs[i].step == stretch_step(sight->content, spec, stretch) && (chunk || stretch->serial == 0))
                draw_sign(brush, sight, stretch, &level->signs[i], LEAST_TEXT_UNITS);
    }
}

void signposts_draw_to_scale(const Brush *brush, const Sight *sight)
{
    const Chunk *chunk = stretch_chunk(sight->content, sight->stretches);
    for (int i = 0; brush->ui && i < chunk->sign_count; i++)
        draw_sign(brush, sight, sight->stretches, &chunk->signs[i], 0);
}
