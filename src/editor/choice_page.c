/* Choosing the value of a setting, or for a list any number of them. */
#include "setting.h"

#include "scurry/layout.h"
#include "scurry/parts.h"

enum { PER_SHEET = 12, BY_DEFAULT = -1 };

typedef struct ChoicePage {
    Asker asker;
    Lineup choices;
    bool typed; /* it has handed over to the page that takes any number */
} ChoicePage;

static const Page choice_page;

Request setting_request(const Context *context, const Setting *setting)
{
    if (setting->field && setting->field->kind == FIELD_SWITCH) {
        setting_set(context, setting, setting_is_on(setting) ? "" : "yes");
        return (Request){REQUEST_STAY};
    }
    Lineup choices = setting_choices(context, setting);
    const Page *page = choices.count ? &choice_page : setting_is_number(setting) ? &number_page : &text_page;
    lineup_free(&choices);
    return (Request){REQUEST_OPEN, .page = page};
}

static void enter(const Context *context, const char *text)
{
    (void)text;
    ChoicePage *page = context->state;
    page->asker = *(const Asker *)context->under;
    page->choices = setting_choices(context, &page->asker.setting);
}

static void leave(void *state)
{
    lineup_free(&((ChoicePage *)state)->choices);
}

static bool is_chosen(const Setting *setting, const char *choice)
{
    Caption value = setting_value(setting);
    bool chosen = text_is(value.text, choice);
    for (Span rest = span_of(value.text), item; setting_is_list(setting) && ini_next_item(&rest, &item);)
        chosen |= span_is(item, choice);
    return chosen;
}

/* The list with a choice put in or taken out. Words that are not on offer stay. */
static Caption flipped(const Setting *setting, const char *choice)
{
    Caption value = setting_value(setting), list = {""};
    for (Span rest = span_of(value.text), item; ini_next_item(&rest, &item);)
        if (!span_is(item, choice))
            list = caption("%s %.*s", list.text, (int)span_size(item), item.start);
    return is_chosen(setting, choice) ? list : caption("%s %s", list.text, choice);
}

static Request choose(const Context *context, const Entry *entry)
{
    const ChoicePage *page = context->state;
    const Setting *setting = &page->asker.setting;
    const char *choice = entry->value == BY_DEFAULT ? "" : page->choices.names[entry->value];
    bool flips = setting_is_list(setting) && *choice;
    Caption fault = setting_set(context, setting, flips ? flipped(setting, choice).text : choice);
    return (Request){flips || fault.text[0] ? REQUEST_STAY : REQUEST_BACK, .notice = fault, .warns = true};
}

static Request type_other(const Context *context, const Entry *entry)
{
    (void)entry;
    ((ChoicePage *)context->state)->typed = true;
    return (Request){REQUEST_OPEN, .page = &number_page};
}

static Request update(const Context *context)
{
    return (Request){((ChoicePage *)context->state)->typed ? REQUEST_BACK : REQUEST_NONE};
}

static void paint_choice(const Context *context, const Entry *entry)
{
    Caption label = caption_of_chunk(entry->look.label);
    ButtonLook look = entry->look;
    look.label = label.text;
    ui_button(context->ui, entry->area, look);
}

static void list(const Context *context, Menu *menu)
{
    const ChoicePage *page = context->state;
    const Setting *setting = &page->asker.setting;
    int first = menu_first_on_sheet(menu, 0, PER_SHEET), count = page->choices.count;
    Rect area = menu->body;
    menu->body = cut_top(&area, menu->upright ? 96 : 52, 2);
    Rect footer = menu_add_sheets(menu, cut_bottom(&area, 46, GALLERY_GAP), first, count, PER_SHEET);
    int columns = menu->upright ? 2 : count > 6 ? 4 : 3;
    Grid grid = {columns, ((count < PER_SHEET ? count : PER_SHEET) + columns - 1) / columns, 6, 4};
    grid.gap_y = menu->upright ? 6 : 4;
    area = rect_centred(area, area.width, grid.rows * (menu->upright ? 84 : 58));
    for (int i = first; i < count && i < first + PER_SHEET; i++) {
        bool chosen = is_chosen(setting, page->choices.names[i]);
        menu_add(menu, grid_cell(area, grid, i - first),
                 (Entry){{page->choices.names[i], chosen ? ICON_TICK : ICON_NONE, chosen ? UI_GREEN : UI_WOOD},
                         .act = choose,
                         i,
                         paint_choice,
                         chosen});
    }
    Entry extras[2];
    int extra = 0;
    if (setting->absent)
        extras[extra++] = (Entry){
            {"Default", ICON_RETRY, UI_BLUE}, .act = choose, BY_DEFAULT, .preferred = !setting_value(setting).text[0]};
    if (setting->field->kind == FIELD_NUMBER)
        extras[extra++] = (Entry){{"Other", ICON_KEYBOARD, UI_BLUE}, .act = type_other};
    else if (setting_is_list(setting))
        extras[extra++] = (Entry){{"Done", ICON_TICK, UI_GREEN}, .asks = REQUEST_BACK};
    for (int i = 0; i < extra; i++)
        menu_add(menu, grid_cell(rect_centred(footer, extra * 160, 46), (Grid){extra, 1, GALLERY_GAP}, i), extras[i]);
}

static void draw(const Context *context, const Menu *menu)
{
    const Setting *setting = &((const ChoicePage *)context->state)->asker.setting;
    Rect words = menu->body;
    draw_wrapped(context, cut_top(&words, 28, 0), style_ink(20, ALIGN_CENTRE), setting->label);
    draw_wrapped(context, words, style_note(14, ALIGN_CENTRE), setting->help);
}

static const Page choice_page = {"choice",         "Settings", UI_BLUE, sizeof(ChoicePage), enter, .leave = leave,
                                 .update = update, list,       draw,    .shade = 0.35};
