/* How to draw, for each way of working. It opens on the one in hand. */
#include "desk.h"

enum { BY_TOUCH, BY_MOUSE, BY_KEYS, WAYS, MOST_LINES = 14 };

/* clang-format off */
static const char *const lines[WAYS][MOST_LINES][2] = {
    [BY_TOUCH] = {{"Tap or drag", "Paint what is chosen"},   {"Two fingers", "Look round"},
                  {"Pinch", "Zoom"},                         {"The strip", "Jump along the map"},
                  {"Select tool", "Drag a thing or a box"},  {"Blue handle", "Drag for the length"},
                  {"A slope", "Drag from end to end"},       {"A speed", "See its route"},
                  {"Blue line", "A fair way through"},       {"Play", "From where the hero is"}},
    [BY_MOUSE] = {{"Left button", "Paint what is chosen"},   {"Right button", "Erase"},
                  {"Shift+drag", "Paint or erase a box"},    {"Ctrl+drag", "Select, or move a thing"},
                  {"Wheel", "Zoom"},                         {"Shift+wheel", "Go along the map"},
                  {"Middle button", "Look round"},           {"The strip", "Jump along the map"},
                  {"Blue handle", "Drag for the length"},    {"A slope", "Drag from end to end"},
                  {"A speed", "See its route"},              {"Play", "From where the hero is"}},
    [BY_KEYS] = {{"Arrows", "Move the cursor"},              {"PgUp, PgDn", "A screen at a time"},
                 {"Shift+arrows", "Select"},                 {"Ctrl+arrows", "Move a thing"},
                 {"# = o R / ...", "Paint that glyph"},      {"Space", "Paint the last again"},
                 {"[ and ]", "Choose another"},              {"Delete", "Erase"},
                 {"Ctrl+C, X, V", "Copy, cut, paste"},       {"Ctrl+Z, Y", "Undo, redo"},
                 {"Enter", "Play; Esc comes back"},          {"Ctrl+G", "Next speed"},
                 {"F8", "Find trouble"},                     {"Tab", "The menu, and its keys"}},
};
/* clang-format on */

static void enter(const Context *context, const char *text)
{
    (void)text;
    Device device = input_device(context->input);
    *(int *)context->state = device == DEVICE_TOUCH ? BY_TOUCH : device == DEVICE_MOUSE ? BY_MOUSE : BY_KEYS;
}

static Request choose(const Context *context, const Entry *entry)
{
    *(int *)context->state = entry->value;
    return (Request){REQUEST_STAY};
}

static void list(const Context *context, Menu *menu)
{
    static const char *const names[WAYS] = {"Touch", "Mouse", "Keys"};
    int way = *(const int *)context->state;
    Rect tabs = rect_centred(cut_bottom(&menu->body, 46, 6), 360, 46);
    for (int i = 0; i < WAYS; i++)
        menu_add(menu, grid_cell(tabs, (Grid){WAYS, 1, 8}, i),
                 (Entry){{names[i], .colour = i == way ? UI_ORANGE : UI_STONE},
                         .act = choose,
                         i,
                         .preferred = i == way,
                         .at_once = true});
}

static void draw(const Context *context, const Menu *menu)
{
    int way = *(const int *)context->state, count = 0;
    while (count < MOST_LINES && lines[way][count][0])
        count++;
    Grid grid = menu->upright ? (Grid){1, count, 0, 3} : (Grid){2, count / 2, 10, 3};
    for (int i = 0; i < count; i++) {
        Rect line = grid_cell(menu->body, grid, i), term = rect_centred(cut_left(&line, 108, 8), 108, 26);
        ui_box(context->ui, term, 8, UI_SAND);
        ui_text(context->ui, rect_mid_x(term), rect_mid_y(term),
                style_within(style_ink(14, ALIGN_CENTRE), term.width - 4), lines[way][i][0]);
        ui_text(context->ui, line.x, rect_mid_y(line), style_within(style_note(14, ALIGN_LEFT), line.width),
                lines[way][i][1]);
    }
}

const Page drawing_help_page = {"drawing-help", "Drawing",    UI_GREEN,     sizeof(int),
                                enter,          .list = list, .draw = draw, .shade = 0.45};
