/* All that can be painted. */
#include "desk.h"
#include "glyphs_on_offer.h"

enum { PER_SHEET = 21 };

static Request choose(const Context *context, const Entry *entry)
{
    desk_take_glyph(context->under, context, (uint32_t)entry->value);
    return (Request){REQUEST_BACK};
}

static void paint(const Context *context, const Entry *entry)
{
    const Desk *desk = context->under;
    bool upright = rect_is_upright(context->safe);
    ButtonLook look = entry->look;
    Caption label = caption_capitalised(look.label);
    Rect area = rect_inset(entry->area, 3),
         name = cut_bottom(&area,
                           upright ? ui_paragraph_height(context->ui, entry->area.width - 2, 14, label.text) : 16, 0);
    look.focused |= input_device(context->input) == DEVICE_TOUCH && desk->glyph == (uint32_t)entry->value;
    draw_card(context, entry->area, look);
    draw_swatch(context, area, (uint32_t)entry->value);
    ui_text_in(context->ui, rect_padded(name, -2, 0), style_ink(upright ? 14 : 11, ALIGN_CENTRE), label.text);
    if (input_device(context->input) != DEVICE_TOUCH)
        ui_text(context->ui, area.x + 8, area.y + 9, style_note(upright ? 14 : 11, ALIGN_CENTRE),
                (char[]){(char)entry->value, '\0'});
}

static void list(const Context *context, Menu *menu)
{
    const Desk *desk = context->under;
    const Rules *rules = &context->content->rules;
    uint32_t glyphs[MAX_GLYPHS];
    int count = glyphs_on_offer(rules, glyphs), chosen = 0;
    for (int i = 0; i < count; i++)
        chosen = glyphs[i] == desk->glyph ? i : chosen;
    int first = menu_first_on_sheet(menu, chosen, PER_SHEET);
    Rect tiles = rect_padded(menu->body, -6, -2), footer = cut_bottom(&tiles,
                                                                      menu->upright       ? 54
                                                                      : count > PER_SHEET ? 46
                                                                                          : 18,
                                                                      4);
    Grid grid = menu->upright ? (Grid){3, 7, 4, 4} : (Grid){7, 3, 4, 4};
    for (int i = first; i < count && i < first + PER_SHEET; i++)
        menu_add(
            menu, grid_cell(tiles, grid, i - first),
            (Entry){
                {glyph_noun(rules, glyphs[i]), .colour = UI_SAND}, .act = choose, (int)glyphs[i], paint, i == chosen});
    menu->body = menu_add_sheets(menu, footer, first, count, PER_SHEET);
}

static void draw(const Context *context, const Menu *menu)
{
    const Entry *entry = &menu->entries[menu->focus];
    if (entry->act == choose)
        draw_wrapped(context, menu->body, style_ink(14, ALIGN_CENTRE),
                     glyph_line(&context->content->rules, (uint32_t)entry->value).text);
}

const Page palette_page = {"palette", "Palette", UI_BLUE, .list = list, .draw = draw, .shade = 0.45};
