/* The packs on the shelf: a row for each, with its switch and a way to play it. */

#include "pack_card.h"

extern const Page pack_page;

enum { GAP = 6, BUTTON_HEIGHT = 46, SWITCH_WIDTH = 94, PLAY_WIDTH = 92, ADD_WIDTH = 150 };

typedef struct Sheet {
    Rect rows, footer;
    Grid grid;
    int first, end;
} Sheet;

/* The state is the id of the pack that it opens at. */
static void enter(const Context *context, const char *text)
{
    snprintf(context->state, sizeof(PackId), "%s", text ? text : "");
}

static int preferred_pack(const Context *context)
{
    const Shelved *item = shelf_find(context->shelf, context->state);
    return item ? (int)(item - context->shelf->items) : 0;
}

static Sheet sheet_of(const Context *context, const Menu *menu)
{
    Sheet sheet = {menu->body, .grid = {1, menu->upright && menu->body.height > 580 ? 4 : 3, .gap_y = GAP}};
    sheet.footer = cut_bottom(&sheet.rows, BUTTON_HEIGHT, GAP);
    int count = context->shelf->count, per_sheet = sheet.grid.rows;
    sheet.first = menu_first_on_sheet(menu, preferred_pack(context), per_sheet);
    while (sheet.first > 0 && sheet.first >= count) /* its last pack was removed */
        sheet.first -= per_sheet;
    sheet.end = sheet.first + per_sheet < count ? sheet.first + per_sheet : count;
    return sheet;
}

static Request open_pack(const Context *context, const Entry *entry)
{
    return (Request){REQUEST_OPEN, .page = &pack_page, context->shelf->items[entry->value].id.text};
}

/* Upright, the title has room for two lines, and the summary for the rest. */
static void draw_upright_words(const Context *context, const Shelved *item, Rect area, TextStyle note)
{
    Ui *ui = context->ui;
    Caption byline = pack_byline(item), summary = pack_summary(item);
    double stars = item->level_count && !item->mistakes.errors ? 72 : 0;
    double title = ui_text_width(ui, UI_LEAST_TEXT, shelved_title(item)) > area.width - stars ? 36 : 26;
    double by = ui_paragraph_height(ui, area.width, note.size, byline.text);
    double what = ui_paragraph_height(ui, area.width, note.size, summary.text);
    if (title + by + what > area.height) /* the pack's own page has it */
        by = 0;
    area = rect_centred(area, area.width, title + by + what + 1e-3);
    Rect line = cut_top(&area, title, 0);
    pack_draw_stars(context, item, line.x + line.width - 2, rect_mid_y(line));
    cut_right(&line, stars, 0);
    ui_text_in(ui, line, style_ink(20, ALIGN_LEFT), shelved_title(item));
    if (by > 0)
        ui_paragraph(ui, cut_top(&area, by, 0), style_note(note.size, ALIGN_LEFT), byline.text);
    ui_paragraph(ui, area, note, summary.text);
}

static void paint_about(const Context *context, const Entry *entry)
{
    const Shelved *item = &context->shelf->items[entry->value];
    if (entry->look.focused)
        draw_card(context, entry->area, entry->look);
    Rect area = rect_padded(entry->area, 6, 0), badge = cut_left(&area, 42, 7);
    pack_draw_badge(context, item, rect_mid_x(badge), rect_mid_y(badge) - 1, 20);
    Rect more = cut_right(&area, 14, 5); /* it opens a page */
    ui_icon(context->ui, ICON_RIGHT, rect_mid_x(more), rect_mid_y(more) - 1, (IconStyle){16, UI_WOOD});
    TextStyle note = style_within(style_note(14, ALIGN_LEFT), area.width), last = note;
    last.colour = item->mistakes.errors ? 0xB3261EFFU : note.colour;
    if (rect_is_upright(context->safe)) {
        draw_upright_words(context, item, area, last);
        return;
    }
    Caption byline = pack_byline(item);
    double y = rect_mid_y(area) - (*byline.text ? 18 : 10);
    double stars = pack_draw_stars(context, item, area.x + area.width - 2, y);
    ui_text(context->ui, area.x, y, style_within(style_ink(18, ALIGN_LEFT), area.width - stars), shelved_title(item));
    if (*byline.text)
        ui_text(context->ui, area.x, y += 18, note, byline.text);
    ui_text(context->ui, area.x, y + (*byline.text ? 17 : 20), last, pack_summary(item).text);
}

static void list_row(const Context *context, Menu *menu, Rect row, int index)
{
    const Shelved *item = &context->shelf->items[index];
    bool sound = !item->mistakes.errors, playable = pack_can_be_played(item);
    Rect about = rect_inset(row, 2), buttons = {0};
    if (sound && menu->upright)
        buttons = rect_padded(cut_bottom(&about, BUTTON_HEIGHT + 4, 2), 4, 2);
    else if (sound)
        buttons = rect_padded(cut_right(&about, SWITCH_WIDTH + PLAY_WIDTH + GAP + 8, 2), 4, 0);
    buttons = rect_centred(buttons, buttons.width, BUTTON_HEIGHT);
    bool preferred = index == preferred_pack(context);
    menu_add(menu, about, (Entry){{shelved_title(item)}, .act = open_pack, index, paint_about, preferred && !playable});
    if (sound)
        menu_add(menu, cut_left(&buttons, SWITCH_WIDTH, GAP), pack_switch_entry(item, index, UI_CREAM));
    Entry play = pack_play_entry(index);
    play.preferred = preferred;
    if (playable)
        menu_add(menu, buttons, play);
}

static void list(const Context *context, Menu *menu)
{
    Sheet sheet = sheet_of(context, menu);
    int count = context->shelf->count;
    for (int i = sheet.first; i < sheet.end; i++)
        list_row(context, menu, grid_cell(sheet.rows, sheet.grid, i - sheet.first), i);
    Rect footer = menu_add_sheets(menu, sheet.footer, sheet.first, count, sheet.grid.rows);
    if (context->in_browser)
        menu_add(menu, rect_centred(footer, menu->upright ? footer.width : ADD_WIDTH, BUTTON_HEIGHT),
                 (Entry){{"Add a pack", ICON_NONE, count ? UI_BLUE : UI_GREEN},
                         .asks = REQUEST_PICK_FILES,
                         .preferred = !count});
}

static void draw_empty(const Context *context, const Menu *menu, Rect area)
{
    static const struct {
        Icon icon;
        Colour colour;
        const char *word;
    } kinds[] = {{ICON_MAP, UI_ORANGE, "Levels"},
                 {ICON_PAW, UI_RED, "Enemies"},
                 {ICON_SHIRT, UI_PLUM, "Looks"},
                 {ICON_MUSIC, UI_BLUE, "Sounds"}};
    area = rect_centred(area, 470, menu->upright ? 330 : 210);
    draw_wrapped(context, cut_top(&area, menu->upright ? 70 : 36, GAP), style_ink(22, ALIGN_CENTRE),
                 "Packs bring more to play");
    Rect row = rect_centred(cut_top(&area, 84, GAP), 340, 84);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Rect cell = grid_cell(row, (Grid){COUNT_OF(kinds), 1}, i);
        draw_badge(context, kinds[i].icon, rect_mid_x(cell), cell.y + 30, 27, kinds[i].colour);
        ui_text(context->ui, rect_mid_x(cell), cell.y + 71, style_ink(14, ALIGN_CENTRE), kinds[i].word);
    }
    draw_wrapped(
        context, area, style_note(16, ALIGN_CENTRE),
        context->in_browser
            ? "Get one from a friend as a .zip, and add it here. A course that comes as a link can be kept here too."
            : "Get one from a friend as a .zip or a folder, and drop it on this window. A course that comes as a link "
              "can be kept here too.");
}

static void draw(const Context *context, const Menu *menu)
{
    Sheet sheet = sheet_of(context, menu);
    int count = context->shelf->count;
    if (!count) {
        draw_empty(context, menu, context->in_browser ? sheet.rows : menu->body);
        return;
    }
    for (int i = sheet.first; i < sheet.end; i++)
        draw_card(context, grid_cell(sheet.rows, sheet.grid, i - sheet.first), (ButtonLook){.colour = UI_SAND});
    if (!context->in_browser)
        draw_wrapped(context, rect_padded(sheet.footer, count > sheet.grid.rows ? 58 : 0, 0),
                     style_note(14, ALIGN_CENTRE), "To add a pack, drop it on this window.");
}

const Page packs_page = {"packs", "Packs", UI_ORANGE, sizeof(PackId), enter, .list = list, .draw = draw, .shade = 0.35};
