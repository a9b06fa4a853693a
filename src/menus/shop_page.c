/* The shop: a tab for each kind of ware, its cards, and a running hero who tries them on.
 *
 * Keys and pads try on the card that has the focus. A pointer has to press one, and is then given a button. */
#include "showcase.h"

extern const Page buy_page;

enum { MOST_ROWS = 3, TAB_HEIGHT = 44, GAP = 6 };

typedef struct Shop {
    WareKind kind;
    int pressed[WARE_KIND_COUNT]; /* the card that was taken last */
    int64_t new_coins;            /* since the visit before */
    char wanted[2 * WARE_NAME_SIZE];
} Shop;

static const ButtonLook buy_look = {"Buy", ICON_NONE, UI_GREEN};

static const Ware *ware_at(const Context *context, int index)
{
    WareKind kind = ((const Shop *)context->state)->kind;
    return &context->catalogue->wares[kind][index < context->catalogue->counts[kind] ? index : 0];
}

static void enter(const Context *context, const char *text)
{
    (void)text;
    Shop *shop = context->state;
    shop->new_coins = store_unseen_coins(context->store);
    for (int kind = WARE_KIND_COUNT - 1; kind >= 0; kind--) {
        const Ware *worn = shop_worn(context->catalogue, context->store, (WareKind)kind);
        shop->pressed[kind] = (int)(worn - context->catalogue->wares[kind]);
        if (shop_has_news(context, (WareKind)kind, shop->new_coins))
            shop->kind = (WareKind)kind;
    }
}

static Request update(const Context *context)
{
    return (Request){store_unseen_coins(context->store) ? REQUEST_SEE_COINS : REQUEST_NONE};
}

static Request offer(const Context *context, const Entry *entry)
{
    Shop *shop = context->state;
    const Ware *ware = ware_at(context, entry->value);
    snprintf(shop->wanted, sizeof shop->wanted, "%s %s", ware_words[ware->kind], ware->id);
    return (Request){REQUEST_OPEN, .page = &buy_page, shop->wanted};
}

static Request take_card(const Context *context, const Entry *entry)
{
    Shop *shop = context->state;
    const Ware *ware = ware_at(context, entry->value);
    Standing standing = shop_standing(context, ware);
    shop->pressed[shop->kind] = entry->value;
    if (standing == STANDING_OWNED)
        return (Request){REQUEST_SETTINGS, .settings = shop_wearing(*context->settings, ware)};
    return standing == STANDING_AFFORDABLE && !uses_pointer(context) ? offer(context, entry) : (Request){REQUEST_STAY};
}

/* Asking for no sheet in particular brings the focus to the preferred card. */
static Request take_tab(const Context *context, const Entry *entry)
{
    ((Shop *)context->state)->kind = (WareKind)entry->value;
    return (Request){REQUEST_SHEET, -1};
}

static void paint_tab(const Context *context, const Entry *entry)
{
    const Shop *shop = context->state;
    ui_button(context->ui, entry->area, entry->look);
    if (entry->value != (int)shop->kind && shop_has_news(context, (WareKind)entry->value, shop->new_coins))
        showcase_draw_mark(context, entry->area);
}

static void paint_card(const Context *context, const Entry *entry)
{
    const Shop *shop = context->state;
    const Ware *ware = ware_at(context, entry->value);
    ButtonLook look = entry->look;
    look.focused = uses_pointer(context) ? entry->preferred || look.pressed : look.focused;
    look.colour = entry->look.focused ? 0xFAE9C6FFU : look.colour;
    showcase_draw_card(context, entry->area, look, ware);
    if (shop_is_new(context, ware, shop->new_coins))
        showcase_draw_mark(context, rect_inset(entry->area, 2));
}

typedef struct Places {
    Rect stage, tabs, cards, offer;
} Places;

/* Upright, all that is pressed lies under the stage, and the offer lowest. */
static Places places_of(const Menu *menu)
{
    Places places = {.cards = menu->body};
    if (menu->upright) {
        places.offer = cut_bottom(&places.cards, 58, GAP);
        places.stage = cut_top(&places.cards, places.cards.height * 0.5 - 90, 8);
    } else {
        places.stage = cut_left(&places.cards, 212, 10);
        places.offer = cut_bottom(&places.stage, 50, GAP);
    }
    places.tabs = cut_top(&places.cards, TAB_HEIGHT, 8);
    return places;
}

typedef struct Shelves {
    Rect cards, footer; /* which is empty if one sheet holds them all */
    Grid grid;
    int count, first, per_sheet;
} Shelves;

static Shelves shelves_of(const Context *context, const Menu *menu)
{
    const Shop *shop = context->state;
    int count = context->catalogue->counts[shop->kind], pressed = shop->pressed[shop->kind];
    int columns = menu->upright ? 4 : 5, rows = count > columns * MOST_ROWS || count <= columns * 2 ? 2 : MOST_ROWS;
    Shelves shelves = {places_of(menu).cards, .grid = {columns, rows, GAP, GAP}, count,
                       menu_first_on_sheet(menu, pressed < count ? pressed : 0, columns * rows), columns * rows};
    if (count > shelves.per_sheet)
        shelves.footer = cut_bottom(&shelves.cards, 46, GAP);
    return shelves;
}

static void add_cards(const Context *context, Menu *menu)
{
    const Shop *shop = context->state;
    Shelves shelves = shelves_of(context, menu);
    int first = shelves.first, pressed = shop->pressed[shop->kind];
    for (int i = first; i < first + shelves.per_sheet && i < shelves.count; i++)
        menu_add(menu, grid_cell(shelves.cards, shelves.grid, i - first),
                 (Entry){{ware_at(context, i)->name, .colour = UI_SAND},
                         .act = take_card,
                         i,
                         paint_card,
                         .preferred = i == pressed});
    menu_add_sheets(menu, shelves.footer, first, shelves.count, shelves.per_sheet);
}

static void list(const Context *context, Menu *menu)
{
    static const char *const tabs[WARE_KIND_COUNT] = {"Skins", "Scarves", "Trails"};
    const Shop *shop = context->state;
    Places places = places_of(menu);
    for (int kind = 0; kind < WARE_KIND_COUNT; kind++)
        menu_add(menu, grid_cell(places.tabs, (Grid){WARE_KIND_COUNT, 1, GAP}, kind),
                 (Entry){{tabs[kind], ICON_NONE, kind == (int)shop->kind ? UI_ORANGE : UI_STONE},
                         .act = take_tab,
                         kind,
                         paint_tab});
    add_cards(context, menu);
    int pressed = shop->pressed[shop->kind];
    if (uses_pointer(context) && shop_standing(context, ware_at(context, pressed)) == STANDING_AFFORDABLE)
        menu_add(menu, places.offer, (Entry){buy_look, .act = offer, pressed});
}

static void draw_saving(const Context *context, Rect area, const Ware *ware)
{
    int64_t balance = store_balance(context->store), missing = ware->price - balance;
    ui_text(context->ui, rect_mid_x(area), area.y + 13, style_ink(15, ALIGN_CENTRE),
            caption("%s more coin%s", ui_count(missing).text, missing == 1 ? "" : "s").text);
    ui_bar(context->ui, (Rect){area.x + 8, area.y + 27, area.width - 16, 17}, (double)balance / ware->price, UI_GOLD);
}

static void draw_mission_for(const Context *context, Rect area, const Ware *ware)
{
    const Mission *mission = missions_unlocking(context->missions, ware->id);
    ui_text(context->ui, rect_mid_x(area), area.y + 7, style_note(11, ALIGN_CENTRE),
            caption("Earned by mission %d", (int)(mission - context->missions->items) + 1).text);
    cut_top(&area, rect_is_upright(context->safe) ? 18 : 14, 0);
    draw_wrapped(context, area, style_ink(14, ALIGN_CENTRE), mission->text);
}

/* What it takes to have it. */
static void draw_offer(const Context *context, Rect area, const Ware *ware)
{
    Standing standing = shop_standing(context, ware);
    bool worn = ware == shop_worn(context->catalogue, context->store, ware->kind);
    if (standing == STANDING_DEAR) {
        draw_saving(context, area, ware);
    } else if (standing == STANDING_LOCKED) {
        draw_mission_for(context, area, ware);
    } else if (standing == STANDING_OWNED) {
        ShopGoal goal = shop_goal(context);
        draw_wrapped(context, cut_top(&area, rect_is_upright(context->safe) ? 22 : 24, 0), style_ink(16, ALIGN_CENTRE),
                     worn ? "You are wearing this" : "This is yours");
        draw_wrapped(context, area, style_note(12, ALIGN_CENTRE), goal.text);
    } else if (!uses_pointer(context)) {
        Hint hint = input_device(context->input) == DEVICE_PAD ? (Hint){HINT_PAD, "A"} : (Hint){HINT_KEY, "Up"};
        ui_button(context->ui, area, buy_look);
        ui_hint(context->ui, area.x + 30, rect_mid_y(area) - 2, 24, hint, 0);
    }
}

/* A dot for each sheet. */
static void draw_dots(const Context *context, Shelves shelves)
{
    int sheets = (shelves.count + shelves.per_sheet - 1) / shelves.per_sheet;
    for (int i = 0; i < sheets && sheets > 1; i++)
        ui_disc(context->ui, rect_mid_x(shelves.footer) + 18 * (i - (sheets - 1) / 2.0), rect_mid_y(shelves.footer),
                5.5, i == shelves.first / shelves.per_sheet ? UI_ORANGE : UI_SAND);
}

static void draw(const Context *context, const Menu *menu)
{
    const Shop *shop = context->state;
    const Entry *focus = &menu->entries[menu->focus];
    bool on_card = focus->act == take_card && !uses_pointer(context);
    const Ware *ware = on_card || uses_pointer(context)
                           ? ware_at(context, on_card ? focus->value : shop->pressed[shop->kind])
                           : shop_worn(context->catalogue, context->store, shop->kind);
    Places places = places_of(menu);
    showcase_draw_stage(context, places.stage, ware, NULL);
    draw_offer(context, places.offer, ware);
    if (menu->upright)
        draw_dots(context, shelves_of(context, menu));
    showcase_draw_balance(context, menu, places.stage);
}

const Page shop_page = {"shop",           "Shop",       UI_PLUM,      sizeof(Shop), enter,
                        .update = update, .list = list, .draw = draw, .shade = 0.35};
