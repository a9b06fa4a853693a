/* Laying out a page's menu. */
#include <assert.h>

#include "menu.h"

enum { GAP = 8, MOST_IN_AN_UPRIGHT_ROW = 4, ARROW_WIDTH = 50, ARROW_HEIGHT = 46 };

void menu_add(Menu *menu, Rect area, Entry entry)
{
    assert(menu->count < MENU_MAX_ENTRIES);
    entry.area = area;
    menu->entries[menu->count++] = entry;
}

/* In the middle, at their own widths or as much less as it takes. */
static void add_row(Menu *menu, Rect row, const Entry *entries, int count)
{
    double gaps = GAP * (count - 1), wanted = 0;
    for (int i = 0; i < count; i++)
        wanted += entries[i].width;
    row = rect_centred(row, wanted + gaps, row.height);
    double share = (row.width - gaps) / wanted;
    for (int i = 0; i < count; i++)
        menu_add(menu, cut_left(&row, entries[i].width * share, GAP), entries[i]);
}

void menu_add_bar(Menu *menu, Rect *area, double height, const Entry *entries, int count)
{
    if (!menu->upright || count == 1) {
        add_row(menu, cut_bottom(area, height, GAP), entries, count);
        return;
    }
    int others = count - 1, rows = 1 + (others - 1) / MOST_IN_AN_UPRIGHT_ROW, cell = 0;
    Grid grid = {(others + rows - 1) / rows, rows, GAP, GAP};
    Rect below = cut_bottom(area, rows * (height + GAP) - GAP, GAP), first = cut_bottom(area, height, GAP);
    for (int i = 0; i < count; i++)
        menu_add(menu, entries[i].preferred ? first : grid_cell(below, grid, cell++), entries[i]);
}

Rect menu_corner(const Menu *menu, double width)
{
    return (Rect){menu->frame.x + menu->frame.width - 8 - width, menu->frame.y + 7, width, ARROW_HEIGHT};
}

int menu_first_on_sheet(const Menu *menu, int preferred, int per_sheet)
{
    return (menu->sheet < 0 ? preferred / per_sheet : menu->sheet) * per_sheet;
}

Rect menu_add_sheets(Menu *menu, Rect footer, int first, int count, int per_sheet)
{
    if (count <= per_sheet && first == 0)
        return footer;
    Rect left = cut_left(&footer, ARROW_WIDTH, GAP), right = cut_right(&footer, ARROW_WIDTH, GAP);
    if (first + per_sheet < count)
        menu_add(menu, rect_centred(right, ARROW_WIDTH, ARROW_HEIGHT),
                 (Entry){{NULL, ICON_RIGHT, UI_BLUE}, .asks = REQUEST_SHEET, .value = first / per_sheet + 1});
    if (first > 0)
        menu_add(menu, rect_centred(left, ARROW_WIDTH, ARROW_HEIGHT),
                 (Entry){{NULL, ICON_LEFT, UI_BLUE}, .asks = REQUEST_SHEET, .value = first / per_sheet - 1});
    return footer;
}

Rect menu_panel(const Menu *menu)
{
    Rect panel = rect_padded(menu->frame, menu->upright ? 6 : 20, 26);
    cut_bottom(&panel, 6, 0);
    return panel;
}

Menu menu_of(const OpenPage *open, const Context *context)
{
    bool upright = rect_is_upright(context->safe);
    Rect frame = rect_centred(context->safe, upright ? UI_HEIGHT : UI_WIDTH, upright ? UI_WIDTH : UI_HEIGHT);
    Menu menu = {upright, frame, frame, .sheet = open->sheet};
    if (open->page->title) {
        menu_add(&menu, (Rect){frame.x + 8, frame.y + 7, ARROW_WIDTH, ARROW_HEIGHT},
                 (Entry){{NULL, ICON_LEFT, UI_RED}, .asks = REQUEST_BACK});
        menu.body = rect_padded(menu_panel(&menu), upright ? 16 : 20, 18);
        cut_top(&menu.body, 18, 0); /* the ribbon's */
    }
    if (open->page->list)
        open->page->list(context, &menu);
    for (int i = menu.count - 1; i >= 0; i--)
        menu.focus = menu.entries[i].preferred ? i : menu.focus;
    if (open->focus >= 0 && open->focus < menu.count)
        menu.focus = open->focus;
    return menu;
}
