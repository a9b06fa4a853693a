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
        Rect words = rect_around(x + ICON_ROOM / 2., y, cell.width - ICON_ROOM - 10, cell.height);
        double width = ui_text_in(context->ui, words, style_ink(TEXT_SIZE, ALIGN_CENTRE), facts[i].words.text);
        draw_icon(context, facts[i].icon, x - width / 2 - 2, y, 24);
    }
}

Rect facts_draw_owner(const Context *context, const Menu *menu, Rect body, const char *more)
{
    double y = menu->upright ? body.y + 13 : body.y + body.height + 14;
    double height = draw_owner(context, rect_mid_x(menu->frame), y, body.width, more);
    if (menu->upright && height > 0)
        cut_top(&body, height, 6);
    return body;
}
