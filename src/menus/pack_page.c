/* One pack: what it says of itself, what it does to the records or what is wrong with it, and the question before it is
 * removed. It is opened with the pack's id. */
#include <math.h>

#include "pack_card.h"

enum { GAP = 6, BUTTON_HEIGHT = 48, MISTAKES_SHOWN = 3 };

#define HASTY_S 0.4 /* a press sooner than this after the question was meant for the page before */

static void enter(const Context *context, const char *text)
{
    snprintf(context->state, sizeof(PackId), "%s", text);
}

static const Shelved *item_of(const Context *context)
{
    return shelf_find(context->shelf, context->state);
}

static Request update(const Context *context)
{
    return (Request){item_of(context) ? REQUEST_NONE : REQUEST_BACK};
}

static void draw_wide_heading(const Context *context, const Shelved *item, Rect area)
{
    Rect badge = cut_left(&area, 54, 9);
    Caption byline = pack_byline(item);
    double y = rect_mid_y(area) - (*byline.text ? 10 : 0),
           stars = pack_draw_stars(context, item, area.x + area.width, y);
    pack_draw_badge(context, item, rect_mid_x(badge), rect_mid_y(badge), 26);
    ui_text(context->ui, area.x, y, style_within(style_ink(23, ALIGN_LEFT), area.width - stars), shelved_title(item));
    if (*byline.text)
        ui_text(context->ui, area.x, y + 23, style_within(style_note(15, ALIGN_LEFT), area.width), byline.text);
}

/* Off the top of `area`. Upright, the badge stands over the title, and grows into all but `wanted` of the rest. */
static void draw_heading(const Context *context, const Shelved *item, Rect *area, double wanted, double gap)
{
    if (!rect_is_upright(context->safe)) {
        draw_wide_heading(context, item, cut_top(area, 58, gap));
        return;
    }
    Caption byline = pack_byline(item);
    double title = fmin(ui_paragraph_height(context->ui, area->width, 24, shelved_title(item)), 60) + 4;
    double by = ui_paragraph_height(context->ui, area->width, 15, byline.text);
    Rect badge = cut_top(area, fmin(fmax(area->height - title - by - gap - wanted, 44), 170), 0);
    pack_draw_badge(context, item, rect_mid_x(badge), rect_mid_y(badge), badge.height * 0.42);
    pack_draw_stars(context, item, badge.x + badge.width - 2, badge.y + 14);
    draw_wrapped(context, cut_top(area, title, 0), style_ink(24, ALIGN_CENTRE), shelved_title(item));
    ui_paragraph(context->ui, cut_top(area, by, gap), style_note(15, ALIGN_CENTRE), byline.text);
}

/* The question. */

static Request remove_pack(const Context *context, const Entry *entry)
{
    (void)entry;
    return (Request){context->page_s < HASTY_S ? REQUEST_STAY : REQUEST_PACK, SHELF_REMOVE, .text = context->state};
}

static void list_question(const Context *context, Menu *menu)
{
    (void)context;
    Rect row = rect_centred(cut_bottom(&menu->body, BUTTON_HEIGHT, GAP), 320, BUTTON_HEIGHT);
    menu_add(menu, cut_left(&row, (row.width - 8) / 2, 8),
             (Entry){{"Keep it", ICON_NONE, UI_BLUE}, .asks = REQUEST_BACK, .preferred = true});
    menu_add(menu, row, (Entry){{"Remove", ICON_NONE, UI_RED}, .act = remove_pack});
}

static void draw_question(const Context *context, const Menu *menu)
{
    const Shelved *item = item_of(context);
    if (!item)
        return;
    Rect area = rect_centred(menu->body, 420, menu->upright ? 380 : 190);
    draw_heading(context, item, &area, 110, 14);
    draw_wrapped(context, cut_top(&area, 40, 0), style_ink(22, ALIGN_CENTRE), "Remove this pack?");
    draw_wrapped(context, area, style_note(16, ALIGN_CENTRE),
                 "Its files, records and stars are deleted. To keep them, switch it off instead.");
}

static const Page question_page = {
    "remove-pack",         "Packs",      UI_ORANGE, sizeof(PackId), enter, .update = update, .list = list_question,
    .draw = draw_question, .shade = 0.35};

/* The pack. */

static Request ask(const Context *context, const Entry *entry)
{
    (void)entry;
    return (Request){REQUEST_OPEN, .page = &question_page, context->state};
}

static Request send(const Context *context, const Entry *entry)
{
    (void)entry;
    return (Request){REQUEST_PACK, SHELF_SEND, .text = context->state};
}

static void list(const Context *context, Menu *menu)
{
    const Shelved *item = item_of(context);
    if (!item)
        return;
    int index = (int)(item - context->shelf->items), count = 0;
    bool sound = !item->mistakes.errors;
    Entry entries[4];
    if (!item->given)
        entries[count++] = (Entry){{"Remove", ICON_CROSS, UI_RED}, .act = ask};
    if (sound && item->text_only)
        entries[count++] = (Entry){{"Send", ICON_SHARE, UI_BLUE}, .act = send};
    if (sound)
        entries[count++] = pack_switch_entry(item, index, UI_SAND);
    if (pack_can_be_played(item))
        entries[count++] = pack_play_entry(index);
    if (sound)
        entries[count - 1].preferred = true;

    if (menu->upright) {
        for (int i = 0; i < count; i++)
            entries[i].width = entries[i].act == ask ? 120 : 100;
        menu_add_bar(menu, &menu->body, 52, entries, count);
        return;
    }
    Grid grid = {4, 1, 8};
    Rect bar = cut_bottom(&menu->body, BUTTON_HEIGHT, 10);
    for (int i = 0; i < count; i++) /* the first stays at the left, and the others keep to the right */
        menu_add(menu, grid_cell(bar, grid, i || item->given ? grid.columns - count + i : 0), entries[i]);
}

static const char *effect_of(const Shelved *item)
{
    if (item->likeness == PLAYS_ALIKE)
        return "It changes no run, so your records go on.";
    if (item->likeness == PLAYS_MORE)
        return "Its levels have their own stars. Your other records go on.";
    return "While it is on, Endless keeps records apart, and earns no coins.";
}

static void draw_mistakes(const Context *context, const Shelved *item, Rect area)
{
    const Diag *mistakes = &item->mistakes;
    Rect more = cut_bottom(&area, 22, 0);
    int shown = 0;
    for (int i = 0; i < mistakes->count && shown < MISTAKES_SHOWN; i++) {
        Caption line = pack_mistake(item, &mistakes->items[i]);
        if (mistakes->items[i].severity != SEVERITY_ERROR ||
            ui_paragraph_height(context->ui, area.width, 14, line.text) > area.height)
            continue;
        cut_top(&area, ui_paragraph(context->ui, area, style_ink(14, ALIGN_LEFT), line.text), GAP);
        shown++;
    }
    if (shown < mistakes->errors)
        ui_text(context->ui, more.x, rect_mid_y(more), style_note(14, ALIGN_LEFT),
                caption("And %d more, which scurry check lists.", mistakes->errors - shown).text);
}

static void draw(const Context *context, const Menu *menu)
{
    const Shelved *item = item_of(context);
    if (!item)
        return;
    Rect area = menu->body;
    const char *description = item->mistakes.errors ? "" : item->pack->about.description;
    double wanted =
        item->mistakes.errors ? 300 : 130 + ui_paragraph_height(context->ui, area.width - 8, 15, description);
    draw_heading(context, item, &area, wanted, GAP);
    if (item->mistakes.errors) {
        draw_card(context, area, (ButtonLook){.colour = UI_SAND});
        draw_mistakes(context, item, rect_padded(area, 12, 8));
        return;
    }
    Rect facts = cut_bottom(&area, menu->upright ? 104 : 58, GAP);
    draw_card(context, facts, (ButtonLook){.colour = UI_SAND});
    facts = rect_padded(facts, 12, 6);
    draw_wrapped(context, cut_top(&facts, facts.height / 2, 0), style_ink(15, ALIGN_LEFT), pack_summary(item).text);
    draw_wrapped(context, facts, style_note(14, ALIGN_LEFT), effect_of(item));
    if (menu->upright)
        draw_wrapped(context, rect_padded(area, 4, 2), style_ink(17, ALIGN_CENTRE), description);
    else
        ui_paragraph(context->ui, rect_padded(area, 4, 2), style_ink(15, ALIGN_LEFT), description);
}

const Page pack_page = {"pack",           "Packs",      UI_ORANGE,    sizeof(PackId), enter,
                        .update = update, .list = list, .draw = draw, .shade = 0.35};
