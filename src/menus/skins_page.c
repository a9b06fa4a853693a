/* The skin picker. A locked skin is a silhouette, and names the mission that earns it. */
#include <math.h>
#include <string.h>

#include "scurry/page.h"

enum { CARD_WIDTH = 106, CARD_HEIGHT = 192, GAP = 8 };

static const char *id_of(const Context *context, int skin)
{
    return wardrobe_id(context->wardrobe, skin);
}

/* A skin that no mission unlocks is free. */
static const Mission *lock_on(const Context *context, int skin)
{
    const char *id = id_of(context, skin);
    return store_has(context->store, MARK_SKIN_UNLOCKED, id) ? NULL : missions_unlocking(context->missions, id);
}

static int worn_skin(const Context *context)
{
    for (int skin = 0; skin < wardrobe_count(context->wardrobe); skin++)
        if (strcmp(id_of(context, skin), context->settings->skin) == 0)
            return skin;
    return 0;
}

static Request wear(const Context *context, const Entry *entry)
{
    Request request = {lock_on(context, entry->value) ? REQUEST_NONE : REQUEST_SETTINGS,
                       .settings = *context->settings};
    snprintf(request.settings.skin, sizeof request.settings.skin, "%s", id_of(context, entry->value));
    return request;
}

static void paint(const Context *context, const Entry *entry)
{
    Ui *ui = context->ui;
    Rect area = entry->area;
    double x = area.x + area.width / 2;
    bool locked = lock_on(context, entry->value) != NULL;
    bool worn = entry->value == worn_skin(context);
    bool still = context->settings->reduced_motion;
    draw_card(context, area, entry->look);
    ui_disc(ui, x, area.y + 62, 46, locked ? colour_faded(UI_WOOD, 0.3) : 0xB5E3F2FFU);
    ui_box(ui, rect_around(x, area.y + 106, 76, 10), 5, locked ? UI_STONE : UI_GREEN);
    Portrait portrait = {id_of(context, entry->value), entry->look.focused && !locked && !still ? "run" : NULL,
                         moving_time(context) + 0.37 * entry->value, locked ? 0x3C2416FFU : COLOUR_WHITE};
    wardrobe_draw(context->wardrobe, portrait, ui_pixels(ui, rect_around(x, area.y + 63, 80, 80)));
    ui_text(ui, x, area.y + 129, style_within(style_ink(16, ALIGN_CENTRE), area.width - 10),
            wardrobe_name(context->wardrobe, entry->value));
    ButtonLook tag = {"Wear", ICON_NONE, UI_BLUE, .pressed = entry->look.pressed};
    if (locked || worn)
        tag = (ButtonLook){NULL, locked ? ICON_LOCK : ICON_TICK, locked ? UI_STONE : UI_GREEN};
    ui_button(ui, rect_around(x, area.y + 163, 78, 36), tag);
}

static void list(const Context *context, Menu *menu)
{
    int columns = menu->upright ? 3 : 5, per_sheet = menu->upright ? 2 * columns : columns;
    int count = context->wardrobe ? wardrobe_count(context->wardrobe) : 0, worn = count ? worn_skin(context) : 0;
    int first = menu_first_on_sheet(menu, worn, per_sheet), end = first + per_sheet < count ? first + per_sheet : count;
    Rect cards = menu->body, footer = cut_bottom(&cards, menu->upright ? 90 : 46, 0);
    double step = fmin(CARD_WIDTH + GAP, (cards.width + GAP + 2) / columns);
    for (int start = first; start < end; start += columns) {
        int shown = end - start < columns ? end - start : columns;
        Rect row = rect_centred(rect_padded(cut_top(&cards, CARD_HEIGHT, GAP), -1, 0), shown * step - GAP, CARD_HEIGHT);
        for (int i = start; i < start + shown; i++)
            menu_add(menu, cut_left(&row, step - GAP, GAP),
                     (Entry){{.colour = UI_SAND}, .act = wear, i, paint, .preferred = i == worn});
    }
    menu->body = menu_add_sheets(menu, footer, first, count, per_sheet);
}

static void draw(const Context *context, const Menu *menu)
{
    const Entry *entry = &menu->entries[menu->focus];
    const Mission *mission = entry->act == wear ? lock_on(context, entry->value) : NULL;
    Rect body = menu->body;
    if (!mission) {
        draw_wrapped(context, body, style_note(14, ALIGN_CENTRE), "Finish missions to earn more skins.");
        return;
    }
    draw_wrapped(context, cut_top(&body, 22, -4), style_note(12, ALIGN_CENTRE),
                 caption("Earned by mission %d", (int)(mission - context->missions->items) + 1).text);
    draw_wrapped(context, rect_padded(body, 0, 2), style_ink(16, ALIGN_CENTRE), mission->text);
}

const Page skins_page = {"skins", "Skins", UI_PLUM, .list = list, .draw = draw, .shade = 0.35, .shows_hero = true};
