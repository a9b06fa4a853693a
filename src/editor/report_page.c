/* All that is said of a chunk: its mistakes and warnings, and the verdict at each speed. A line leads to its place. */
#include "deeds.h"
#include "desk_words.h"

static Request choose(const Context *context, const Entry *entry)
{
    Desk *desk = context->under;
    const Diag *notes = &desk->audit.notes;
    Cell cell;
    if (entry->value >= notes->count) {
        const Finding *finding = inquiry_finding(desk->audit.inquiry, entry->value - notes->count);
        desk->speed_px_s = finding->proof.speed_px_s;
        desk_go_to(desk, finding->stuck ? finding_cell(desk, finding) : desk->cursor);
    } else if (desk_cell_of_note(desk, &notes->items[entry->value], &cell)) {
        desk_go_to(desk, cell);
    } else if (notes->items[entry->value].severity == SEVERITY_ERROR) {
        desk->asked = DEED_HEADER;
    }
    desk->tip_s = 0;
    return (Request){REQUEST_BACK};
}

static void paint(const Context *context, const Entry *entry)
{
    const Desk *desk = context->under;
    const Diag *notes = &desk->audit.notes;
    Remark remark = entry->value < notes->count
                        ? remark_on_note(desk, &notes->items[entry->value])
                        : remark_on_finding(desk, inquiry_finding(desk->audit.inquiry, entry->value - notes->count));
    Rect area = rect_padded(entry->area, 6, 2), badge = cut_left(&area, 28, 6);
    draw_card(context, entry->area, entry->look);
    draw_badge(context, remark.icon, rect_mid_x(badge), rect_mid_y(badge) - 1, 14, remark.colour);
    draw_wrapped(context, area, style_ink(14, ALIGN_LEFT), remark.text.text);
}

static void list(const Context *context, Menu *menu)
{
    const Audit *audit = &((const Desk *)context->under)->audit;
    int count = audit->notes.count + audit->speed_count, per_sheet = menu->upright ? 6 : 4;
    int first = menu_first_on_sheet(menu, 0, per_sheet);
    Rect lines = menu->body, footer = cut_bottom(&lines, 46, 4);
    for (int i = first; i < count && i < first + per_sheet; i++)
        menu_add(menu, grid_cell(lines, (Grid){1, per_sheet, 0, 4}, i - first),
                 (Entry){{.colour = UI_SAND}, .act = choose, i, paint, i == first});
    menu_add_sheets(menu, footer, first, count, per_sheet);
}

static Request update(const Context *context)
{
    return (Request){desk_audit((Desk *)context->under, context) ? REQUEST_WAKE : REQUEST_STAY};
}

const Page report_page = {"report",     "Report",          UI_ORANGE,    .update = update,
                          .list = list, .flow = FLOW_LIST, .shade = 0.45};
