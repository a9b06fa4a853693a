#include "scurry/notices.h"

#include <SDL.h>
#include <math.h>

#include "scurry/parts.h"

#define LEAST_LIFE_S 3.0
#define READING_S_PER_BYTE 0.06

static void drop(Notices *notices, int index)
{
    notices->count--;
    memmove(notices->items + index, notices->items + index + 1, (size_t)(notices->count - index) * sizeof(Notice));
}

void notices_add(Notices *notices, NoticeKind kind, const char *text)
{
    Notice notice = {.kind = kind};
    size_t size = SDL_utf8strlcpy(notice.text, text, sizeof notice.text);
    notice.life_s = fmax(LEAST_LIFE_S, (double)size * READING_S_PER_BYTE);
    for (int i = notices->count - 1; i >= 0; i--)
        if (strcmp(notices->items[i].text, notice.text) == 0)
            drop(notices, i);
    if (notices->count == MAX_NOTICES)
        drop(notices, 0);
    notices->items[notices->count++] = notice;
}

bool notices_update(Notices *notices, double elapsed_s)
{
    int before = notices->count;
    for (int i = notices->count - 1; i >= 0; i--)
        if ((notices->items[i].age_s += elapsed_s) >= notices->items[i].life_s)
            drop(notices, i);
    return notices->count < before;
}

/* Takes its room off the top of `area`. One that is too long for the rest is cut short. */
static void draw_notice(const Notice *notice, const Context *context, Rect *area)
{
    enum { TEXT_SIZE = 12, BESIDE_TEXT = 48, AROUND_TEXT = 16 };
    if (area->height < AROUND_TEXT + ui_paragraph_height(context->ui, area->width, TEXT_SIZE, "A"))
        return;
    bool warning = notice->kind == NOTICE_WARNING;
    double width = fmin(ui_text_width(context->ui, TEXT_SIZE, notice->text) + 1, area->width - BESIDE_TEXT);
    double height = fmin(ui_paragraph_height(context->ui, width, TEXT_SIZE, notice->text), area->height - AROUND_TEXT);
    Rect box = rect_centred(cut_top(area, height + AROUND_TEXT, 7), width + BESIDE_TEXT, height + AROUND_TEXT);
    double shown = fmin(ease_in(context, notice->age_s, -0.1, 0.3), (notice->life_s - notice->age_s) / 0.25);
    ui_layer(context->ui, 0, 0, shown);
    ui_box(context->ui, rect_inset(box, -1.5), 13.5, warning ? UI_GOLD : UI_CREAM);
    ui_box(context->ui, box, 12, UI_INK);
    ui_icon(context->ui, warning ? ICON_BELL : ICON_TICK, box.x + 19, box.y + box.height / 2,
            (IconStyle){17, warning ? UI_GOLD : UI_GREEN});
    ui_paragraph(context->ui, (Rect){box.x + 36, box.y + 8, width, height}, (TextStyle){TEXT_SIZE, UI_CREAM},
                 notice->text);
    ui_layer(context->ui, 0, 0, 1);
}

static void draw_mistakes(const Context *context, const char *mistakes, Rect area)
{
    enum { MARGIN = 10, HEADING = 18, TEXT_SIZE = 11 };
    double width = area.width - 2 * MARGIN, height = ui_paragraph_height(context->ui, width, TEXT_SIZE, mistakes);
    height = fmin(height, context->safe.y + context->safe.height - area.y - HEADING - 3 * MARGIN);
    Rect panel = {area.x, area.y, area.width, height + HEADING + 2 * MARGIN}, inside = rect_inset(panel, MARGIN);
    ui_box(context->ui, rect_inset(panel, -2), 10, UI_RED);
    ui_box(context->ui, panel, 8, UI_INK);
    ui_text(context->ui, inside.x, inside.y + 6, (TextStyle){.size = 13, .colour = UI_GOLD, .max_width = width},
            "Not reloaded. The last good version plays on.");
    ui_paragraph(context->ui, (Rect){inside.x, inside.y + HEADING, width, height + 1},
                 (TextStyle){.size = TEXT_SIZE, .colour = UI_CREAM}, mistakes);
}

static Rect top_of_window(const Context *context, double margin, double widest)
{
    Rect area = rect_centred(rect_padded(context->safe, 8, 0), widest, context->safe.height);
    cut_top(&area, margin, 0);
    return area;
}

void notices_draw(const Notices *notices, const char *mistakes, const Context *context, Rect area)
{
    bool given = area.width > 0;
    if (mistakes)
        draw_mistakes(context, mistakes, given ? area : top_of_window(context, 84, 600));
    area = given ? area : top_of_window(context, 8, 488);
    for (int i = notices->count - 1; i >= 0; i--)
        draw_notice(&notices->items[i], context, &area);
}
