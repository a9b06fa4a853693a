/* Entering a seed: typed, pasted, or picked digit by digit. */
#include <inttypes.h>
#include <string.h>

#include "pages.h"
#include "scurry/number.h"

bool seed_take(App *app, const char *text)
{
    Pages *pages = app->pages;
    text += strspn(text, " \t\r\n");
    Span digits = span_trim((Span){text, text + strcspn(text, "\r\n")});
    const char *in_link = strstr(text, "seed=");
    if (in_link)
        digits = span_trim((Span){in_link + 5, in_link + strcspn(in_link, "&# \r\n")});
    else if (span_size(digits) > 5 && span_is((Span){digits.start, digits.start + 5}, "seed "))
        digits = span_trim((Span){digits.start + 5, digits.end}); /* as the card has it */
    uint64_t seed = 0;
    if (!number_parse_whole(digits, SEED_MAX, &seed)) {
        snprintf(pages->seed_problem, sizeof pages->seed_problem,
                 "A seed is a whole number up to %" PRIu64 ", not '%s'.", SEED_MAX, text_excerpt(digits).text);
        return false;
    }
    snprintf(pages->seed, sizeof pages->seed, "%" PRIu64, seed);
    pages->seed_problem[0] = '\0';
    return true;
}

static ScreenId add_digit(App *app, const Entry *entry)
{
    seed_take(app, caption("%s%d", app->pages->seed, entry->value).text);
    return app->screen;
}

static ScreenId erase(App *app, const Entry *entry)
{
    (void)entry;
    size_t length = strlen(app->pages->seed);
    app->pages->seed[length ? length - 1 : 0] = '\0';
    app->pages->seed_problem[0] = '\0';
    return app->screen;
}

static ScreenId paste(App *app, const Entry *entry)
{
    (void)entry;
    app_paste(app);
    return app->screen;
}

static ScreenId play(App *app, const Entry *entry)
{
    (void)entry;
    RunSpec spec = {.mode = MODE_ENDLESS};
    if (number_parse_whole(span_of(app->pages->seed), SEED_MAX, &spec.seed))
        return app_play(app, spec);
    strcpy(app->pages->seed_problem, "Give a seed first: any number will do.");
    return app->screen;
}

static bool take_typing(App *app)
{
    const Presses *presses = &app->presses;
    for (int i = 0; i < presses->erased; i++)
        erase(app, NULL);
    if (presses->pasted)
        seed_take(app, presses->typed);
    else if (presses->typed[0])
        seed_take(app, caption("%s%s", app->pages->seed, presses->typed).text);
    if (presses->pasted || presses->typed[0])
        app->pages->focus[SCREEN_SEED] = -1; /* so that Enter plays it */
    return false;
}

static void list(App *app, Menu *menu)
{
    static const char *const digits[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    for (int i = 0; i < COUNT_OF(digits); i++) {
        int digit = (i + 1) % 10;
        menu_add(menu, (Rect){43 + 56 * i, 182, 50, 56},
                 (Entry){{digits[digit], ICON_NONE, UI_ORANGE}, add_digit, digit});
    }
    menu_add(menu, (Rect){99, 252, 124, 52}, (Entry){{"Erase", ICON_ERASE, UI_BLUE}, erase});
    menu_add(menu, (Rect){233, 252, 174, 52},
             (Entry){{"Play", ICON_PLAY, app->pages->seed[0] ? UI_GREEN : UI_STONE}, play, .preferred = true});
    menu_add(menu, (Rect){417, 252, 124, 52}, (Entry){{"Paste", ICON_PASTE, UI_BLUE}, paste});
}

static void draw(App *app, const Menu *menu)
{
    const Pages *pages = app->pages;
    Rect field = menu_place(menu, (Rect){120, 72, 400, 60});
    double x = field.x + field.width / 2;
    double y = field.y + field.height / 2;
    ui_box(app->ui, field, 16, UI_INK);
    ui_box(app->ui, rect_inset(field, 2), 14, UI_SAND);
    ui_box(app->ui, (Rect){field.x + 2, field.y + 6, field.width - 4, field.height - 8}, 14, COLOUR_WHITE);
    double width = ui_text(app->ui, x, y + 1, style_within(style_ink(32, ALIGN_CENTRE), 364), pages->seed);
    ui_box(app->ui, rect_around(x + width / 2 + 4, y + 1, 3, 32), 1.5,
           colour_faded(UI_ORANGE, 0.7 + 0.3 * sway(app, 1)));
    TextStyle style = style_note(13, ALIGN_CENTRE);
    if (pages->seed_problem[0])
        style.colour = 0xB82A25FFU;
    ui_paragraph(app->ui, menu_place(menu, (Rect){50, 143, 540, 34}), style,
                 pages->seed_problem[0]
                     ? pages->seed_problem
                     : "One seed, one course. Type or paste a friend's, and run the very same trail.");
}

static ScreenId back(App *app)
{
    app->pages->seed[0] = app->pages->seed_problem[0] = '\0';
    return SCREEN_TITLE;
}

const Page page_seed = {{"seed", menu_enter, menu_update, menu_draw, .typing = true},
                        "Seed",
                        UI_ORANGE,
                        .shade = 0.35,
                        .list = list,
                        .draw = draw,
                        .back = back,
                        .intercept = take_typing};
