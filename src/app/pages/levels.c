/* The Journey's level picker: a winding trail of stones, twelve to a sheet. */
#include <math.h>

#include "pages.h"

enum { PER_SHEET = 12, TRAIL_DOTS = 40 };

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

static void draw_trail(App *app, Rect from, Rect to, double radius, Colour colour)
{
    for (int dot = 0; dot <= TRAIL_DOTS; dot++) {
        double along = (double)dot / TRAIL_DOTS;
        ui_disc(app->ui, from.x + from.width / 2 + (to.x - from.x) * along,
                from.y + from.height / 2 + (to.y - from.y) * along, radius, colour);
    }
}

static void draw_bush(App *app, double x, double y)
{
    static const struct {
        double dx, dy, radius;
        Colour colour;
    } lobes[] = {{-8, 2, 7, 0x4F9E3EFFU}, {8, 2, 7, 0x4F9E3EFFU}, {0, -1, 10, 0x4F9E3EFFU}, {2, -4, 6, 0x6CB84BFFU}};
    for (int i = 0; i < COUNT_OF(lobes); i++)
        ui_disc(app->ui, x + lobes[i].dx, y + lobes[i].dy, lobes[i].radius, lobes[i].colour);
}

/* A meadow, with the trail from stone to stone and something growing across from each. */
static void draw_map(App *app, const Menu *menu)
{
    Rect meadow = menu_place(menu, (Rect){34, 58, 572, 198});
    ui_box(app->ui, meadow, 12, 0x7DBD52FFU);
    ui_box(app->ui, (Rect){meadow.x, meadow.y + 3, meadow.width, meadow.height - 3}, 12, 0xA9DB74FFU);
    for (int i = 1; i < menu->count && menu->entries[i].act == play; i++) {
        const Entry *entry = &menu->entries[i];
        double x = entry->area.x + entry->area.width / 2;
        double y = meadow.y + (entry->value % 2 ? 20 : meadow.height - 18);
        if (i % 3 == 0)
            draw_icon(app, i % 2 ? ICON_MUSHROOM : ICON_ROCK, x, y, 22);
        else
            draw_bush(app, x, y);
        if (i == 1)
            continue;
        draw_trail(app, entry[-1].area, entry->area, 8, 0x8CC65EFFU);
        draw_trail(app, entry[-1].area, entry->area, 6, is_open(app, entry->value) ? UI_CREAM : 0x9BD169FFU);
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
    draw_map(app, menu);
    const Entry *focused = &menu->entries[menu->focus];
    draw_details(app, menu_place(menu, (Rect){96, 263, 448, 48}),
                 focused->act == play ? focused->value : frontier(app));
    int stars = 0;
    for (int i = 0; i < count; i++)
        stars += stars_of(app, i);
    double right = menu->frame.x + 598;
    double width = ui_text(app->ui, right, menu->frame.y + 47, style_ink(15, ALIGN_RIGHT),
                           caption("%d/%d", stars, 3 * count).text);
    draw_icon(app, ICON_STAR, right - width - 12, menu->frame.y + 46, 19);
}

static void enter(App *app)
{
    app->pages->sheet = frontier(app) / PER_SHEET;
}

const Page page_levels = {PAGE_SCREEN("levels"), "Journey",    UI_ORANGE,    .shade = 0.35,
                          .enter = enter,        .list = list, .draw = draw, .back = page_opener};
