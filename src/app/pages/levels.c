/* The Journey's level picker: a winding trail of stones, twelve to a sheet. */
#include <math.h>

#include "pages.h"

enum { PER_SHEET = 12, TRAIL_DOTS = 9 };

static bool is_open(const App *app, int index)
{
    return index == 0 || app->content->levels[index - 1].number <= store_profile(app->store)->highest_level;
}

/* The index of the furthest level that is open. */
static int frontier(const App *app)
{
    int index = 0;
    while (index + 1 < app->content->level_count && is_open(app, index + 1))
        index++;
    return index;
}

static int stars_of(const App *app, int index)
{
    return store_level_stars(app->store, app->content->levels[index].number, store_settings(app->store)->assist);
}

static ScreenId play(App *app, const Entry *entry)
{
    if (!is_open(app, entry->value))
        return app->screen;
    return app_play(app,
                    (RunSpec){.seed = 1, .mode = MODE_JOURNEY, .level = app->content->levels[entry->value].number});
}

static void paint(App *app, const Entry *entry)
{
    ui_button(app->ui, entry->area, entry->look);
    if (!is_open(app, entry->value))
        return;
    double x = entry->area.x + entry->area.width / 2;
    ui_text(app->ui, x, entry->area.y + (entry->look.pressed ? 26 : 24), style_within(style_bold(26, ALIGN_CENTRE), 48),
            ui_count(app->content->levels[entry->value].number).text);
    draw_stars(app, x, entry->area.y + entry->area.height - 3, 21, stars_of(app, entry->value));
}

static void list(App *app, Menu *menu)
{
    int count = app->content->level_count;
    int first = menu_first_on_sheet(app, count, PER_SHEET);
    int next = frontier(app);
    int preferred = next >= first && next < first + PER_SHEET ? next : first;
    for (int i = first; i < count && i < first + PER_SHEET; i++) {
        Colour colour = !is_open(app, i) ? UI_STONE : stars_of(app, i) ? UI_ORANGE : UI_GREEN;
        Rect area = {42 + 45.3 * (i - first), (i % 2 ? 176 : 84) + 9 * sin(0.9 * (i - first)), 58, 56};
        menu_add(menu, area,
                 (Entry){{NULL, is_open(app, i) ? ICON_NONE : ICON_LOCK, colour},
                         play,
                         i,
                         .paint = paint,
                         .preferred = i == preferred});
    }
    menu_add_sheets(app, menu, count, PER_SHEET);
}

static void draw_trail(App *app, Rect from, Rect to, bool open)
{
    for (int dot = 1; dot < TRAIL_DOTS; dot++) {
        double along = (double)dot / TRAIL_DOTS;
        ui_disc(app->ui, from.x + from.width / 2 + (to.x - from.x) * along,
                from.y + from.height / 2 + (to.y - from.y) * along, 3.2, open ? UI_WOOD : UI_SAND);
    }
}

static void draw_details(App *app, Rect area, int index)
{
    const Level *level = &app->content->levels[index];
    Course course = {COURSE_LEVEL, (uint64_t)level->number, store_settings(app->store)->assist};
    int64_t best = store_course_best(app->store, course);
    Caption detail = caption("Stars for the gate, %d coins, and no heart lost", level->coin_goal);
    if (!is_open(app, index))
        detail = caption("Finish level %d to open it", level[-1].number);
    else if (best > 0)
        detail = caption("Best %s  •  Stars for %d coins, and no heart lost", ui_count(best).text, level->coin_goal);
    double x = area.x + area.width / 2;
    draw_card(app, area, (ButtonLook){.colour = UI_SAND});
    ui_text(app->ui, x, area.y + 15, style_within(style_ink(18, ALIGN_CENTRE), area.width - 20), level->name);
    ui_text(app->ui, x, area.y + 33, style_within(style_note(12, ALIGN_CENTRE), area.width - 20), detail.text);
}

static void draw(App *app, const Menu *menu)
{
    int count = app->content->level_count;
    if (count == 0) {
        ui_text(app->ui, menu->frame.x + 320, menu->frame.y + 180, style_note(18, ALIGN_CENTRE),
                "There are no levels.");
        return;
    }
    for (int i = 1; i < menu->count; i++)
        if (menu->entries[i - 1].act == play && menu->entries[i].act == play)
            draw_trail(app, menu->entries[i - 1].area, menu->entries[i].area, is_open(app, menu->entries[i].value));
    const Entry *focused = &menu->entries[menu->focus];
    draw_details(app, menu_place(menu, (Rect){96, 263, 448, 48}),
                 focused->act == play ? focused->value : frontier(app));
    int stars = 0;
    for (int i = 0; i < count; i++)
        stars += stars_of(app, i);
    double right = menu->frame.x + 598;
    double width = ui_text(app->ui, right, menu->frame.y + 54, style_ink(15, ALIGN_RIGHT),
                           caption("%d/%d", stars, 3 * count).text);
    draw_icon(app, ICON_STAR, right - width - 14, menu->frame.y + 53, 22);
}

static void enter(App *app)
{
    app->pages->sheet = frontier(app) / PER_SHEET;
}

const Page page_levels = {PAGE_SCREEN("levels"), "Journey",    UI_ORANGE,    .shade = 0.35,
                          .enter = enter,        .list = list, .draw = draw, .back = page_opener};
