#include "gallery.h"

#include "scurry/layout.h"
#include "scurry/parts.h"

static int last_sheet(const Gallery *gallery)
{
    return gallery->count ? (gallery->count - 1) / GALLERY_SHEET : 0;
}

void gallery_hold(Gallery *gallery, int count)
{
    gallery->count = count;
    if (gallery->sheet > last_sheet(gallery))
        gallery->sheet = last_sheet(gallery);
}

static Request turn(const Context *context, const Entry *entry)
{
    Gallery *gallery = context->state;
    gallery->sheet = (gallery->sheet + entry->value + last_sheet(gallery) + 1) % (last_sheet(gallery) + 1);
    return (Request){REQUEST_STAY, .sound = SOUND_MENU_MOVE};
}

Request gallery_handle(const Context *context, const Presses *presses)
{
    int step = (presses->wheel < 0) - (presses->wheel > 0);
    return step && last_sheet(context->state) ? turn(context, &(Entry){.value = step}) : (Request){0};
}

/* The number of the sheet goes with the arrow that leads on. */
static void paint_arrow(const Context *context, const Entry *entry)
{
    const Gallery *gallery = context->state;
    Caption place = caption("%d/%d", gallery->sheet + 1, last_sheet(gallery) + 1);
    bool upright = rect_is_upright(context->safe);
    ui_button(context->ui, entry->area, entry->look);
    ui_text(context->ui, rect_mid_x(upright ? context->safe : entry->area),
            rect_mid_y(entry->area) + (upright ? 0 : 36), style_note(14, ALIGN_CENTRE), place.text);
}

void gallery_list(const Gallery *gallery, Menu *menu, Rect area, Entry card)
{
    if (last_sheet(gallery)) {
        Rect row = menu->upright ? cut_bottom(&area, UI_THUMB, GALLERY_GAP) : area;
        double width = menu->upright ? 90 : UI_THUMB;
        Rect left = cut_left(&row, width, 6), right = cut_right(&row, width, 6);
        area = menu->upright ? area : row;
        menu_add(menu, rect_centred(left, width, UI_THUMB),
                 (Entry){{NULL, ICON_LEFT, UI_BLUE}, .asks = REQUEST_SHEET, .act = turn, -1});
        menu_add(menu, rect_centred(right, width, UI_THUMB),
                 (Entry){{NULL, ICON_RIGHT, UI_BLUE}, .asks = REQUEST_SHEET, .act = turn, 1, paint_arrow});
    }
    Grid grid = {menu->upright ? 2 : 3, menu->upright ? 3 : 2, GALLERY_GAP, GALLERY_GAP};
    for (int i = 0; i < GALLERY_SHEET && (card.value = gallery->sheet * GALLERY_SHEET + i) < gallery->count; i++)
        menu_add(menu, grid_cell(area, grid, i), card);
}

void gallery_add_bar(Menu *menu, Entry *entries, int count)
{
    for (int i = 0; i < count; i++) {
        entries[i].look.stacked = !menu->upright && !entries[i].preferred;
        entries[i].width = entries[i].preferred ? 170 : 84;
    }
    if (!menu->upright) {
        menu_add_bar(menu, &menu->body, GALLERY_BAR, entries, count);
        return;
    }
    int rows = (count + 1) / 2;
    Rect area = cut_bottom(&menu->body, rows * (UI_THUMB + 6) - 6, GALLERY_GAP);
    for (int i = 0; i < count; i++)
        menu_add(menu, grid_cell(area, (Grid){2, rows, 6, 6}, i), entries[i]);
}
