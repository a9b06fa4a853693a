/* The skin picker. A locked skin is a silhouette, and names the mission that earns it. */
#include <string.h>

#include "pages.h"

enum { PER_SHEET = 5 };

static const char *id_of(const App *app, int skin)
{
    return wardrobe_id(app->pages->wardrobe, skin);
}

/* A skin that no mission unlocks is free. */
static const Mission *lock_on(const App *app, int skin)
{
    const char *id = id_of(app, skin);
    return store_has(app->store, MARK_SKIN_UNLOCKED, id) ? NULL : missions_unlocking(&app->missions, id);
}

static int worn_skin(const App *app)
{
    for (int skin = 0; skin < wardrobe_count(app->pages->wardrobe); skin++)
        if (strcmp(id_of(app, skin), store_settings(app->store)->skin) == 0)
            return skin;
    return 0;
}

static ScreenId wear(App *app, const Entry *entry)
{
    if (!lock_on(app, entry->value)) {
        Settings settings = *store_settings(app->store);
        snprintf(settings.skin, sizeof settings.skin, "%s", id_of(app, entry->value));
        app_set_settings(app, settings);
    }
    return app->screen;
}

static void paint(App *app, const Entry *entry)
{
    Ui *ui = app->ui;
    Rect area = entry->area;
    double x = area.x + area.width / 2;
    bool locked = lock_on(app, entry->value) != NULL;
    bool worn = entry->value == worn_skin(app);
    bool still = store_settings(app->store)->reduced_motion;
    draw_card(app, area, entry->look);
    ui_disc(ui, x, area.y + 62, 46, locked ? colour_faded(UI_WOOD, 0.3) : 0xB5E3F2FFU);
    ui_box(ui, rect_around(x, area.y + 106, 76, 10), 5, locked ? UI_STONE : UI_GREEN);
    Portrait portrait = {id_of(app, entry->value), entry->look.focused && !locked && !still ? "run" : NULL,
                         moving_time(app) + 0.37 * entry->value, locked ? 0x3C2416FFU : COLOUR_WHITE};
    wardrobe_draw(app->pages->wardrobe, portrait, ui_pixels(ui, rect_around(x, area.y + 63, 80, 80)));
    ui_text(ui, x, area.y + 129, style_within(style_ink(16, ALIGN_CENTRE), area.width - 10),
            wardrobe_name(app->pages->wardrobe, entry->value));
    ButtonLook tag = {"Wear", ICON_NONE, UI_BLUE, .pressed = entry->look.pressed};
    if (locked || worn)
        tag = (ButtonLook){NULL, locked ? ICON_LOCK : ICON_TICK, locked ? UI_STONE : UI_GREEN};
    ui_button(ui, rect_around(x, area.y + 163, 78, 36), tag);
}

static void list(App *app, Menu *menu)
{
    if (!app->pages->wardrobe)
        return;
    int count = wardrobe_count(app->pages->wardrobe);
    int first = menu_first_on_sheet(app, count, PER_SHEET);
    int shown = count - first < PER_SHEET ? count - first : PER_SHEET;
    for (int i = first; i < first + shown; i++)
        menu_add(menu, (Rect){324 + 114 * (i - first - shown / 2.0), 62, 106, 192},
                 (Entry){{.colour = UI_SAND}, wear, i, .paint = paint, .preferred = i == worn_skin(app)});
    menu_add_sheets(app, menu, count, PER_SHEET);
}

static void draw(App *app, const Menu *menu)
{
    const Entry *entry = &menu->entries[menu->focus];
    const Mission *mission = entry->act == wear ? lock_on(app, entry->value) : NULL;
    double x = menu->frame.x + UI_WIDTH / 2.0;
    double y = menu->frame.y + 286;
    if (!mission) {
        ui_text(app->ui, x, y, style_note(14, ALIGN_CENTRE), "Finish missions to earn more skins.");
        return;
    }
    ui_text(app->ui, x, y - 11, style_note(12, ALIGN_CENTRE),
            caption("Earned by mission %d", (int)(mission - app->missions.items) + 1).text);
    ui_text(app->ui, x, y + 8, style_within(style_ink(16, ALIGN_CENTRE), 450), mission->text);
}

/* The skins are read afresh, so that an artist sees their edits. */
static void enter(App *app)
{
    if (app->pages->wardrobe)
        wardrobe_free(app->pages->wardrobe);
    app->pages->wardrobe = NULL;
    if (pages_wardrobe(app))
        app->pages->sheet = worn_skin(app) / PER_SHEET;
}

const Page page_skins = {PAGE_SCREEN("skins"), "Skins",      UI_PLUM,      .shade = 0.35,
                         .enter = enter,       .list = list, .draw = draw, .back = page_opener};
