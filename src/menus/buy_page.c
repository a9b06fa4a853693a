/* Asks before coins are spent, and then shows off what they bought. It is opened with a text such as "skin moss". */
#include <math.h>

#include "showcase.h"

#define HASTY_S 0.4 /* a press sooner than this after the page opens was meant for the page before */

enum { BUTTON_HEIGHT = 52, CONFETTI = 36, GAP = 8 };

typedef struct Purchase {
    WareKind kind;
    char id[WARE_NAME_SIZE];
    double bought_s; /* on the page's clock; 0 until then */
} Purchase;

static void enter(const Context *context, const char *text)
{
    Purchase *purchase = context->state;
    Span rest = span_of(text), word = rest;
    span_next_word(&rest, "", &word);
    purchase->kind = (WareKind)text_find(word, ware_words);
    snprintf(purchase->id, sizeof purchase->id, "%s", span_trim(rest).start);
}

static const Ware *ware_of(const Context *context)
{
    const Purchase *purchase = context->state;
    return catalogue_choose(context->catalogue, purchase->kind, purchase->id);
}

static Request buy(const Context *context, const Entry *entry)
{
    (void)entry;
    const Ware *ware = ware_of(context);
    return (Request){context->page_s < HASTY_S ? REQUEST_STAY : REQUEST_BUY, (int)ware->kind, .text = ware->id};
}

/* Another window may spend the coins while this one asks. */
static Request update(const Context *context)
{
    Purchase *purchase = context->state;
    Standing standing = shop_standing(context, ware_of(context));
    if (standing != STANDING_OWNED)
        return (Request){standing == STANDING_AFFORDABLE ? REQUEST_NONE : REQUEST_BACK};
    if (purchase->bought_s > 0)
        return (Request){0};
    purchase->bought_s = context->page_s;
    return (Request){REQUEST_NONE, .sound = SOUND_MISSION};
}

static bool is_owned(const Context *context)
{
    return shop_standing(context, ware_of(context)) == STANDING_OWNED;
}

/* Upright, "Not now" lies where the shop has its own "Buy". */
static double buttons_height(const Context *context, const Menu *menu)
{
    return menu->upright && !is_owned(context) ? 2 * BUTTON_HEIGHT + GAP : BUTTON_HEIGHT;
}

/* "Buy" is not where the button that opens this page is, and has not got the focus. */
static void list(const Context *context, Menu *menu)
{
    Rect side = menu->body, row = cut_bottom(&side, buttons_height(context, menu), GAP);
    cut_left(&row, menu->upright ? 0 : 300 + 2 * GAP, 0);
    if (is_owned(context)) {
        menu_add(menu, row, (Entry){{"Great!", ICON_TICK, UI_GREEN}, .asks = REQUEST_BACK, .preferred = true});
        return;
    }
    menu_add(menu, menu->upright ? cut_bottom(&row, BUTTON_HEIGHT, GAP) : cut_left(&row, (row.width - GAP) / 2, GAP),
             (Entry){{"Not now", ICON_NONE, UI_BLUE}, .asks = REQUEST_BACK, .preferred = true});
    menu_add(menu, row, (Entry){{"Buy", ICON_NONE, UI_GREEN}, .act = buy});
}

static void draw_confetti(const Context *context, Rect stage, double since_s)
{
    static const Colour colours[] = {UI_GOLD, UI_RED, UI_PLUM, UI_GREEN, UI_BLUE, COLOUR_WHITE};
    for (int i = 0; i < CONFETTI && !context->settings->reduced_motion; i++) {
        double angle = i * 2.4, reach = (70 + i * 37 % 110) * (1 - exp(-4 * since_s));
        double x = rect_mid_x(stage) + reach * cos(angle),
               y = rect_mid_y(stage) + reach * sin(angle) + 60 * since_s * since_s;
        if (rect_holds(rect_inset(stage, 8), x, y))
            ui_box(context->ui, rect_around(x, y, i % 2 ? 9 : 5, i % 2 ? 5 : 9), 1.5, colours[i % COUNT_OF(colours)]);
    }
}

static void draw(const Context *context, const Menu *menu)
{
    const Purchase *purchase = context->state;
    const Ware *ware = ware_of(context);
    bool owned = is_owned(context), cheering = owned && context->page_s < purchase->bought_s + 1.5;
    Rect words = menu->body,
         stage = menu->upright ? cut_top(&words, fmin(words.height - 300, 340), GAP) : cut_left(&words, 300, 2 * GAP);
    cut_bottom(&words, buttons_height(context, menu), GAP);
    showcase_draw_stage(context, stage, ware, cheering ? "victory" : NULL);
    showcase_draw_balance(context, menu, stage);
    Caption name = caption("%s %s", ware->name, ware_words[ware->kind]);
    if (owned) {
        draw_confetti(context, stage, context->page_s - purchase->bought_s);
        draw_wrapped(context, words, style_ink(24, ALIGN_CENTRE), caption("The %s is yours!", name.text).text);
        return;
    }
    draw_wrapped(context, cut_top(&words, 84, 0), style_ink(22, ALIGN_CENTRE), caption("Buy the %s?", name.text).text);
    double x = rect_mid_x(words), y = words.y + 26;
    double width =
        ui_text(context->ui, x + 22, y, (TextStyle){38, UI_GOLD, ALIGN_CENTRE, UI_INK}, ui_count(ware->price).text);
    draw_icon(context, ICON_COIN, x - 2 - width / 2, y, 42);
    ui_text(context->ui, x, y + 44, style_within(style_note(14, ALIGN_CENTRE), words.width),
            caption("You will have %s left", ui_count(store_balance(context->store) - ware->price).text).text);
}

const Page buy_page = {"buy",        "Shop",       UI_PLUM,      sizeof(Purchase), enter, .update = update,
                       .list = list, .draw = draw, .shade = 0.35};
