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

void notices_draw(const Notices *notices, const Context *context)
{
    const double size = 12;
    const double most_width = fmin(440, context->safe.width - 64);
    double top = context->safe.y + 8;
    for (int i = 0; i < notices->count; i++) {
        const Notice *notice = &notices->items[i];
        bool warning = notice->kind == NOTICE_WARNING;
        double width = fmin(ui_text_width(context->ui, size, notice->text) + 1, most_width);
        double height = fmin(ui_paragraph_height(context->ui, width, size, notice->text), 75 * 440 / most_width);
        Rect box = {context->safe.x + (context->safe.width - width - 48) / 2, top, width + 48, height + 16};
        double shown = fmin(ease_in(context, notice->age_s, -0.1, 0.3), (notice->life_s - notice->age_s) / 0.25);
        ui_layer(context->ui, 0, 0, shown);
        ui_box(context->ui, rect_inset(box, -1.5), 13.5, warning ? UI_GOLD : UI_CREAM);
        ui_box(context->ui, box, 12, UI_INK);
        ui_icon(context->ui, warning ? ICON_BELL : ICON_TICK, box.x + 19, box.y + box.height / 2,
                (IconStyle){17, warning ? UI_GOLD : UI_GREEN});
        ui_paragraph(context->ui, (Rect){box.x + 36, box.y + 8, width, height}, (TextStyle){size, UI_CREAM},
                     notice->text);
        top += box.height + 7;
    }
    ui_layer(context->ui, 0, 0, 1);
}

void notices_draw_mistakes(const Context *context, const char *mistakes)
{
    enum { MARGIN = 10, TOP = 84, HEADING = 18, TEXT_SIZE = 11, WIDEST = 600 };

    double width = fmin(context->safe.width - 2 * MARGIN, WIDEST);
    double height = ui_paragraph_height(context->ui, width - 2 * MARGIN, TEXT_SIZE, mistakes);
    Rect panel = {context->safe.x + (context->safe.width - width) / 2, context->safe.y + TOP, width,
                  height + HEADING + 2 * MARGIN};
    Rect inside = rect_inset(panel, MARGIN);
    ui_box(context->ui, rect_inset(panel, -2), 10, UI_RED);
    ui_box(context->ui, panel, 8, UI_INK);
    ui_text(context->ui, inside.x, inside.y + 6, (TextStyle){.size = 13, .colour = UI_GOLD},
            "Not reloaded. The last good version plays on.");
    ui_paragraph(context->ui, (Rect){inside.x, inside.y + HEADING, inside.width, height + 1},
                 (TextStyle){.size = TEXT_SIZE, .colour = UI_CREAM}, mistakes);
}
