/* Working a menu: the focus, the keys and the pointer. */
#include "menu.h"

#include <math.h>

/* One frame's presses on one menu. */
typedef struct Working {
    OpenPage *open;
    const Context *context;
    const Presses *presses;
    const Menu *menu;
} Working;

static int entry_at(const Menu *menu, double x, double y)
{
    for (int i = 0; i < menu->count; i++)
        if (rect_holds(menu->entries[i].area, x, y))
            return i;
    return -1;
}

static const Entry *preferred_entry(const Menu *menu)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->entries[i].preferred)
            return &menu->entries[i];
    return menu->entries;
}

Request entry_request(const Entry *entry, const Context *context)
{
    if (entry->act)
        return entry->act(context, entry);
    return (Request){entry->opens && !entry->asks ? REQUEST_OPEN : entry->asks, entry->value, entry->opens};
}

static Request accept(const Working *working, const Entry *entry)
{
    Request request = entry_request(entry, working->context);
    request.sound = entry->asks == REQUEST_BACK && working->open->page->title ? SOUND_MENU_BACK : SOUND_MENU_ACCEPT;
    if (request.kind == REQUEST_SHEET) {
        working->open->sheet = request.value;
        working->open->focus = -1;
    }
    return request;
}

static bool is_slider(const Entry *entry)
{
    return entry->track.width > 0;
}

static Request slide(const Working *working, Entry entry, double level)
{
    level = fmin(fmax(level, 0), 1);
    if (fabs(level - entry.level) < 1e-9)
        return (Request){0};
    entry.level = level;
    Request request = entry.act(working->context, &entry);
    request.sound = SOUND_MENU_MOVE;
    return request;
}

/* The arrow that a swipe stands for, or NULL. What it began on is then not taken. */
static const Entry *swiped_arrow(const Working *working)
{
    unsigned swiped = working->presses->swiped;
    Icon icon = swiped & BIT(NAV_LEFT) ? ICON_RIGHT : swiped & BIT(NAV_RIGHT) ? ICON_LEFT : ICON_NONE;
    for (const Entry *entry = working->menu->entries; icon && entry < working->menu->entries + working->menu->count;
         entry++)
        if (entry->asks == REQUEST_SHEET && entry->look.icon == icon)
            return entry;
    return NULL;
}

static Request follow_pointer(const Working *working)
{
    const Touch *touch = &working->presses->touch;
    const Menu *menu = working->menu;
    OpenPage *open = working->open;
    bool ours = open->held || touch->pressed;
    const Entry *arrow = swiped_arrow(working);
    open->held = ours && touch->down && !arrow;
    if (arrow)
        return accept(working, arrow);
    open->held_x = touch->x;
    open->held_y = touch->y;
    int under = entry_at(menu, touch->x, touch->y);
    int began = ours ? entry_at(menu, touch->from_x, touch->from_y) : -1;
    if (began >= 0 || (touch->moved && !touch->down && under >= 0))
        open->focus = began >= 0 ? began : under;
    if (open->page->flow == FLOW_ROW && open->focus >= 0 && open->focus < menu->count &&
        is_slider(&menu->entries[open->focus]))
        open->focus = -1; /* no key works it, so they go back to the preferred entry */

    const Entry *entry = began >= 0 ? &menu->entries[began] : preferred_entry(menu);
    if (began >= 0 && is_slider(entry)) {
        bool on_track = touch->from_x >= entry->track.x - UI_THUMB / 2.0;
        return on_track ? slide(working, *entry, (touch->x - entry->track.x) / entry->track.width) : (Request){0};
    }
    if (under >= 0 && is_slider(&menu->entries[under]) && working->presses->wheel) {
        entry = &menu->entries[under];
        return slide(working, *entry, entry->level + working->presses->wheel * entry->step);
    }
    if (!ours || !touch->released)
        return (Request){0};
    bool tap = hypot(touch->x - touch->from_x, touch->y - touch->from_y) < UI_THUMB / 2.0;
    bool beside = began < 0 && open->page->tap_anywhere && (tap || (working->presses->swiped & BIT(NAV_UP)));
    return beside || (began >= 0 && under == began) ? accept(working, entry) : (Request){0};
}

static Request follow_keys(const Working *working)
{
    const Menu *menu = working->menu;
    const Page *page = working->open->page;
    const Entry *entry = &menu->entries[menu->focus];
    unsigned fresh = working->presses->fresh, moves = fresh | working->presses->repeated;
    int across = !!(moves & BIT(NAV_RIGHT)) - !!(moves & BIT(NAV_LEFT));
    int down = !!(moves & BIT(NAV_DOWN)) - !!(moves & BIT(NAV_UP));
    bool row = page->flow == FLOW_ROW;
    if ((fresh & BIT(NAV_BACK)) && (page->title || page->back))
        return (Request){page->title ? REQUEST_BACK : page->back, .sound = SOUND_MENU_BACK};
    if (is_slider(entry) && across && !row)
        return slide(working, *entry, entry->level + across * entry->step);
    unsigned accepts = BIT(NAV_ACCEPT) | (row ? BIT(NAV_UP) : BIT(NAV_LEFT) | BIT(NAV_RIGHT));
    if ((fresh & accepts) && !is_slider(entry))
        return accept(working, entry);

    int step = row ? across : down, *focus = &working->open->focus;
    for (int next = menu->focus; step != 0;) {
        *focus = next = (next + step + menu->count) % menu->count;
        if (!row || !is_slider(&menu->entries[next])) /* a row has no keys left for a slider */
            break;
    }
    if (step && menu->entries[*focus].at_once)
        return accept(working, &menu->entries[*focus]);
    if (row && page->title && (fresh & BIT(NAV_DOWN)))
        *focus = menu->focus == 0 ? -1 : 0; /* to the back button, and from it */
    return (Request){0};
}

Request menu_handle(OpenPage *open, const Context *context, const Presses *presses)
{
    if (open->page->typing && (presses->pasted || presses->typed[0]))
        open->focus = -1; /* so that Enter takes what was typed */
    Menu menu = menu_of(open, context);
    if (menu.count == 0)
        return (Request){0};
    Working working = {open, context, presses, &menu};
    Request request = presses->fresh || presses->repeated ? follow_keys(&working) : follow_pointer(&working);
    if (!request.sound && open->focus >= 0 && open->focus != menu.focus)
        request.sound = SOUND_MENU_MOVE;
    return request;
}
