/* The Journey's map: a sheet for each region, and a stone for each level. Right after a level that opened the next,
 * the trail is laid to it, its lock bursts and the hero leaps across. */
#include <math.h>

#include "levels_page.h"
#include "map_stones.h"

extern const Page ending_page;

#define TURN_S 0.35
#define UNLOCK_S 0.65 /* into the ceremony */
#define LANDED_S 1.25
#define CEREMONY_S 1.9

typedef struct Map {
    int shown, leaving; /* a level of the sheet on show, and of the one that slides out */
    double turned_s;    /* when, in Context.time_s */
    int hero;           /* the level that it stands on */
    double ceremony_s;  /* how far that has come, or infinite */
    bool goes_on;       /* the level starts when the ceremony ends */
} Map;

static bool is_open(const Context *context, int index)
{
    return journey_is_open(context->content, context->store, index);
}

static int stars_of(const Context *context, int index)
{
    return journey_stars(context->content, context->store, index);
}

/* The ending is the Journey's own story. */
static int finale_of(const Context *context)
{
    return context->shelf->campaign[0] ? -1 : journey_finale(context->content);
}

/* The level that the latest run opened, or -1. */
static int just_opened(const Context *context)
{
    const Profile *profile = store_profile(context->store);
    const RunRecord *latest = profile->recent_count ? &profile->recent[profile->recent_count - 1] : NULL;
    int played = latest && latest->course.kind == COURSE_LEVEL
                     ? journey_index(context->content, (int)latest->course.number)
                     : -1;
    bool opened = played >= 0 && played + 1 < context->content->level_count && stars_of(context, played) &&
                  !stars_of(context, played + 1);
    return opened ? played + 1 : -1;
}

static void enter(const Context *context, const char *text)
{
    int opened = just_opened(context), hero = opened < 0 ? journey_frontier(context->content, context->store) : opened;
    bool still = opened < 0 || context->settings->reduced_motion;
    *(Map *)context->state = (Map){hero, hero, -INFINITY, hero, still ? INFINITY : 0, text && !still};
}

static Request play_level(const Context *context, int index)
{
    return (Request){REQUEST_PLAY,
                     .spec = {.seed = 1, .mode = MODE_JOURNEY, .level = context->content->levels[index].number}};
}

static Request play(const Context *context, const Entry *entry)
{
    return is_open(context, entry->value) ? play_level(context, entry->value) : (Request){0};
}

static Request play_next(const Context *context, const Entry *entry)
{
    if (entry->value == just_opened(context) && !context->settings->reduced_motion)
        return (Request){REQUEST_OPEN, .page = &levels_page, .text = "and play"};
    return play_level(context, entry->value);
}

Entry levels_way_on(const Context *context)
{
    int index = journey_index(context->content, context->run->state.spec.level);
    int next = run_next_level(context->run, context->content);
    if (index >= 0 && index == finale_of(context))
        return (Entry){{"Head home", ICON_FLAG}, &ending_page};
    if (next)
        return (Entry){{"Next level", ICON_PLAY}, .act = play_next, journey_index(context->content, next)};
    return (Entry){{"Levels", ICON_MAP}, &levels_page, REQUEST_LEAVE};
}

/* The files may be edited while the map is open. */
static Map map_of(const Context *context)
{
    Map map = *(const Map *)context->state;
    int count = context->content->level_count;
    return map.shown < count && map.leaving < count && map.hero < count ? map : (Map){0, 0, -INFINITY, 0, INFINITY};
}

/* Whoever looks round the map is left to choose. */
static Request handle(const Context *context, const Presses *presses)
{
    if (presses->fresh || presses->touch.pressed)
        ((Map *)context->state)->goes_on = false;
    return (Request){0};
}

static Request update(const Context *context)
{
    Map *map = context->state;
    *map = map_of(context);
    double before_s = map->ceremony_s;
    map->ceremony_s += context->elapsed_s;
    if (map->goes_on && map->ceremony_s >= CEREMONY_S)
        return play_level(context, map->hero);
    return (Request){.sound = before_s < UNLOCK_S && map->ceremony_s >= UNLOCK_S ? SOUND_MISSION : SOUND_NONE};
}

static Request turn(const Context *context, const Entry *entry)
{
    Map *map = context->state;
    *map = (Map){entry->value, map->shown, context->time_s, map->hero, INFINITY};
    return (Request){REQUEST_SHEET};
}

/* How far to the right the sheet on show still is. */
static double slide_of(const Context *context, const Map *map)
{
    double left = 1 - ease_in(context, fmin(context->time_s - map->turned_s, TURN_S), 0, TURN_S);
    return left * ui_window(context->ui).width * (map->shown > map->leaving ? 1 : -1);
}

static void paint(const Context *context, const Entry *entry)
{
    Map map = map_of(context);
    MapSheet sheet = sheet_of(context, entry->value);
    double open_s = entry->value == map.hero ? map.ceremony_s - UNLOCK_S : INFINITY;
    ui_layer(context->ui, slide_of(context, &map), 0, 1);
    stone_draw(context, &sheet, entry->value, entry->look, open_s);
    if (entry->value == sheet.region.end - 1 && map.hero >= sheet.region.first && map.hero < sheet.region.end)
        stone_draw_hero(context, &sheet, map.hero, (map.ceremony_s - UNLOCK_S) / (LANDED_S - UNLOCK_S));
    ui_layer(context->ui, 0, 0, 1);
}

static void list(const Context *context, Menu *menu)
{
    Map map = map_of(context);
    MapSheet sheet = sheet_of(context, map.shown);
    Region region = sheet.region;
    Rect above = rect_padded(menu->frame, 8, 28), footer = cut_bottom(&above, menu->upright ? 88 : 50, 10);
    Rect arrows = cut_bottom(&above, 46, 0), *ends = menu->upright ? &arrows : &footer;
    Rect left = rect_centred(cut_left(ends, 46, 6), 46, 46), right = rect_centred(cut_right(ends, 46, 6), 46, 46);
    menu->body = rect_centred(footer, 400, footer.height);
    if (region.first > 0)
        menu_add(
            menu, left,
            (Entry){{NULL, ICON_LEFT, UI_BLUE}, .asks = REQUEST_SHEET, .act = turn, region.first - 1, .at_once = true});
    for (int i = region.first; i < region.end; i++) {
        Spot spot = sheet_spot(&sheet, i);
        menu_add(menu, rect_around(spot.x, spot.y + 3, 60, 56),
                 (Entry){{NULL, is_open(context, i) ? ICON_NONE : ICON_LOCK},
                         .act = play,
                         i,
                         paint,
                         .preferred = i == map.shown});
    }
    int finale = finale_of(context);
    if (finale >= region.first && finale < region.end && stars_of(context, finale))
        menu_add(menu,
                 (Rect){menu->frame.x + (menu->upright ? 8 : 66), menu->frame.y + (menu->upright ? 60 : 7), 112, 46},
                 (Entry){{"Ending", ICON_FILM, UI_PLUM}, &ending_page});
    if (region.end < context->content->level_count)
        menu_add(menu, right,
                 (Entry){{NULL, ICON_RIGHT, UI_BLUE}, .asks = REQUEST_SHEET, .act = turn, region.end, .at_once = true});
}

static void draw_still(const Context *context)
{
    Map map = map_of(context);
    double slide = slide_of(context, &map), width = ui_window(context->ui).width;
    if (slide != 0) {
        MapSheet leaving = sheet_of(context, map.leaving);
        ui_layer(context->ui, slide - copysign(width, slide), 0, 1);
        land_clip(context, -1, width + 1);
        sheet_draw(context, &leaving, -1, 0);
        for (int i = leaving.region.first; i < leaving.region.end; i++)
            stone_draw(context, &leaving, i, (ButtonLook){0}, INFINITY);
    }
    MapSheet sheet = sheet_of(context, map.shown);
    ui_layer(context->ui, slide, 0, 1);
    land_clip(context, 0, width);
    sheet_draw(context, &sheet, map.hero, fmin(map.ceremony_s / UNLOCK_S, 1));
    land_unclip(context);
    ui_layer(context->ui, 0, 0, 1);
    if (slide != 0)
        draw_mist(context, slide > 0 ? slide : width + slide);
}

static void draw_details(const Context *context, Rect area, int index)
{
    const Level *level = &context->content->levels[index];
    Course course = {COURSE_LEVEL, (uint64_t)level->number, context->settings->assist,
                     scores_are_multiplied(context->content)};
    if (store_course_best(context->store, course) == 0)
        course.assist = !course.assist;
    int64_t best = store_course_best(context->store, course);
    int goal = level->coin_goal;
    Caption coins = goal ? caption("%d coin%s, and ", goal, goal == 1 ? "" : "s") : caption("%s", "");
    Caption detail = caption("Stars for the gate%s %sno heart lost", goal ? "," : " and", coins.text);
    if (!is_open(context, index))
        detail = caption("Finish level %s to open it", journey_label(context->content, index - 1).text);
    else if (best > 0)
        detail = caption("Best %s%s  •  %s for %sno heart lost", ui_count(best).text,
                         course.assist ? " with assist" : "", goal ? "Stars" : "A star", coins.text);
    ui_box(context->ui, rect_inset(area, -2.5), 14, UI_INK);
    ui_box(context->ui, area, 11.5, UI_CREAM);
    bool upright = rect_is_upright(context->safe);
    Rect name = {area.x + 10, area.y + (upright ? 6 : 0), area.width - 20, upright ? 36 : 32};
    ui_text_in(context->ui, name, style_ink(upright ? 22 : 18, ALIGN_CENTRE), level->name);
    cut_top(&area, upright ? 40 : 23, 0);
    draw_wrapped(context, rect_padded(area, 10, 2), style_note(upright ? 15 : 12, ALIGN_CENTRE), detail.text);
}

static void draw(const Context *context, const Menu *menu)
{
    const Content *content = context->content;
    if (content->level_count == 0) {
        draw_wrapped(context, menu->body, style_bold(18, ALIGN_CENTRE), "There are no levels.");
        return;
    }
    int shown = map_of(context).shown;
    const LandLook *look = &land_looks[sheet_of(context, shown).land];
    const char *title = content->levels[shown].order ? look->title : content->levels[0].order ? "Beyond" : "Journey";
    double x = rect_mid_x(menu->frame) + (menu->upright ? 28 : 0);
    if (context->shelf->campaign[0])
        title = context->shelf->campaign;
    else
        draw_owner(context, rect_mid_x(menu->frame), menu->frame.y + (menu->upright ? 122 : 66),
                   menu->upright ? 340 : 280, "");
    ui_ribbon_within(context->ui, x, menu->frame.y + 28, look->ribbon, title, menu->upright ? 196 : 320);
    if (!uses_pointer(context)) /* under the menu's line of hints */
        ui_box(context->ui,
               rect_around(rect_mid_x(menu->frame), menu->frame.y + menu->frame.height - 13, menu->upright ? 240 : 200,
                           menu->upright ? 26 : 22),
               11, colour_faded(UI_INK, 0.75));
    const Entry *focused = &menu->entries[menu->focus];
    draw_details(context, menu->body, focused->act == play ? focused->value : shown);

    double digits = menu->upright ? 64 : 56;
    Rect tally = {menu->frame.x + menu->frame.width - 42 - digits, menu->frame.y + (menu->upright ? 62 : 14),
                  digits + 34, 28};
    ui_box(context->ui, tally, 14, colour_faded(UI_INK, 0.75));
    draw_icon(context, ICON_STAR, tally.x + 16, rect_mid_y(tally), 22);
    ui_text(context->ui, tally.x + 28 + digits / 2, rect_mid_y(tally),
            (TextStyle){16, COLOUR_WHITE, ALIGN_CENTRE, .max_width = digits},
            caption("%d/%d", stars_between(context, 0, content->level_count), 3 * content->level_count).text);
}

const Page levels_page = {"levels",         "Journey",        UI_ORANGE,    sizeof(Map),  .enter = enter,
                          .handle = handle, .update = update, .list = list, .draw = draw, .draw_still = draw_still,
                          .opaque = true};
