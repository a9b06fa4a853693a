/* Drawing a page: the slide in, the panel, the entries and the line of hints. */

#include "menu.h"

static const double slide_s = 0.22;

static void draw_footer(const Context *context, const Page *page, const Menu *menu)
{
    static const Tip row_keys[] = {{{HINT_KEY, "Left"}}, {{HINT_KEY, "Right"}, "Choose"}, {{HINT_KEY, "Up"}, "Accept"}};
    static const Tip list_keys[] = {
        {{HINT_KEY, "Up"}}, {{HINT_KEY, "Down"}, "Choose"}, {{HINT_KEY, "Left"}}, {{HINT_KEY, "Right"}, "Change"}};
    static const Tip pad[] = {{{HINT_PAD, "A"}, "Accept"}, {{HINT_PAD, "B"}, "Back"}};
    double x = rect_mid_x(menu->frame);
    double y = menu->frame.y + menu->frame.height - 13;
    TextStyle style = style_bold(menu->upright ? UI_LEAST_TEXT : 10.5, ALIGN_LEFT);
    if (input_device(context->input) == DEVICE_PAD)
        draw_tips(context, x, y, style, pad, page->title || page->back ? 2 : 1);
    else if (!uses_pointer(context) && page->flow == FLOW_ROW)
        draw_tips(context, x, y, style, row_keys, COUNT_OF(row_keys));
    else if (!uses_pointer(context))
        draw_tips(context, x, y, style, list_keys, COUNT_OF(list_keys));
}

static void draw_accept_hint(const Context *context, Rect area)
{
    Hint hint = input_device(context->input) == DEVICE_PAD ? (Hint){HINT_PAD, "A"} : (Hint){HINT_KEY, "Up"};
    if (!uses_pointer(context))
        ui_hint(context->ui, area.x + area.width - 4, area.y + 2, rect_is_upright(context->safe) ? 23 : 19, hint, 0);
}

static void draw_entries(const Context *context, const OpenPage *open, const Menu *menu)
{
    bool finger = input_device(context->input) == DEVICE_TOUCH;
    for (int i = 0; i < menu->count; i++) {
        Entry entry = menu->entries[i];
        entry.look.pressed = open->held && i == menu->focus && rect_holds(entry.area, open->held_x, open->held_y);
        bool hovered = !open->page->draws || rect_holds(entry.area, open->held_x, open->held_y);
        entry.look.focused = i == menu->focus && ((!finger && hovered) || entry.look.pressed);
        if (entry.paint)
            entry.paint(context, &entry);
        else
            ui_button(context->ui, entry.area, entry.look);
    }
}

static void draw_whole(const OpenPage *open, const Context *context, const Menu *menu)
{
    const Page *page = open->page;
    if (page->title && !page->opaque) {
        ui_panel(context->ui, menu_panel(menu));
        ui_ribbon(context->ui, rect_mid_x(menu->frame), menu->frame.y + 28, page->colour, page->title);
    }
    if (page->draw)
        page->draw(context, menu);
    draw_entries(context, open, menu);
    if (page->at_edge)
        draw_accept_hint(context, menu->entries[menu->focus].area);
    else if (!page->draws)
        draw_footer(context, page, menu);
}

/* A page that waits to slide in is drawn far below the window, so that its letters can be made by then. */
void menu_draw(const OpenPage *open, const Context *context)
{
    double shown = ease_in(context, context->page_s, open->page->delay_s, slide_s);
    bool waits = shown <= 0;
    Menu menu = menu_of(open, context);
    if ((waits && open->page->delay_s <= 0) || menu.count == 0)
        return;
    ui_layer(context->ui, 0, waits ? 2 * ui_window(context->ui).height : (1 - shown) * 36, waits ? 1 : shown * 1.6);
    ui_foresee(context->ui, waits);
    draw_whole(open, context, &menu);
    ui_foresee(context->ui, false);
}
