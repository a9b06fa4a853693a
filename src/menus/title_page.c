/* The title: the logo over the demo, and a bar of buttons with Play in the middle. */
#include "showcase.h"

extern const Page shop_page, records_page, missions_page, levels_page, packs_page, seed_page, options_page;

static void paint_shop(const Context *context, const Entry *entry)
{
    bool news = false;
    for (WareKind kind = 0; kind < WARE_KIND_COUNT && !news; kind++)
        news = shop_has_news(context, kind, store_unseen_coins(context->store));
    ui_button(context->ui, entry->area, entry->look);
    if (news)
        showcase_draw_mark(context, entry->area);
}

static const Entry bar[] = {
    {{"Shop", ICON_SHIRT, UI_PLUM, .stacked = true}, &shop_page, .paint = paint_shop, .width = 68},
    {{"Records", ICON_CHART, UI_PLUM, .stacked = true}, &records_page, .width = 68},
    {{"Missions", ICON_TARGET, UI_PLUM, .stacked = true}, &missions_page, .width = 68},
    {{"Play", ICON_PLAY, UI_GREEN}, .asks = REQUEST_PLAY_NEW, .value = MODE_ENDLESS, .preferred = true, .width = 158},
    {{"Journey", ICON_MAP, UI_ORANGE, .stacked = true}, &levels_page, REQUEST_JOURNEY, .width = 68},
    {{"Daily", ICON_CALENDAR, UI_ORANGE, .stacked = true}, .asks = REQUEST_PLAY_NEW, .value = MODE_DAILY, .width = 68},
    {{"Seed", ICON_SEED, UI_ORANGE, .stacked = true}, &seed_page, .width = 68},
    /* What players make. Where the bar is one row, these stand under the options. */
    {{"Packs", ICON_LEAF, UI_BLUE, .stacked = true}, &packs_page, REQUEST_PACK, .value = SHELF_LIST, .width = 68},
    {{"Editor", ICON_PENCIL, UI_BLUE, .stacked = true}, .asks = REQUEST_EDIT, .width = 68},
};

enum { IN_A_ROW = 7, SIDE_WIDTH = 60 };

static void list(const Context *context, Menu *menu)
{
    Rect area = rect_padded(context->safe, 12, menu->upright ? 12 : 9);
    bool tall = menu->upright && context->safe.height > 690; /* there is room under the trail */
    menu_add_bar(menu, &area, tall ? 58 : 52, bar, menu->upright ? COUNT_OF(bar) : IN_A_ROW);
    for (Entry *entry = menu->entries; entry < menu->entries + menu->count; entry++)
        if (entry->preferred) /* it stands taller */
            cut_top(&entry->area, tall ? -12 : -6, 0);
    Rect side = rect_inset(context->safe, 12), corners = cut_top(&side, 46, 10);
    side = cut_right(&side, SIDE_WIDTH, 0);
    for (int i = menu->count; i < COUNT_OF(bar); i++)
        menu_add(menu, cut_top(&side, 52, 8), bar[i]);
    menu_add(menu, cut_right(&corners, 46, 0), (Entry){{NULL, ICON_GEAR, UI_BLUE}, &options_page});
    if (!context->in_browser)
        menu_add(menu, cut_left(&corners, 46, 0), (Entry){{NULL, ICON_POWER, UI_BLUE}, .asks = REQUEST_QUIT});
    cut_left(&corners, context->in_browser ? 0 : 6, 0);
    menu_add(menu, cut_left(&corners, 46, 0), (Entry){{NULL, ICON_PASTE, UI_BLUE}, .asks = REQUEST_PASTE});
}

/* The arrows are all that a run needs. Swipes are taught as they are wanted. */
static void draw_keys(const Context *context, double x, double y, bool upright)
{
    static const Control controls[] = {CONTROL_JUMP, CONTROL_CROUCH, CONTROL_DODGE, CONTROL_DASH, CONTROL_SPECIAL};
    enum { COUNT = COUNT_OF(controls) };
    double size = upright ? UI_LEAST_TEXT : 11, height = upright ? 30 : 24;
    BindingText names[COUNT];
    Caption labels[COUNT];
    Tip tips[COUNT];
    for (int i = 0; i < COUNT; i++) {
        labels[i] = caption_capitalised(control_names[controls[i]]);
        tips[i] = (Tip){trail_hint(context, controls[i], &names[i]), labels[i].text};
    }
    int per_line = upright ? 3 : COUNT;
    for (int first = 0; first < COUNT; first += per_line) {
        int count = first + per_line < COUNT ? per_line : COUNT - first;
        double width = tips_width(context, size, tips + first, count) + 16;
        ui_box(context->ui, rect_around(x, y, width, height), 9, colour_faded(UI_INK, 0.72));
        draw_tips(context, x, y, (TextStyle){size, COLOUR_WHITE}, tips + first, count);
        y += height + 3;
    }
}

static void draw(const Context *context, const Menu *menu)
{
    double x = rect_mid_x(menu->frame), y = (menu->frame.y + context->safe.y) / 2 + (menu->upright ? 44 : 0);
    ui_logo(context->ui, x, y + 92 + 2.5 * sway(context, 0.4), 330);
    y += menu->upright ? 18 : 0;
    int64_t best = store_profile(context->store)
                       ->bests[scores_are_multiplied(context->content)][context->settings->assist]
                       .endless_score;
    Caption own_best = caption("  •  Best %s", ui_count(best).text);
    double owner = draw_owner(context, x + (menu->upright ? 0 : 30), y + 173, 330, best > 0 ? own_best.text : "");
    if (best > 0 && !context->shelf->owner[0]) {
        Caption text = caption("Best %s%s", ui_count(best).text, context->settings->assist ? " with assist" : "");
        double middle = x + (menu->upright ? 15 : 52);
        double width = ui_text(context->ui, middle, y + 173, style_bold(16, ALIGN_CENTRE), text.text);
        draw_icon(context, ICON_TROPHY, middle - 15 - width / 2, y + 173, 22);
    }
    showcase_draw_purse(context, context->safe.x + context->safe.width - 68, context->safe.y + 34);
    if (!uses_pointer(context))
        draw_keys(context, x, y + 178 + (menu->upright ? fmax(owner, 26) + 2 : 24), menu->upright);
}

/* A seed may be typed or pasted straight onto the title. */
static Request handle(const Context *context, const Presses *presses)
{
    (void)context;
    bool seed = presses->pasted || (presses->typed[0] >= '0' && presses->typed[0] <= '9');
    return (Request){seed ? REQUEST_OPEN : REQUEST_NONE, .page = &seed_page, presses->typed};
}

const Page title_page = {"title", .handle = handle, .list = list, .draw = draw, .at_edge = true, .tap_anywhere = true};
