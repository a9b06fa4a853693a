/* The buttons of the chunk editor. */
#include "deeds.h"
#include "desk_words.h"
#include "glyphs_on_offer.h"
#include "scurry/number.h"

enum { GAP = 3, SIDE = 46, MOST_SPEEDS = 6 };

#define IDLE 0x9C7350FFU
#define SPENT 0x6E5440FFU

static Request act(const Context *context, const Entry *entry)
{
    return deed_do((Deed)entry->value, context->state, context);
}

/* The label is for whoever cannot see the icon. */
static void paint_icon(const Context *context, const Entry *entry)
{
    ButtonLook look = entry->look;
    look.label = NULL;
    look.icon = look.colour == SPENT ? ICON_NONE : look.icon;
    ui_button(context->ui, entry->area, look);
    if (look.colour == SPENT)
        ui_icon(context->ui, entry->look.icon, rect_mid_x(entry->area), rect_mid_y(entry->area) - 2,
                (IconStyle){24, 0xFFFFFF48U});
}

/* An icon over a word, in the size that the window's shape asks for. */
static void draw_stacked(const Context *context, const Entry *entry, Icon icon, Colour tint, const char *text)
{
    Rect area = entry->area;
    double sunk = entry->look.pressed ? 2 : 0, x = rect_mid_x(area);
    ui_icon(context->ui, icon, x, area.y + 14 + sunk, (IconStyle){16, tint, UI_INK});
    ui_text(context->ui, x, area.y + 31 + sunk,
            style_within(style_bold(desk_areas(context).text_size, ALIGN_CENTRE), area.width - 4), text);
}

static void paint_named(const Context *context, const Entry *entry)
{
    ui_button(context->ui, entry->area,
              (ButtonLook){NULL, ICON_NONE, entry->look.colour, entry->look.focused, entry->look.pressed});
    draw_stacked(context, entry, entry->look.icon, COLOUR_WHITE, entry->look.label);
}

static Entry entry_of(const Context *context, Deed deed, Colour colour)
{
    colour = deed_is_ready(deed, context->state, context) ? colour : SPENT;
    return (Entry){{deeds[deed].name, deeds[deed].icon, colour}, deeds[deed].opens, .act = act, (int)deed, paint_icon};
}

static Request choose_speed(const Context *context, const Entry *entry)
{
    Desk *desk = context->state;
    const Finding *finding = inquiry_finding(desk->audit.inquiry, entry->value);
    desk->speed_px_s = finding->proof.speed_px_s;
    desk->tip_s = 0;
    if (finding->stuck)
        desk_go_to(desk, finding_cell(desk, finding));
    return (Request){REQUEST_STAY};
}

static void paint_speed(const Context *context, const Entry *entry)
{
    const Desk *desk = context->state;
    const Finding *finding = inquiry_finding(desk->audit.inquiry, entry->value);
    Remark remark = remark_on_finding(desk, finding);
    bool chosen = entry->value == desk_speed(desk);
    Rect face = rect_inset(entry->area, chosen ? 3.5 : 2);
    ui_box(context->ui, entry->area, 11, chosen ? COLOUR_WHITE : UI_INK);
    ui_box(context->ui, face, chosen ? 7.5 : 9,
           colour_mix(remark.colour, UI_INK,
                      chosen                ? 0
                      : entry->look.focused ? 0.2
                                            : 0.42));
    draw_stacked(context, entry, remark.icon, COLOUR_WHITE, number_text(finding->proof.speed_px_s, 0).text);
}

/* The label is for whoever cannot see the icon. */
static const char *verdict_label(const Finding *finding)
{
    static const char *const labels[] = {[VERDICT_FAIR] = "Fair",
                                         [VERDICT_TIGHT] = "Too tight",
                                         [VERDICT_NO_ROUTE] = "No way through",
                                         [VERDICT_UNDECIDED] = "Undecided"};
    return finding_has_verdict(finding) ? labels[finding->proof.verdict] : "Checking";
}

/* With more speeds than fit, those round the chosen one show. */
static void add_speeds(const Context *context, Menu *menu, Rect area)
{
    const Desk *desk = context->state;
    int count = desk->audit.speed_count, shown = count < MOST_SPEEDS ? count : MOST_SPEEDS;
    int first = (int)fmax(0, fmin(desk_speed(desk) - MOST_SPEEDS / 2.0, count - shown));
    if (!count) {
        const char *label = desk->audit.notes.errors > 1 ? "Mend the mistakes" : "Mend the mistake";
        menu_add(menu, rect_centred(area, 250, SIDE), (Entry){{label, ICON_CROSS, UI_RED}, .act = act, DEED_TROUBLE});
    }
    area = rect_centred(area, shown * 64, SIDE);
    for (int i = 0; i < shown; i++)
        menu_add(menu, grid_cell(area, (Grid){shown, 1, 2}, i),
                 (Entry){{verdict_label(inquiry_finding(desk->audit.inquiry, first + i))},
                         .act = choose_speed,
                         first + i,
                         paint_speed});
}

static Request choose_glyph(const Context *context, const Entry *entry)
{
    Desk *desk = context->state;
    desk->selection = (Block){0};
    desk_take_glyph(desk, context, (uint32_t)entry->value);
    return (Request){REQUEST_STAY};
}

static void paint_glyph(const Context *context, const Entry *entry)
{
    const Desk *desk = context->state;
    bool chosen = desk->tool == TOOL_PAINT && desk->glyph == (uint32_t)entry->value;
    ui_box(context->ui, entry->area, 11, chosen ? UI_GOLD : entry->look.focused ? UI_CREAM : UI_INK);
    if (chosen)
        ui_box(context->ui, rect_inset(entry->area, 3), 8.5, UI_INK);
    draw_swatch(context, rect_inset(entry->area, chosen ? 4.5 : 2), (uint32_t)entry->value);
}

static void add_brushes(const Context *context, Menu *menu, const Areas *areas)
{
    static const Deed of_selection[] = {DEED_COPY, DEED_CUT, DEED_PASTE, DEED_DELETE, DEED_FILL};
    const Desk *desk = context->state;
    if (desk->tool == TOOL_SELECT || desk->selection.columns) {
        for (int i = 0; i < COUNT_OF(of_selection); i++) {
            Entry entry = entry_of(context, of_selection[i], UI_PLUM);
            entry.paint = paint_named;
            menu_add(menu, grid_cell(areas->brushes, (Grid){COUNT_OF(of_selection), 1, GAP}, i), entry);
        }
        return;
    }
    Grid grid = {areas->slots, 1, GAP};
    for (int i = 0; i < areas->slots - 1; i++)
        menu_add(menu, grid_cell(areas->brushes, grid, i),
                 (Entry){{glyph_noun(&context->content->rules, desk->recent[i])},
                         .act = choose_glyph,
                         (int)desk->recent[i],
                         paint_glyph});
    menu_add(menu, grid_cell(areas->brushes, grid, areas->slots - 1), entry_of(context, DEED_PALETTE, UI_BLUE));
}

void desk_list(const Context *context, Menu *menu)
{
    const Desk *desk = context->state;
    Areas areas = desk_areas(context);
    Rect title = areas.title, map = rect_inset(areas.map, 6);
    menu_add(menu, cut_left(&title, SIDE, 0),
             (Entry){{"Back", ICON_LEFT, UI_RED}, .asks = REQUEST_BACK, .paint = paint_icon});
    menu_add(menu, cut_right(&title, SIDE, GAP),
             (Entry){{"Menu", ICON_MORE, UI_BLUE}, &deeds_page, .paint = paint_icon});
    menu_add(menu, cut_right(&title, SIDE, GAP), entry_of(context, DEED_HEADER, UI_BLUE));
    Entry play = entry_of(context, DEED_PLAY, UI_GREEN);
    play.paint = NULL;
    menu_add(menu, areas.play, play);

    add_speeds(context, menu, areas.speeds);
    for (int i = 0; i < 2; i++)
        menu_add(menu, grid_cell(areas.history, (Grid){2, 1, GAP}, i),
                 entry_of(context, i ? DEED_REDO : DEED_UNDO, UI_WOOD));
    for (Tool tool = TOOL_PAINT; tool <= TOOL_PAN; tool++)
        menu_add(menu, grid_cell(areas.tools, (Grid){TOOL_PAN + 1, 1, GAP}, (int)tool),
                 entry_of(context, DEED_PAINT + tool, desk->tool == tool ? UI_ORANGE : IDLE));
    add_brushes(context, menu, &areas);
    if (desk->audit.notes.count > desk->audit.notes.errors)
        menu_add(menu, (Rect){map.x + map.width - UI_THUMB - 1, map.y, UI_THUMB + 1, UI_THUMB + 1},
                 entry_of(context, DEED_REPORT, UI_ORANGE));
    menu->notices = (Rect){map.x, map.y + SIDE + GAP, map.width, map.height - SIDE - GAP};
}

Caption desk_name_button(const Context *context, const Entry *entry)
{
    if (entry->act == choose_glyph)
        return glyph_line(&context->content->rules, (uint32_t)entry->value);
    if (entry->act == choose_speed)
        return remark_on_finding(context->state,
                                 inquiry_finding(((const Desk *)context->state)->audit.inquiry, entry->value))
            .text;
    const char *keys = entry->act ? deeds[entry->value].keys : entry->opens ? "Tab" : "Esc";
    return keys ? caption("%s (%s)", entry->look.label, keys) : caption("%s", entry->look.label);
}
