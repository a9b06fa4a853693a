#include "facts.h"

enum { ICON_ROOM = 30, TEXT_SIZE = 16 };

Fact fact_count(Icon icon, int count, const char *noun)
{
    return (Fact){icon, caption("%s %s%s", ui_count(count).text, noun, count == 1 ? "" : "s")};
}

void facts_draw(const Context *context, Rect row, const Fact *facts, int count)
{
    for (int i = 0; i < count; i++) {
        Rect cell = grid_cell(row, (Grid){count, 1, 6}, i);
        double x = rect_mid_x(cell), y = rect_mid_y(cell) - 1;
        draw_card(context, cell, (ButtonLook){.colour = UI_SAND});
        double width =
            ui_text(context->ui, x + ICON_ROOM / 2., y,
                    style_within(style_ink(TEXT_SIZE, ALIGN_CENTRE), cell.width - ICON_ROOM - 10), facts[i].words.text);
        draw_icon(context, facts[i].icon, x - width / 2 - 2, y, 24);
    }
}
