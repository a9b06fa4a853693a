/* The Journey's level picker: a winding trail of stones, twelve to a sheet. */
#include <math.h>

#include "scurry/page.h"

enum { PER_SHEET = 12, TRAIL_DOTS = 40 };

static bool is_open(const Context *context, int index)
{
    return index == 0 || context->content->levels[index - 1].number <= store_profile(context->store)->highest_level;
}

/* The index of the furthest level that is open. */
static int frontier(const Context *context)
{
    int index = 0;
    while (index + 1 < context->content->level_count && is_open(context, index + 1))
        index++;
    return index;
}

/* Whether the most stars of a level were won with the assist alone. */
static bool was_assisted(const Context *context, int index)
{
    int number = context->content->levels[index].number;
    return store_level_stars(context->store, number, true) > store_level_stars(context->store, number, false);
}

static int stars_of(const Context *context, int index)
{
    return store_level_stars(context->store, context->content->levels[index].number, was_assisted(context, index));
}

static Request play(const Context *context, const Entry *entry)
{
    RunSpec spec = {.seed = 1, .mode = MODE_JOURNEY, .level = context->content->levels[entry->value].number};
    return (Request){is_open(context, entry->value) ? REQUEST_PLAY : REQUEST_NONE, .spec = spec};
}

static void paint(const Context *context, const Entry *entry)
{
    ui_button(context->ui, entry->area, entry->look);
    if (!is_open(context, entry->value))
        return;
    double x = entry->area.x + entry->area.width / 2;
    ui_text(context->ui, x, entry->area.y + (entry->look.pressed ? 26 : 24),
            style_within(style_bold(26, ALIGN_CENTRE), 48),
            ui_count(context->content->levels[entry->value].number).text);
    draw_stars(context, x, entry->area.y + entry->area.height - 3, 21, stars_of(context, entry->value));
    if (was_assisted(context, entry->value))
        draw_icon(context, ICON_SNAIL, entry->area.x + entry->area.width - 4, entry->area.y + 4, 22);
}

static Rect map_area(const Menu *menu)
{
    Rect map = rect_padded(menu->body, -6, -4);
    cut_bottom(&map, menu->upright ? 76 : 52, 6);
    return map;
}

/* The trail zigzags across the map, or up it. */
static Rect stone_area(const Menu *menu, int place)
{
    Rect map = map_area(menu);
    double side = (place % 2 ? 1 : -1) * (menu->upright ? 62 : 46) + 9 * sin(0.9 * place),
           along = place / (PER_SHEET - 1.0);
    if (menu->upright)
        return rect_around(rect_mid_x(map) + side, map.y + map.height - 44 - along * (map.height - 80), 58, 56);
    return rect_around(map.x + 37 + along * (map.width - 74), rect_mid_y(map) + 1 + side, 58, 56);
}

static void list(const Context *context, Menu *menu)
{
    int count = context->content->level_count, next = frontier(context);
    int first = menu_first_on_sheet(menu, next, PER_SHEET);
    int preferred = next >= first && next < first + PER_SHEET ? next : first;
    for (int i = first; i < count && i < first + PER_SHEET; i++) {
        Colour colour = !is_open(context, i) ? UI_STONE : stars_of(context, i) ? UI_ORANGE : UI_GREEN;
        menu_add(menu, stone_area(menu, i - first),
                 (Entry){{NULL, is_open(context, i) ? ICON_NONE : ICON_LOCK, colour},
                         .act = play,
                         i,
                         paint,
                         .preferred = i == preferred});
    }
    Rect body = rect_padded(menu->body, -4, 0);
    menu_add_sheets(menu, cut_bottom(&body, menu->upright ? 70 : 46, 0), first, count, PER_SHEET);
}

static void draw_trail(const Context *context, Rect from, Rect to, double radius, Colour colour)
{
    for (int dot = 0; dot <= TRAIL_DOTS; dot++) {
        double along = (double)dot / TRAIL_DOTS;
        ui_disc(context->ui, from.x + from.width / 2 + (to.x - from.x) * along,
                from.y + from.height / 2 + (to.y - from.y) * along, radius, colour);
    }
}

static void draw_bush(const Context *context, double x, double y)
{
    static const struct {
        double dx, dy, radius;
        Colour colour;
    } lobes[] = {{-8, 2, 7, 0x4F9E3EFFU}, {8, 2, 7, 0x4F9E3EFFU}, {0, -1, 10, 0x4F9E3EFFU}, {2, -4, 6, 0x6CB84BFFU}};
    for (int i = 0; i < COUNT_OF(lobes); i++)
        ui_disc(context->ui, x + lobes[i].dx, y + lobes[i].dy, lobes[i].radius, lobes[i].colour);
}

/* A meadow, with the trail from stone to stone and something growing across from each. */
static void draw_map(const Context *context, const Menu *menu)
{
    Rect meadow = map_area(menu);
    ui_box(context->ui, meadow, 12, 0x7DBD52FFU);
    ui_box(context->ui, (Rect){meadow.x, meadow.y + 3, meadow.width, meadow.height - 3}, 12, 0xA9DB74FFU);
    for (int i = 1; i < menu->count && menu->entries[i].act == play; i++) {
        const Entry *entry = &menu->entries[i];
        double x = menu->upright ? meadow.x + (entry->value % 2 ? 30 : meadow.width - 30) : rect_mid_x(entry->area);
        double y = menu->upright ? rect_mid_y(entry->area) : meadow.y + (entry->value % 2 ? 20 : meadow.height - 18);
        if (i % 3 == 0)
            draw_icon(context, i % 2 ? ICON_MUSHROOM : ICON_ROCK, x, y, 22);
        else
            draw_bush(context, x, y);
        if (i == 1)
            continue;
        draw_trail(context, entry[-1].area, entry->area, 8, 0x8CC65EFFU);
        draw_trail(context, entry[-1].area, entry->area, 6, is_open(context, entry->value) ? UI_CREAM : 0x9BD169FFU);
    }
}

static void draw_details(const Context *context, Rect area, int index)
{
    const Level *level = &context->content->levels[index];
    Course course = {COURSE_LEVEL, (uint64_t)level->number, context->settings->assist,
                     scores_are_multiplied(context->content)};
    if (store_course_best(context->store, course) == 0)
        course.assist = !course.assist;
    int64_t best = store_course_best(context->store, course);
    Caption detail = caption("Stars for the gate, %d coins, and no heart lost", level->coin_goal);
    if (!is_open(context, index))
        detail = caption("Finish level %d to open it", level[-1].number);
    else if (best > 0)
        detail = caption("Best %s%s  •  Stars for %d coins, and no heart lost", ui_count(best).text,
                         course.assist ? " with assist" : "", level->coin_goal);
    double x = area.x + area.width / 2;
    draw_card(context, area, (ButtonLook){.colour = UI_SAND});
    ui_text(context->ui, x, area.y + 15, style_within(style_ink(18, ALIGN_CENTRE), area.width - 20), level->name);
    cut_top(&area, 21, 0);
    draw_wrapped(context, rect_padded(area, 10, 2), style_note(12, ALIGN_CENTRE), detail.text);
}

static void draw(const Context *context, const Menu *menu)
{
    int count = context->content->level_count;
    if (count == 0) {
        draw_wrapped(context, menu->body, style_note(18, ALIGN_CENTRE), "There are no levels.");
        return;
    }
    draw_map(context, menu);
    const Entry *focused = &menu->entries[menu->focus];
    Rect body = rect_padded(menu->body, menu->upright && count <= PER_SHEET ? 0 : 56, -1);
    draw_details(context, cut_bottom(&body, menu->upright ? 72 : 48, 0),
                 focused->act == play ? focused->value : frontier(context));
    int stars = 0;
    for (int i = 0; i < count; i++)
        stars += stars_of(context, i);
    double right = menu->body.x + menu->body.width - 2;
    double width = ui_text(context->ui, right, menu->frame.y + 47, style_ink(15, ALIGN_RIGHT),
                           caption("%d/%d", stars, 3 * count).text);
    draw_icon(context, ICON_STAR, right - width - 12, menu->frame.y + 46, 19);
}

const Page levels_page = {"levels", "Journey", UI_ORANGE, .list = list, .draw = draw, .shade = 0.35};
