/* Typing a line of text, or a number. A browser lends its own field for text, and with that a phone's keyboard. */
#include "setting.h"

#include "scurry/layout.h"
#include "scurry/parts.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct TextPage {
    Setting setting;
    char text[SETTING_TEXT_SIZE];
    size_t caret;
    bool selected; /* all of it, so that typing replaces it */
    bool asked;    /* the browser shows its field */
    Caption problem, shown;
} TextPage;

static void enter(const Context *context, const char *text)
{
    (void)text;
    TextPage *page = context->state;
    page->setting = ((const Asker *)context->under)->setting;
    snprintf(page->text, sizeof page->text, "%.*s", SETTING_TEXT_SIZE - 1, setting_value(&page->setting).text);
    page->caret = strlen(page->text);
    page->selected = true;
}

static size_t step_from(const TextPage *page, size_t at, int way)
{
    if (way < 0 ? at == 0 : !page->text[at])
        return at;
    do
        at = way < 0 ? at - 1 : at + 1;
    while (at && ((unsigned char)page->text[at] & 0xC0) == 0x80);
    return at;
}

/* What is selected, or else the character on one side of the caret, or on neither. */
static void erase(TextPage *page, int way)
{
    size_t other = way ? step_from(page, page->caret, way) : page->caret;
    size_t from = page->selected ? 0
                  : way < 0      ? other
                                 : page->caret,
           to = page->selected ? strlen(page->text)
                : way < 0      ? page->caret
                               : other;
    memmove(page->text + from, page->text + to, strlen(page->text + to) + 1);
    page->caret = from;
    page->selected = false;
    page->problem.text[0] = '\0';
}

static void type(TextPage *page, const char *text)
{
    erase(page, 0);
    for (Span rest = span_of(text); rest.start < rest.end;) {
        const char *start = rest.start;
        bool control = text_next_character(&rest.start, rest.end) < ' ';
        size_t size = (size_t)(rest.start - start);
        if (strlen(page->text) + size >= sizeof page->text) {
            page->problem = caption("That is as long as it can be.");
            return;
        }
        memmove(page->text + page->caret + size, page->text + page->caret, strlen(page->text + page->caret) + 1);
        memcpy(page->text + page->caret, control ? " " : start, size);
        page->caret += size;
    }
}

static Request finish(const Context *context, const Entry *entry)
{
    (void)entry;
    TextPage *page = context->state;
    page->problem = setting_set(context, &page->setting, page->text);
    page->asked = false;
    return (Request){page->problem.text[0] ? REQUEST_STAY : REQUEST_BACK, .sound = SOUND_MENU_ACCEPT};
}

static Request handle_text(const Context *context, const Presses *presses)
{
    TextPage *page = context->state;
    Chord chord = presses->dabs.chord;
    int key = chord.key;
    if (presses->typed[0])
        type(page, presses->typed);
    if (key == NAMED_ENTER)
        return finish(context, NULL);
    if (key == NAMED_ESCAPE)
        return (Request){REQUEST_BACK, .sound = SOUND_MENU_BACK};
    if (key == 'v' && (chord.held & HELD_CTRL) && !context->in_browser)
        return (Request){REQUEST_PASTE};
    if (key == NAMED_BACKSPACE || key == NAMED_DELETE)
        erase(page, key == NAMED_DELETE ? 1 : -1);
    if (key == NAMED_HOME || key == NAMED_END || key == NAMED_LEFT || key == NAMED_RIGHT) {
        bool back = key == NAMED_HOME || key == NAMED_LEFT,
             far = page->selected || key == NAMED_HOME || key == NAMED_END;
        page->caret = !far ? step_from(page, page->caret, back ? -1 : 1) : back ? 0 : strlen(page->text);
        page->selected = false;
    }
    page->selected |= key == 'a' && (chord.held & HELD_CTRL);
    return (Request){0};
}

/* The browser's field holds the text until it is typed back. */
static Request update_text(const Context *context)
{
    TextPage *page = context->state;
    if (!context->in_browser || page->asked)
        return (Request){0};
    page->asked = true;
    page->shown = caption("%s", page->text);
    page->text[page->caret = 0] = '\0';
    const char *advice = page->problem.text[0] ? page->problem.text : page->setting.help;
    return (Request){REQUEST_ASK_TEXT, .asked = {page->setting.label, page->shown.text, advice}};
}

static void list_text(const Context *context, Menu *menu)
{
    (void)context;
    const Entry bar[] = {
        {{"Cancel", ICON_CROSS, UI_BLUE}, .asks = REQUEST_BACK, .width = 170},
        {{"OK", ICON_TICK, UI_GREEN}, .act = finish, .preferred = true, .width = 170},
    };
    menu_add_bar(menu, &menu->body, GALLERY_BAR, bar, COUNT_OF(bar));
}

static Request handle_number(const Context *context, const Presses *presses)
{
    for (int i = 0; i < presses->erased; i++)
        erase(context->state, -1);
    if (presses->typed[0])
        type(context->state, presses->typed);
    return (Request){0};
}

static Request press_key(const Context *context, const Entry *entry)
{
    if (entry->value)
        erase(context->state, -1);
    else
        type(context->state, entry->look.label);
    return (Request){REQUEST_STAY};
}

static void list_number(const Context *context, Menu *menu)
{
    static const char *const digits[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "0"};
    (void)context;
    const Entry bar[] = {
        {{"Erase", ICON_ERASE, UI_BLUE}, .act = press_key, true, .width = 170},
        {{"OK", ICON_TICK, UI_GREEN}, .act = finish, .preferred = true, .width = 170},
    };
    Grid grid = {menu->upright ? 3 : 10, menu->upright ? 4 : 1, 6, 6};
    Rect buttons = cut_bottom(&menu->body, menu->upright ? 108 : 50, GALLERY_GAP),
         keys = cut_bottom(&menu->body, menu->upright ? fmin(menu->body.height - 174, 300) : 50, 4);
    for (int i = 0; i < COUNT_OF(digits); i++)
        menu_add(menu, grid_cell(keys, grid, i + (menu->upright && i == 9)),
                 (Entry){{digits[i], ICON_NONE, UI_ORANGE}, .act = press_key});
    menu_add_bar(menu, &buttons, GALLERY_BAR, bar, COUNT_OF(bar));
}

/* Long text scrolls, so that the caret is always in the field. */
static void draw_field(const Context *context, Rect field)
{

    const TextPage *page = context->state;
    Ui *ui = context->ui;
    ui_box(ui, field, 14, UI_INK);
    ui_box(ui, rect_inset(field, 2), 12, COLOUR_WHITE);
    Rect inside = rect_padded(field, 14, 4), clip = ui_pixels(ui, rect_padded(inside, -4, 0));
    double size = 24;
    if (rect_is_upright(context->safe) && page->text[0]) /* it is set smaller first */
        size = fmin(size, floor(size * inside.width / ui_text_width(ui, size, page->text)));
    double caret = ui_text_width(ui, size, caption("%.*s", (int)page->caret, page->text).text), y = rect_mid_y(field);
    double x = inside.x - fmax(caret - inside.width, 0);
    canvas_clip(context->canvas, &clip);
    if (page->selected && page->text[0])
        ui_box(ui, (Rect){x - 2, y - 16, ui_text_width(ui, size, page->text) + 4, 32}, 5, 0xBFE6FAFFU);
    ui_text(ui, x, y, style_ink(size, ALIGN_LEFT), page->text);
    ui_box(ui, rect_around(x + caret + 1, y, 2.5, 30), 1, UI_ORANGE);
    canvas_clip(context->canvas, NULL);
}

static void draw(const Context *context, const Menu *menu)
{
    const TextPage *page = context->state;
    Rect body = rect_centred(menu->body, 460, 170);
    draw_wrapped(context, cut_top(&body, 30, 2), style_ink(20, ALIGN_CENTRE), page->setting.label);
    draw_field(context, cut_top(&body, 54, 2));
    bool wrong = page->problem.text[0];
    draw_wrapped(context, body, (TextStyle){14, wrong ? MISTAKE_INK : UI_BARK, ALIGN_CENTRE},
                 wrong ? page->problem.text : page->setting.help);
}

const Page text_page = {"text",      "Type",    UI_BLUE, sizeof(TextPage), enter,        .handle = handle_text,
                        update_text, list_text, draw,    .shade = 0.35,    .draws = true};
const Page number_page = {
    "number", "Settings",    UI_BLUE,       sizeof(TextPage), enter, .handle = handle_number, .list = list_number,
    draw,     .shade = 0.35, .typing = true};
