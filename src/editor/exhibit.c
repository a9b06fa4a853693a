/* Drawing one card of a gallery. */
#include "gallery.h"
#include "glyphs_on_offer.h"

#include "scurry/layout.h"
#include "scurry/map_picture.h"
#include "scurry/number.h"
#include "scurry/parts.h"
#include "scurry/ration.h"
#include "scurry/sketch.h"

#include <math.h>
#include <stdlib.h>

/* In units. A long map is cut off before its cells get too small to tell apart. */
#define LEAST_CELL 3.2
#define CUT_CELL 4.5
#define ART_CELL 9.0

#define SKY_TOP 0x6FBFF0FFU
#define SKY_FOOT 0xC4E8F8FFU
#define PIT_FOOT 0x3F7FAFFFU

enum { LABEL_HEIGHT = 24, LEAST_ROWS = 6 };

Caption caption_of_draft(const Draft *draft)
{
    char *title = draft_title(draft);
    Caption text = caption("%s", text_excerpt(span_of(title)).text);
    free(title);
    return text;
}

Caption caption_of_chunk(const char *name)
{
    char *title = chunk_title(name);
    Caption text = caption("%s", text_excerpt(span_of(title)).text);
    free(title);
    return text;
}

Caption grade_caption(const Appraisal *appraisal)
{
    Grade grade = appraisal_grade(appraisal);
    const Trial *worst = appraisal_worst(appraisal);
    bool level = draft_is_level(appraisal->draft);
    if (grade == GRADE_BROKEN)
        return caption("%s", appraisal->mistake);
    if (grade == GRADE_PENDING)
        return caption("Checking that it is fair…");
    NumberText speed = number_text(worst->speed_px_s, 0);
    if (grade == GRADE_FAIR)
        return level || appraisal->count == 1 ? caption("Proved fair at %s px/s.", speed.text)
                                              : caption("Proved fair at every speed.");
    const char *words = grade == GRADE_TIGHT      ? "Too tight"
                        : grade == GRADE_NO_ROUTE ? "No way through"
                                                  : "Not proved fair";
    return level ? caption("%s: %s.", words, caption_of_chunk(worst->chunk->name).text)
                 : caption("%s at %s px/s.", words, speed.text);
}

void grade_draw(const Context *context, double x, double y, double radius, Grade grade)
{
    static const struct {
        Icon icon;
        Colour colour;
    } looks[] = {
        [GRADE_FAIR] = {ICON_TICK, UI_GREEN},    [GRADE_UNPROVED] = {ICON_QUESTION, UI_PLUM},
        [GRADE_PENDING] = {ICON_DOTS, UI_STONE}, [GRADE_TIGHT] = {ICON_WARNING, UI_ORANGE},
        [GRADE_NO_ROUTE] = {ICON_CROSS, UI_RED}, [GRADE_BROKEN] = {ICON_WARNING, UI_RED},
    };
    draw_badge(context, looks[grade].icon, x, y, radius, looks[grade].colour);
}

void grade_draw_line(const Context *context, Rect area, const Appraisal *appraisal)
{
    Caption text = grade_caption(appraisal);
    area = rect_centred(area, ui_text_width(context->ui, 15, text.text) + 36, area.height);
    Rect badge = cut_left(&area, 26, 6);
    grade_draw(context, rect_mid_x(badge), rect_mid_y(badge), 13, appraisal_grade(appraisal));
    draw_wrapped(context, area, (TextStyle){15, appraisal->mistake ? MISTAKE_INK : UI_INK}, text.text);
}

Exhibit exhibit_of(const Appraisal *appraisal)
{
    bool level = draft_is_level(appraisal->draft);
    return (Exhibit){NULL,
                     appraisal->trials,
                     level ? appraisal->count : appraisal->count > 0,
                     level ? NULL : appraisal->draft,
                     true,
                     appraisal_grade(appraisal),
                     level ? "Level" : NULL,
                     UI_PLUM};
}

static void draw_maps(const Context *context, Rect area, const Trial *trials, int count)
{
    int columns = 0, rows = LEAST_ROWS;
    for (int i = 0; i < count && columns * LEAST_CELL < area.width; i++)
        if (trials[i].chunk) {
            columns += trials[i].chunk->columns;
            rows = trials[i].chunk->rows > rows ? trials[i].chunk->rows : rows;
        }
    double whole_cell = fmin(area.width / fmax(columns, 1), area.height / (rows + 0.6));
    double cell = whole_cell >= LEAST_CELL ? whole_cell : fmax(CUT_CELL, area.height / 14),
           scale = ui_scale(context->ui) / CELL_PX;
    Rect whole = ui_pixels(context->ui, area);
    double left = whole.x + fmax(area.width - columns * cell, 0) / 2 * ui_scale(context->ui),
           end = whole.x + whole.width;
    double ground = whole.y + whole.height - 1.4 * CELL_PX * cell * scale, from = whole.x;
    canvas_gradient(context->canvas, (Rect){from, ground, whole.width, whole.y + whole.height - ground}, SKY_FOOT,
                    PIT_FOOT);
    for (int i = 0; i < count && from < end; i++) {
        if (!trials[i].chunk)
            continue;
        double right = left + chunk_width_px(trials[i].chunk) * cell * scale,
               to = i == count - 1 ? end : fmin(right, end);
        Viewport view = {{from, whole.y, to - from, whole.height}, 0, 0, left, ground, cell * scale};
        draw_things(context, &(MapPicture){context->content, trials[i].chunk, NULL, view, ART_CELL * scale,
                                           context->settings->high_contrast});
        from = left = right;
    }
}

void exhibit_draw_picture(const Context *context, Rect area, const Exhibit *exhibit)
{
    ui_box(context->ui, area, 4, UI_BARK);
    area = rect_inset(area, 1.5);
    canvas_gradient(context->canvas, ui_pixels(context->ui, area), SKY_TOP, SKY_FOOT);
    Sketch sketch = {0};
    if (exhibit->count) {
        draw_maps(context, area, exhibit->trials, exhibit->count);
    } else if (exhibit->rough && sketch_read(exhibit->rough->text, &context->content->rules, &sketch) && sketch.rows) {
        Chunk chunk = sketch_rough_chunk(&sketch, &context->content->rules);
        draw_maps(context, area, &(Trial){&chunk}, 1);
        chunk_free(&chunk);
    }
    sketch_free(&sketch);
    if (!exhibit->tag)
        return;
    Rect tag = {area.x + 2, area.y + 2, ui_text_width(context->ui, 14, exhibit->tag) + 12, 19};
    ui_box(context->ui, tag, 7, exhibit->tag_colour);
    ui_text(context->ui, rect_mid_x(tag), rect_mid_y(tag), (TextStyle){14, COLOUR_WHITE, ALIGN_CENTRE}, exhibit->tag);
}

void exhibit_draw(const Context *context, const Entry *entry, const Exhibit *exhibit)
{
    ButtonLook look = entry->look;
    look.colour = exhibit->chosen ? 0xBFE6FAFFU : UI_SAND;
    if (exhibit->chosen)
        ui_box(context->ui, rect_inset(entry->area, look.focused ? -4.5 : -3), 14, UI_BLUE);
    draw_card(context, entry->area, look);
    bool upright = rect_is_upright(context->safe);
    Rect picture = rect_inset(entry->area, 5);
    double lines = upright ? fmin(ui_paragraph_height(context->ui, picture.width - 2, 14, exhibit->title), 53) : 0;
    Rect label = cut_bottom(&picture, fmax(lines, LABEL_HEIGHT - 5), 1);
    exhibit_draw_picture(context, picture, exhibit);
    if (exhibit->graded) {
        Rect badge = upright ? (Rect){picture.x + picture.width - 23, picture.y + 3, 20, 20} : cut_right(&label, 20, 2);
        grade_draw(context, rect_mid_x(badge), rect_mid_y(badge), 10, exhibit->grade);
    }
    ui_text_in(context->ui, (Rect){label.x + 2, label.y + 1, label.width - 2, label.height}, style_ink(14, ALIGN_LEFT),
               exhibit->title);
}

typedef struct Grading {
    Appraisal *appraisal;
    Workshop *workshop;
} Grading;

static bool grade_share(void *work)
{
    const Grading *grading = work;
    return appraisal_work(grading->appraisal, grading->workshop);
}

bool grade_work(const Context *context, Appraisal *appraisal)
{
    return ration_spend(context->real_time, grade_share, &(Grading){appraisal, context->workshop});
}
