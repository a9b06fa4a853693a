/* The chunk editor's menu. What is chosen is done once the map is back on top. */
#include "deeds.h"

static Request choose(const Context *context, const Entry *entry)
{
    ((Desk *)context->under)->asked = entry->value;
    return (Request){REQUEST_BACK};
}

static void paint(const Context *context, const Entry *entry)
{
    static const Colour colours[] = {UI_GREEN, UI_ORANGE, UI_PLUM, UI_BLUE};
    bool ready = deed_is_ready((Deed)entry->value, context->under, context),
         keys = input_device(context->input) != DEVICE_TOUCH;
    bool upright = rect_is_upright(context->safe);
    Rect area = entry->area;
    double x = area.x + 40, y = rect_mid_y(area) - 1;
    draw_card(context, area, entry->look);
    draw_badge(context, entry->look.icon, area.x + 20, y, 16,
               ready ? colours[(entry->value - DEED_PLAY_ALL) / COUNT_OF(colours)] : UI_STONE);
    ui_text(context->ui, x, keys ? y - 8 : y, style_within(style_ink(upright ? 15 : 13.5, ALIGN_LEFT), area.width - 43),
            entry->look.label);
    if (keys)
        ui_text(context->ui, x, y + 10, style_note(upright ? 14 : 11, ALIGN_LEFT), deeds[entry->value].keys);
}

static void list(const Context *context, Menu *menu)
{
    (void)context;
    Grid grid = menu->upright ? (Grid){2, 8, 6, 6} : (Grid){4, 4, 6, 6};
    for (int deed = DEED_PLAY_ALL; deed < DEED_COUNT; deed++)
        menu_add(
            menu, grid_cell(menu->body, grid, deed - DEED_PLAY_ALL),
            (Entry){{deeds[deed].name, deeds[deed].icon, UI_SAND}, .act = choose, deed, paint, deed == DEED_PLAY_ALL});
}

const Page deeds_page = {"chunk-menu", "Menu", UI_BLUE, .list = list, .shade = 0.45};
