/* Laying out a page's menu. */
#include <assert.h>

#include "menu.h"

enum {
    GAP = 8,
    MOST_IN_AN_UPRIGHT_ROW = 5,
    ARROW_WIDTH = 50,
    ARROW_HEIGHT = 46,
    TALLEST_FRAME = 820,
    HINTS_HEIGHT = 20
};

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

/* Gives the `chosen` entries their places across the whole row, in proportion to their widths. */
static void fill_row(Rect row, const Entry *entries, const int *chosen, int count, Rect *places)
{
    double wanted = 0, room = row.width - GAP * (count - 1);
    for (int i = 0; i < count; i++)
        wanted += entries[chosen[i]].width;
    for (int i = 0; i < count; i++)
        places[chosen[i]] = cut_left(&row, room * entries[chosen[i]].width / wanted, GAP);
}

void menu_add_bar(Menu *menu, Rect *area, double height, const Entry *entries, int count)
{
    if (!menu->upright) {
        add_row(menu, cut_bottom(area, height, GAP), entries, count);
        return;
    }
    int others[MENU_MAX_ENTRIES], left = 0;
    for (int i = 0; i < count; i++)
        if (!entries[i].preferred)
            others[left++] = i;
    Rect places[MENU_MAX_ENTRIES];
    for (int rows = (left + MOST_IN_AN_UPRIGHT_ROW - 1) / MOST_IN_AN_UPRIGHT_ROW; rows > 0; rows--) {
        int in_row = left / rows;
        left -= in_row;
        fill_row(cut_bottom(area, height, GAP), entries, others + left, in_row, places);
    }
    for (int i = 0; i < count; i++)
        menu_add(menu, entries[i].preferred ? cut_bottom(area, height, GAP) : places[i], entries[i]);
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

/* Pages leave its foot for the line of hints. A finger gets none, so upright that part then hangs below the safe area.
 */
Rect menu_frame(const Context *context)
{
    if (!rect_is_upright(context->safe))
        return rect_centred(context->safe, UI_WIDTH, UI_HEIGHT);
    Rect frame = rect_centred(context->safe, UI_HEIGHT, TALLEST_FRAME);
    frame.height += input_device(context->input) == DEVICE_TOUCH ? HINTS_HEIGHT : 0;
    return frame;
}

Menu menu_of(const OpenPage *open, const Context *context)
{
    bool upright = rect_is_upright(context->safe);
    Rect frame = menu_frame(context);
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
