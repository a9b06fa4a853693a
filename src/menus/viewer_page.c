/* The replay viewer's bar: pause, speed and seeking. It gets out of the way when it is left alone. */
#include <math.h>

#include "scurry/hud.h"
#include "scurry/page.h"

static const double speeds[] = {1, 2, 4, 0.25, 0.5};
static const char *const speed_names[] = {"1×", "2×", "4×", "0.25×", "0.5×"};
static const double hide_after_s = 3;
enum { SKIP_TICKS = 5 * TICKS_PER_SECOND, ROW_HEIGHT = 44 };

typedef struct ViewerPage {
    Hud hud;
    bool paused;
    int speed; /* an index into `speeds` */
    double idle_s;
    bool warned;
} ViewerPage;

static int length_of(const Context *context)
{
    return context->run->watched->result.ticks;
}

static bool at_end(const Context *context)
{
    return context->run->state.tick >= length_of(context);
}

static Request skip(const Context *context, const Entry *entry)
{
    return (Request){REQUEST_SEEK, context->run->state.tick + entry->value};
}

static Request scrub(const Context *context, const Entry *entry)
{
    return (Request){REQUEST_SEEK, (int)lround(entry->level * length_of(context))};
}

static Request play_or_pause(const Context *context, const Entry *entry)
{
    (void)entry;
    ViewerPage *page = context->state;
    page->paused = !page->paused && !at_end(context);
    return (Request){at_end(context) ? REQUEST_SEEK : REQUEST_STAY, 0};
}

static Request change_speed(const Context *context, const Entry *entry)
{
    (void)entry;
    ViewerPage *page = context->state;
    page->speed = (page->speed + 1) % COUNT_OF(speeds);
    return (Request){0};
}

static void paint_track(const Context *context, const Entry *entry)
{
    ui_slider(context->ui, entry->track, entry->level);
}

static Rect bar_area(const Context *context, const Menu *menu)
{
    Rect area = rect_padded(rect_centred(context->safe, menu->frame.width, context->safe.height), 14, 11);
    return cut_bottom(&area, menu->upright ? 2 * ROW_HEIGHT + 4 : ROW_HEIGHT, 0);
}

static void list(const Context *context, Menu *menu)
{
    const ViewerPage *page = context->state;
    if (page->idle_s > hide_after_s)
        return;
    Icon state = at_end(context) ? ICON_RETRY : page->paused ? ICON_PLAY : ICON_PAUSE;
    Rect rest = bar_area(context, menu), above = menu->upright ? cut_top(&rest, ROW_HEIGHT, 4) : rest;
    Rect speed = cut_right(&rest, 62, 4);
    menu_add(menu, cut_left(&rest, 46, menu->upright ? 38 : 8),
             (Entry){{NULL, ICON_CROSS, UI_RED}, .asks = REQUEST_STOP_WATCHING});
    menu_add(menu, cut_left(&rest, 46, 6), (Entry){{NULL, ICON_REWIND, UI_BLUE}, .act = skip, -SKIP_TICKS});
    menu_add(menu, cut_left(&rest, 54, 6), (Entry){{NULL, state, UI_GREEN}, .act = play_or_pause, .preferred = true});
    menu_add(menu, cut_left(&rest, 46, 6), (Entry){{NULL, ICON_FORWARD, UI_BLUE}, .act = skip, SKIP_TICKS});
    Rect track = menu->upright ? above : rest;
    menu->body = cut_right(
        &track, menu->upright ? ui_text_width(context->ui, 14, caption_clock(length_of(context)).text) * 2 + 28 : 82,
        0);
    double length = fmax(length_of(context), 1);
    menu_add(menu, track,
             (Entry){.act = scrub,
                     .paint = paint_track,
                     .track = rect_padded(track, 16, 0),
                     .level = context->run->state.tick / length,
                     .step = TICKS_PER_SECOND / length});
    menu_add(menu, speed, (Entry){{speed_names[page->speed], ICON_NONE, UI_ORANGE}, .act = change_speed});
}

static void draw(const Context *context, const Menu *menu)
{
    ui_box(context->ui, rect_padded(bar_area(context, menu), -7, -5.5), 18, colour_faded(UI_INK, 0.72));
    ui_text(
        context->ui, rect_mid_x(menu->body), rect_mid_y(menu->body),
        (TextStyle){14, COLOUR_WHITE, ALIGN_CENTRE, 0, menu->body.width - 2},
        caption("%s / %s", caption_clock(context->run->state.tick).text, caption_clock(length_of(context)).text).text);
}

static void draw_still(const Context *context)
{
    hud_draw_tallies(&((const ViewerPage *)context->state)->hud, context, 14);
}

static Request handle(const Context *context, const Presses *presses)
{
    ViewerPage *page = context->state;
    bool was_hidden = page->idle_s > hide_after_s;
    bool stirred =
        presses->fresh || presses->repeated || presses->touch.moved || presses->touch.down || presses->touch.pressed;
    page->idle_s = stirred || page->paused || at_end(context) ? 0 : page->idle_s + context->elapsed_s;
    if ((presses->fresh & BIT(NAV_PAUSE)) && !(presses->fresh & BIT(NAV_BACK)))
        return play_or_pause(context, NULL);
    return (Request){was_hidden && presses->touch.pressed ? REQUEST_STAY : REQUEST_NONE};
}

static Request update(const Context *context)
{
    ViewerPage *page = context->state;
    hud_update(&page->hud, context);
    int second = playback_desync(context->run->playback);
    if (!second || page->warned)
        return (Request){0};
    page->warned = true;
    return (Request){.notice = caption("From second %d, this replay does not play as it was recorded", second),
                     .warns = true};
}

static double clock_factor(const Context *context)
{
    const ViewerPage *page = context->state;
    return page->paused ? 0 : speeds[page->speed];
}

const Page viewer_page = {"viewer",
                          .state_size = sizeof(ViewerPage),
                          .handle = handle,
                          .update = update,
                          .list = list,
                          .draw = draw,
                          .draw_still = draw_still,
                          .clock = clock_factor,
                          .back = REQUEST_STOP_WATCHING,
                          .at_edge = true};
