#include "deeds.h"

#include <stdio.h>
#include <stdlib.h>

#include "desk_words.h"
#include "scurry/map_picture.h"
#include "scurry/name.h"
#include "scurry/workshop_pages.h"

#define ZOOM_STEP 1.3

static Request take_tool(Desk *desk, const Context *context, int tool)
{
    static const char *const tips[] = {[TOOL_PAINT] = "Paint: tap or drag on the map",
                                       [TOOL_ERASE] = "Erase: tap or drag over things",
                                       [TOOL_SELECT] = "Select: drag a thing to move it, or drag a box round many",
                                       [TOOL_PAN] = "Look round: drag the map. A tap moves the cursor"};
    desk->tool = (Tool)tool;
    desk->selection = tool == TOOL_SELECT || tool == TOOL_PAN ? desk->selection : (Block){0};
    desk_tell(desk, context, caption("%s", tips[tool]));
    return DONE;
}

/* The next mistake or warning after the cursor, or else where the chosen speed fails. */
static Request find_trouble(Desk *desk, const Context *context, int value)
{
    (void)context, (void)value;
    const Diag *notes = &desk->audit.notes;
    const Finding *finding = desk_finding(desk);
    Cell *places = mem_alloc((size_t)notes->count + 1, sizeof(Cell));
    int count = 0, next = 0;
    if (finding && finding->stuck)
        places[count++] = finding_cell(desk, finding);
    for (int i = 0; i < notes->count; i++)
        count += desk_cell_of_note(desk, &notes->items[i], &places[count]);
    for (int i = 0; i < count; i++)
        next = places[i].column == desk->cursor.column && places[i].row == desk->cursor.row ? (i + 1) % count : next;
    if (count)
        desk_go_to(desk, places[next]);
    desk->tip_s = 0;
    free(places);
    return count || !notes->count ? DONE : (Request){REQUEST_OPEN, .page = notes->errors ? &header_page : &report_page};
}

static Request play(Desk *desk, const Context *context, int from_the_start)
{
    const Finding *finding = desk_finding(desk);
    if (!finding) {
        Request request = find_trouble(desk, context, 0);
        desk_tell(desk, context, caption("Mend this first. %s", desk_status(desk, context).text.text));
        return request;
    }
    RoutePoint start = from_the_start ? (RoutePoint){0} : desk_start(desk);
    return (Request){REQUEST_TRY, .tryout = {desk->draft->name, desk->draft->text, desk->biome,
                                             finding->proof.speed_px_s, start.x, start.y}};
}

static Request reassure(Desk *desk, const Context *context, int value)
{
    (void)value;
    desk_tell(desk, context, caption("Every change is saved as you make it"));
    return DONE;
}

/* A search holds much memory, and the page that sends makes its own. */
static Request send(Desk *desk, const Context *context, int value)
{
    (void)value;
    if (desk->audit.content && !inquiry_is_final(desk->audit.inquiry))
        audit_begin(&desk->audit, &context->content->rules, desk->draft->name, desk->draft->text);
    return (Request){REQUEST_OPEN, .page = &send_page, .text = desk->draft->name};
}

static Request next_biome(Desk *desk, const Context *context, int value)
{
    (void)value;
    int next = 0;
    for (int i = 0; scene_biome_name(context->scene, i + 1); i++)
        next = name_is(scene_biome_name(context->scene, i), desk->biome) ? i + 1 : next;
    snprintf(desk->biome, sizeof desk->biome, "%s", scene_biome_name(context->scene, next));
    desk_tell(desk, context,
              caption("Shown in: %s. Where it is dealt is set in the header", caption_capitalised(desk->biome).text));
    return DONE;
}

static Request select_all(Desk *desk, const Context *context, int value)
{
    (void)context, (void)value;
    desk->selection = (Block){0, 0, desk->sketch.columns, desk->sketch.rows};
    desk->tool = TOOL_SELECT;
    return DONE;
}

static Request zoom(Desk *desk, const Context *context, int steps)
{
    (void)context;
    Easel *easel = &desk->easel;
    double fit = fmin((easel->area.width - 2 * UI_THUMB) / (desk->shown.columns + 1),
                      easel->area.height / (desk->shown.rows + 3));
    easel_zoom(easel, steps ? pow(ZOOM_STEP, steps) : fit / easel->cell,
               easel_to_window(easel, (Spot){desk->cursor.column + 0.5, desk->cursor.row + 0.5}));
    return DONE;
}

static Request next_speed(Desk *desk, const Context *context, int value)
{
    (void)context, (void)value;
    const Audit *audit = &desk->audit;
    if (audit->speed_count)
        desk->speed_px_s =
            inquiry_finding(audit->inquiry, (desk_speed(desk) + 1) % audit->speed_count)->proof.speed_px_s;
    desk->tip_s = 0;
    return DONE;
}

/* clang-format off */
const DeedType deeds[DEED_COUNT] = {
    [DEED_PAINT]       = {"Paint",          ICON_PENCIL,      .act = take_tool, TOOL_PAINT},
    [DEED_ERASE]       = {"Erase",          ICON_RUBBER,      "Right button", .act = take_tool, TOOL_ERASE},
    [DEED_SELECT]      = {"Select",         ICON_SELECT,      "Ctrl+drag", .act = take_tool, TOOL_SELECT},
    [DEED_PAN]         = {"Look round",     ICON_PAN,         "Middle button", .act = take_tool, TOOL_PAN},
    [DEED_UNDO]        = {"Undo",           ICON_UNDO,        "Ctrl+Z", {{'z', HELD_CTRL}}, deed_step, -1},
    [DEED_REDO]        = {"Redo",           ICON_REDO,        "Ctrl+Y", {{'y', HELD_CTRL}, {'z', HELD_CTRL | HELD_SHIFT}}, deed_step, 1},
    [DEED_COPY]        = {"Copy",           ICON_COPY,        "Ctrl+C", {{'c', HELD_CTRL}}, deed_copy, false},
    [DEED_CUT]         = {"Cut",            ICON_CUT,         "Ctrl+X", {{'x', HELD_CTRL}}, deed_copy, true},
    [DEED_PASTE]       = {"Paste",          ICON_PASTE,       "Ctrl+V", {{'v', HELD_CTRL}}, deed_paste},
    [DEED_DELETE]      = {"Delete",         ICON_BIN,         "Delete", {{NAMED_DELETE}}, deed_fill, true},
    [DEED_FILL]        = {"Fill",           ICON_FILL,        "Space", .act = deed_fill, false},
    [DEED_PLAY]        = {"Play",           ICON_PLAY,        "Enter", {{NAMED_ENTER}}, play, false},
    [DEED_TROUBLE]     = {"Find trouble",   ICON_WARNING,     "F8", {{NAMED_F8}}, find_trouble},
    [DEED_SAVE]        = {"Save",           ICON_TICK,        "Ctrl+S", {{'s', HELD_CTRL}}, reassure},
    [DEED_PLAY_ALL]    = {"Play it all",    ICON_PLAY,        "Shift+Enter", {{NAMED_ENTER, HELD_SHIFT}}, play, true},
    [DEED_SEND]        = {"Send",           ICON_SHARE,       "Ctrl+L", {{'l', HELD_CTRL}}, send},
    [DEED_HEADER]      = {"Header",         ICON_GEAR,        "F2", {{NAMED_F2}}, .opens = &header_page},
    [DEED_REPORT]      = {"Report",         ICON_WARNING,     "F4", {{NAMED_F4}}, .opens = &report_page},
    [DEED_ADD_COLUMN]  = {"Insert column",  ICON_ADD_COLUMN,  "Ctrl+I", {{'i', HELD_CTRL}}, deed_columns, 1},
    [DEED_DROP_COLUMN] = {"Delete column",  ICON_DROP_COLUMN, "Ctrl+K", {{'k', HELD_CTRL}}, deed_columns, -1},
    [DEED_ADD_ROW]     = {"Insert row",     ICON_ADD_ROW,     "Ctrl+U", {{'u', HELD_CTRL}}, deed_rows, 1},
    [DEED_DROP_ROW]    = {"Delete row",     ICON_DROP_ROW,    "Ctrl+J", {{'j', HELD_CTRL}}, deed_rows, -1},
    [DEED_PALETTE]     = {"Palette",        ICON_TILES,       "Ctrl+P", {{'p', HELD_CTRL}}, .opens = &palette_page},
    [DEED_BIOME]       = {"Next biome",     ICON_LEAF,        "Ctrl+B", {{'b', HELD_CTRL}}, next_biome},
    [DEED_SELECT_ALL]  = {"Select all",     ICON_SELECT,      "Ctrl+A", {{'a', HELD_CTRL}}, select_all},
    [DEED_HELP]        = {"Help",           ICON_QUESTION,    "F1", {{NAMED_F1}}, .opens = &drawing_help_page},
    [DEED_ZOOM_IN]     = {"Zoom in",        ICON_ZOOM_IN,     "Ctrl+Plus", {{'+', HELD_CTRL}, {'=', HELD_CTRL}}, zoom, 1},
    [DEED_ZOOM_OUT]    = {"Zoom out",       ICON_ZOOM_OUT,    "Ctrl+Minus", {{'-', HELD_CTRL}}, zoom, -1},
    [DEED_FIT]         = {"Show it all",    ICON_EXPAND,      "Ctrl+0", {{'0', HELD_CTRL}}, zoom, 0},
    [DEED_SPEED]       = {"Next speed",     ICON_FORWARD,     "Ctrl+G", {{'g', HELD_CTRL}}, next_speed},
};
/* clang-format on */

Request deed_do(Deed deed, Desk *desk, const Context *context)
{
    const DeedType *type = &deeds[deed];
    return type->opens ? (Request){REQUEST_OPEN, .page = type->opens} : type->act(desk, context, type->value);
}

bool deed_is_ready(Deed deed, const Desk *desk, const Context *context)
{
    switch (deed) {
    case DEED_UNDO:
        return draft_can_undo(desk->draft);
    case DEED_REDO:
        return draft_can_redo(desk->draft);
    case DEED_PASTE:
        return context->clipboard->columns > 0;
    case DEED_PLAY:
    case DEED_PLAY_ALL:
        return desk->audit.content != NULL;
    default:
        return true;
    }
}
