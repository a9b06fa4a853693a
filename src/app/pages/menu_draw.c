/* Drawing a page: the shade, the slide in, the panel, the entries and the line of hints. */
#include <math.h>

#include "pages.h"

static const double slide_s = 0.22;
static const double shade_per_s = 3;

void menu_shade(App *app, double shade)
{
    double *now = &app->pages->shade;
    double most = shade_per_s * app->elapsed_s;
    *now += fmin(fmax(shade - *now, -most), most);
    ui_box(app->ui, ui_window(app->ui), 0, colour_faded(0x1E1230FFU, *now));
}

static void draw_footer(App *app, const Page *page, const Menu *menu)
{
    static const Tip row_keys[] = {{{HINT_KEY, "Left"}}, {{HINT_KEY, "Right"}, "Choose"}, {{HINT_KEY, "Up"}, "Accept"}};
    static const Tip list_keys[] = {
        {{HINT_KEY, "Up"}}, {{HINT_KEY, "Down"}, "Choose"}, {{HINT_KEY, "Left"}}, {{HINT_KEY, "Right"}, "Change"}};
    static const Tip pad[] = {{{HINT_PAD, "A"}, "Accept"}, {{HINT_PAD, "B"}, "Back"}};
    double x = menu->frame.x + UI_WIDTH / 2.0;
    double y = menu->frame.y + UI_HEIGHT - 13;
    TextStyle style = style_bold(10.5, ALIGN_LEFT);
    if (input_device(app->input) == DEVICE_PAD)
        draw_tips(app, x, y, style, pad, page->back ? 2 : 1);
    else if (!uses_pointer(app) && page->flow == FLOW_ROW)
        draw_tips(app, x, y, style, row_keys, COUNT_OF(row_keys));
    else if (!uses_pointer(app))
        draw_tips(app, x, y, style, list_keys, COUNT_OF(list_keys));
}

static void draw_accept_hint(App *app, Rect area)
{
    Hint hint = input_device(app->input) == DEVICE_PAD ? (Hint){HINT_PAD, "A"} : (Hint){HINT_KEY, "Up"};
    if (!uses_pointer(app))
        ui_hint(app->ui, area.x + area.width - 4, area.y + 2, 19, hint, 0);
}

static void draw_entries(App *app, const Menu *menu)
{
    const Touch *touch = &app->presses.touch;
    bool finger = input_device(app->input) == DEVICE_TOUCH;
    for (int i = 0; i < menu->count; i++) {
        Entry entry = menu->entries[i];
        entry.look.pressed = app->pages->held && i == menu->focus && rect_holds(entry.area, touch->x, touch->y);
        entry.look.focused = i == menu->focus && (!finger || entry.look.pressed);
        if (entry.paint)
            entry.paint(app, &entry);
        else
            ui_button(app->ui, entry.area, entry.look);
    }
}

void menu_draw(App *app)
{
    const Page *page = (const Page *)screens[app->screen];
    double shown = ease_in(app, app->screen_s, page->delay_s, slide_s);
    menu_shade(app, shown > 0 ? page->shade : 0);
    if (shown <= 0)
        return;
    Menu menu = menu_of(app);
    ui_layer(app->ui, 0, (1 - shown) * 36, shown * 1.6);
    if (page->title) {
        ui_panel(app->ui, menu_place(&menu, (Rect){20, 26, 600, 302}));
        ui_ribbon(app->ui, menu.frame.x + UI_WIDTH / 2.0, menu.frame.y + 28, page->colour, page->title);
    }
    if (page->draw)
        page->draw(app, &menu);
    draw_entries(app, &menu);
    if (page->at_edge)
        draw_accept_hint(app, menu.entries[menu.focus].area);
    else
        draw_footer(app, page, &menu);
    ui_layer(app->ui, 0, 0, 1);
}
