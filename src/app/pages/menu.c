/* Working a menu: the focus, the keys and the pointer. */
#include <assert.h>
#include <math.h>

#include "pages.h"

static const Page *page_of(const App *app)
{
    return (const Page *)screens[app->screen];
}

Rect menu_place(const Menu *menu, Rect area)
{
    return (Rect){menu->frame.x + area.x, menu->frame.y + area.y, area.width, area.height};
}

Entry *menu_add(Menu *menu, Rect area, Entry entry)
{
    assert(menu->count < MENU_MAX_ENTRIES);
    entry.area = menu_place(menu, area);
    entry.track = menu_place(menu, entry.track);
    menu->entries[menu->count] = entry;
    return &menu->entries[menu->count++];
}

ScreenId menu_go(App *app, const Entry *entry)
{
    app->pages->opened_from[entry->value] = app->screen;
    app->pages->focus[entry->value] = -1;
    return (ScreenId)entry->value;
}

static ScreenId go_back(App *app, const Entry *entry)
{
    (void)entry;
    audio_play(app->audio, SOUND_MENU_BACK, 0);
    return page_of(app)->back(app);
}

static ScreenId turn_sheet(App *app, const Entry *entry)
{
    app->pages->sheet = entry->value;
    app->pages->focus[app->screen] = -1;
    return app->screen;
}

int menu_first_on_sheet(const App *app, int count, int per_sheet)
{
    return app->pages->sheet * per_sheet < count ? app->pages->sheet * per_sheet : 0;
}

void menu_add_sheets(const App *app, Menu *menu, int count, int per_sheet)
{
    int sheet = menu_first_on_sheet(app, count, per_sheet) / per_sheet;
    if ((sheet + 1) * per_sheet < count)
        menu_add(menu, (Rect){554, 264, 50, 46}, (Entry){{NULL, ICON_RIGHT, UI_BLUE}, turn_sheet, sheet + 1});
    if (sheet > 0)
        menu_add(menu, (Rect){36, 264, 50, 46}, (Entry){{NULL, ICON_LEFT, UI_BLUE}, turn_sheet, sheet - 1});
}

static int preferred_entry(const Menu *menu)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->entries[i].preferred)
            return i;
    return 0;
}

Menu menu_of(App *app)
{
    const Page *page = page_of(app);
    Rect safe = app->safe;
    Menu menu = {rect_around(safe.x + safe.width / 2, safe.y + safe.height / 2, UI_WIDTH, UI_HEIGHT)};
    if (page->title)
        menu_add(&menu, (Rect){8, 7, 50, 46}, (Entry){{NULL, ICON_LEFT, UI_RED}, go_back});
    page->list(app, &menu);
    menu.focus = app->pages->focus[app->screen];
    if (menu.focus < 0 || menu.focus >= menu.count)
        menu.focus = preferred_entry(&menu);
    return menu;
}

/* Coming back from a page that this one opened, the focus is where it was left. */
void menu_enter(App *app)
{
    Pages *pages = app->pages;
    const Page *from = app->previous_screen == SCREEN_RUN ? NULL : (const Page *)screens[app->previous_screen];
    if (!from || !from->title || pages->opened_from[app->previous_screen] != app->screen)
        pages->focus[app->screen] = -1;
    pages->held = false;
    pages->sheet = 0;
    if (page_of(app)->enter)
        page_of(app)->enter(app);
}

static int entry_at(const Menu *menu, double x, double y)
{
    for (int i = 0; i < menu->count; i++)
        if (rect_holds(menu->entries[i].area, x, y))
            return i;
    return -1;
}

static ScreenId accept(App *app, const Entry *entry)
{
    if (entry->act != go_back)
        audio_play(app->audio, SOUND_MENU_ACCEPT, 0);
    return entry->act(app, entry);
}

static bool is_slider(const Entry *entry)
{
    return entry->track.width > 0;
}

static ScreenId slide(App *app, Entry entry, double level)
{
    level = fmin(fmax(level, 0), 1);
    if (fabs(level - entry.level) < 1e-9)
        return app->screen;
    entry.level = level;
    audio_play(app->audio, SOUND_MENU_MOVE, 0);
    return entry.act(app, &entry);
}

static ScreenId follow_pointer(App *app, const Menu *menu)
{
    const Touch *touch = &app->presses.touch;
    Pages *pages = app->pages;
    bool ours = pages->held || touch->pressed;
    pages->held = ours && touch->down;
    int under = entry_at(menu, touch->x, touch->y);
    int began = ours ? entry_at(menu, touch->from_x, touch->from_y) : -1;
    if (began >= 0 || (touch->moved && !touch->down && under >= 0))
        pages->focus[app->screen] = began >= 0 ? began : under;

    const Entry *entry = &menu->entries[began >= 0 ? began : preferred_entry(menu)];
    if (began >= 0 && is_slider(entry)) {
        bool on_track = touch->from_x >= entry->track.x - UI_THUMB / 2.0;
        return on_track ? slide(app, *entry, (touch->x - entry->track.x) / entry->track.width) : app->screen;
    }
    if (under >= 0 && is_slider(&menu->entries[under]) && app->presses.wheel) {
        entry = &menu->entries[under];
        return slide(app, *entry, entry->level + app->presses.wheel * entry->step);
    }
    if (!ours || !touch->released)
        return app->screen;
    bool tap = hypot(touch->x - touch->from_x, touch->y - touch->from_y) < UI_THUMB / 2.0;
    bool beside = began < 0 && page_of(app)->tap_anywhere && (tap || (app->presses.swiped & BIT(NAV_UP)));
    return beside || (began >= 0 && under == began) ? accept(app, entry) : app->screen;
}

static ScreenId follow_keys(App *app, const Menu *menu)
{
    const Page *page = page_of(app);
    const Entry *entry = &menu->entries[menu->focus];
    unsigned fresh = app->presses.fresh;
    unsigned moves = fresh | app->presses.repeated;
    int across = !!(moves & BIT(NAV_RIGHT)) - !!(moves & BIT(NAV_LEFT));
    int down = !!(moves & BIT(NAV_DOWN)) - !!(moves & BIT(NAV_UP));
    bool row = page->flow == FLOW_ROW;

    if ((fresh & BIT(NAV_BACK)) && page->back)
        return go_back(app, entry);
    if (is_slider(entry) && across && !row)
        return slide(app, *entry, entry->level + across * entry->step);
    unsigned accepts = BIT(NAV_ACCEPT) | (row ? BIT(NAV_UP) : BIT(NAV_LEFT) | BIT(NAV_RIGHT));
    if ((fresh & accepts) && !is_slider(entry))
        return accept(app, entry);

    int step = row ? across : down;
    for (int next = menu->focus; step != 0;) {
        next = (next + step + menu->count) % menu->count;
        app->pages->focus[app->screen] = next;
        if (!row || !is_slider(&menu->entries[next])) /* a row has no keys left for a slider */
            break;
    }
    if (row && page->title && (fresh & BIT(NAV_DOWN)))
        app->pages->focus[app->screen] = menu->focus == 0 ? -1 : 0; /* to the back button, and from it */
    return app->screen;
}

ScreenId menu_update(App *app)
{
    const Page *page = page_of(app);
    if (page->intercept && page->intercept(app))
        return app->screen;
    Menu menu = menu_of(app);
    ScreenId screen = app->screen;
    ScreenId next = app->presses.fresh || app->presses.repeated ? follow_keys(app, &menu) : follow_pointer(app, &menu);
    if (next == screen && app->pages->focus[screen] >= 0 && app->pages->focus[screen] != menu.focus)
        audio_play(app->audio, SOUND_MENU_MOVE, 0);
    return next;
}
