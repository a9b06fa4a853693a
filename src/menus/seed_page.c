/* Entering a seed: typed, pasted, or picked digit by digit. */
#include <inttypes.h>
#include <string.h>

#include "scurry/number.h"
#include "scurry/page.h"

enum { SEED_DIGITS = 16 };

typedef struct SeedPage {
    char seed[SEED_DIGITS + 1];
    Caption problem;
} SeedPage;

/* A seed, or the one in a link. Anything else leaves the seed as it was. */
static void take(const Context *context, const char *text)
{
    SeedPage *page = context->state;
    text += strspn(text, " \t\r\n");
    Span digits = span_trim((Span){text, text + strcspn(text, "\r\n")});
    const char *in_link = strstr(text, "seed=");
    if (in_link)
        digits = span_trim((Span){in_link + 5, in_link + strcspn(in_link, "&# \r\n")});
    else if (span_size(digits) > 5 && span_is((Span){digits.start, digits.start + 5}, "seed "))
        digits = span_trim((Span){digits.start + 5, digits.end}); /* as the card has it */
    uint64_t seed = 0;
    page->problem = (Caption){""};
    if (number_parse_whole(digits, SEED_MAX, &seed))
        snprintf(page->seed, sizeof page->seed, "%" PRIu64, seed);
    else if (!*text)
        page->problem = caption("There is nothing to paste. A seed is a whole number.");
    else
        page->problem =
            caption("A seed is a whole number up to %" PRIu64 ", not '%s'.", SEED_MAX, text_excerpt(digits).text);
}

static void enter(const Context *context, const char *text)
{
    if (text)
        take(context, text);
}

static Request add_digit(const Context *context, const Entry *entry)
{
    take(context, caption("%s%d", ((SeedPage *)context->state)->seed, entry->value).text);
    return (Request){0};
}

static Request erase(const Context *context, const Entry *entry)
{
    (void)entry;
    SeedPage *page = context->state;
    size_t length = strlen(page->seed);
    page->seed[length ? length - 1 : 0] = page->problem.text[0] = '\0';
    return (Request){0};
}

static Request play(const Context *context, const Entry *entry)
{
    (void)entry;
    SeedPage *page = context->state;
    Request request = {REQUEST_PLAY, .spec = {.mode = MODE_ENDLESS}};
    if (number_parse_whole(span_of(page->seed), SEED_MAX, &request.spec.seed))
        return request;
    page->problem = caption("Give a seed first: any number will do.");
    return (Request){0};
}

static Request handle(const Context *context, const Presses *presses)
{
    for (int i = 0; i < presses->erased; i++)
        erase(context, NULL);
    if (presses->pasted || presses->typed[0])
        take(context, caption("%s%s", presses->pasted ? "" : ((SeedPage *)context->state)->seed, presses->typed).text);
    return (Request){0};
}

static void list(const Context *context, Menu *menu)
{
    static const char *const digits[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    const SeedPage *page = context->state;
    const Entry bar[] = {
        {{"Erase", ICON_ERASE, UI_BLUE}, .act = erase, .width = 124},
        {{"Play", ICON_PLAY, page->seed[0] ? UI_GREEN : UI_STONE}, .act = play, .preferred = true, .width = 174},
        {{"Paste", ICON_PASTE, UI_BLUE}, .asks = REQUEST_PASTE, .width = 124},
    };
    Grid grid = {menu->upright ? 3 : 10, menu->upright ? 4 : 1, 6, 6};
    menu->body = rect_padded(menu->body, 3, 6);
    Rect buttons = cut_bottom(&menu->body, menu->upright ? 112 : 52, 14),
         keys = cut_bottom(&menu->body, menu->upright ? menu->body.height * 0.64 : 56, 5);
    for (int i = 0; i < COUNT_OF(digits); i++) {
        int digit = (i + 1) % 10, cell = i + (menu->upright && digit == 0); /* as on a phone */
        menu_add(menu, grid_cell(keys, grid, cell),
                 (Entry){{digits[digit], ICON_NONE, UI_ORANGE}, .act = add_digit, digit});
    }
    menu_add_bar(menu, &buttons, 52, bar, COUNT_OF(bar));
}

static void draw(const Context *context, const Menu *menu)
{
    const SeedPage *page = context->state;
    Rect body = menu->body;
    cut_top(&body, 4, 0);
    Rect field = rect_centred(cut_top(&body, 60, 4), 400, 60);
    double x = rect_mid_x(field), y = rect_mid_y(field);
    ui_box(context->ui, field, 16, UI_INK);
    ui_box(context->ui, rect_inset(field, 2), 14, UI_SAND);
    ui_box(context->ui, (Rect){field.x + 2, field.y + 6, field.width - 4, field.height - 8}, 14, COLOUR_WHITE);
    double width =
        ui_text(context->ui, x, y + 1, style_within(style_ink(32, ALIGN_CENTRE), field.width - 36), page->seed);
    ui_box(context->ui, rect_around(x + width / 2 + 4, y + 1, 3, 32), 1.5,
           colour_faded(UI_ORANGE, 0.7 + 0.3 * sway(context, 1)));
    if (page->problem.text[0])
        draw_wrapped(context, body, (TextStyle){13, 0xB82A25FFU, ALIGN_CENTRE}, page->problem.text);
    else
        draw_wrapped(context, body, style_note(menu->upright ? 16 : 13, ALIGN_CENTRE),
                     "One seed, one course. Type or paste a friend's, and run the very same trail.");
}

const Page seed_page = {"seed",           "Seed",       UI_ORANGE,    sizeof(SeedPage), .enter = enter,
                        .handle = handle, .list = list, .draw = draw, .shade = 0.35,    .typing = true};
