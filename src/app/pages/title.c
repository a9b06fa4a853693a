/* The title: the logo over the demo, and one row of buttons with Play in the middle. */
#include "../platform.h"
#include "pages.h"

static ScreenId play(App *app, const Entry *entry)
{
    return app_play_new(app, (Mode)entry->value);
}

static ScreenId quit(App *app, const Entry *entry)
{
    (void)app;
    (void)entry;
    return SCREEN_QUIT;
}

static const Entry row[] = {
    {{"Skins", ICON_SHIRT, UI_PLUM, .stacked = true}, menu_go, SCREEN_SKINS},
    {{"Records", ICON_CHART, UI_PLUM, .stacked = true}, menu_go, SCREEN_RECORDS},
    {{"Missions", ICON_TARGET, UI_PLUM, .stacked = true}, menu_go, SCREEN_MISSIONS},
    {{"Play", ICON_PLAY, UI_GREEN}, play, MODE_ENDLESS, .preferred = true},
    {{"Journey", ICON_MAP, UI_ORANGE, .stacked = true}, menu_go, SCREEN_LEVELS},
    {{"Daily", ICON_CALENDAR, UI_ORANGE, .stacked = true}, play, MODE_DAILY},
    {{"Seed", ICON_SEED, UI_ORANGE, .stacked = true}, menu_go, SCREEN_SEED},
};

static void list(App *app, Menu *menu)
{
    double margin_x = menu->frame.x - app->safe.x;
    double margin_y = menu->frame.y - app->safe.y;
    double x = 13;
    for (int i = 0; i < COUNT_OF(row); i++) {
        Rect area = row[i].preferred ? (Rect){x + 4, 293 + margin_y, 156, 58} : (Rect){x, 299 + margin_y, 68, 52};
        menu_add(menu, area, row[i]);
        x += area.width + (row[i].preferred ? 15 : 7);
    }
    menu_add(menu, (Rect){UI_WIDTH + margin_x - 58, 12 - margin_y, 46, 46},
             (Entry){{NULL, ICON_GEAR, UI_BLUE}, menu_go, SCREEN_OPTIONS});
    if (!PLATFORM_IS_BROWSER)
        menu_add(menu, (Rect){12 - margin_x, 12 - margin_y, 46, 46}, (Entry){{NULL, ICON_POWER, UI_BLUE}, quit});
}

static void draw(App *app, const Menu *menu)
{
    double x = menu->frame.x + UI_WIDTH / 2.0;
    double y = (menu->frame.y + app->safe.y) / 2;
    ui_logo(app->ui, x, y + 92 + 2.5 * sway(app, 0.4), 330);
    int64_t best = store_profile(app->store)->bests[store_settings(app->store)->assist].endless_score;
    if (best > 0) {
        Caption text = caption("Best %s", ui_count(best).text);
        double width = ui_text(app->ui, x + 52, y + 173, style_bold(16, ALIGN_CENTRE), text.text);
        draw_icon(app, ICON_TROPHY, x + 37 - width / 2, y + 173, 22);
    }
}

/* A seed may be typed or pasted straight onto the title. */
static ScreenId update(App *app)
{
    const Presses *presses = &app->presses;
    if (!presses->pasted && (presses->typed[0] < '0' || presses->typed[0] > '9'))
        return menu_update(app);
    seed_take(app, presses->typed);
    return menu_go(app, &(Entry){.value = SCREEN_SEED});
}

const Page page_title = {
    {"title", menu_enter, update, menu_draw}, .list = list, .draw = draw, .at_edge = true, .tap_anywhere = true};
