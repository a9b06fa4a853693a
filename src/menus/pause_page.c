/* The pause page: the way back into the run, with its missions and its controls as a reminder. */
#include <string.h>

#include "scurry/sharing.h"

extern const Page levels_page, options_page;

static const Entry bar[] = {
    {{"Home", ICON_HOME, UI_BLUE, .stacked = true}, .asks = REQUEST_LEAVE, .width = 76},
    {{"Restart", ICON_RETRY, UI_ORANGE, .stacked = true}, .asks = REQUEST_RETRY, .width = 76},
    {{"Resume", ICON_PLAY, UI_GREEN}, .asks = REQUEST_BACK, .preferred = true, .width = 180},
    {{"Options", ICON_GEAR, UI_BLUE, .stacked = true}, &options_page, .width = 76},
    {{"Levels", ICON_MAP, UI_ORANGE, .stacked = true}, &levels_page, REQUEST_LEAVE, .width = 76}, /* in the Journey */
};

static void list(const Context *context, Menu *menu)
{
    bool fifth = context->run->state.spec.mode == MODE_JOURNEY || context->guest;
    menu->body = menu->upright ? rect_padded(menu->frame, 12, 32) : rect_padded(menu->frame, fifth ? 62 : 104, 32);
    Entry entries[COUNT_OF(bar)];
    memcpy(entries, bar, sizeof bar);
    if (context->run->drill)
        entries[1] =
            (Entry){{"Real run", ICON_PLAY, UI_ORANGE, .stacked = true}, .asks = REQUEST_END_DRILL, .width = 76};
    if (context->guest)
        entries[4] = (Entry){{"Course", ICON_MAP, UI_ORANGE, .stacked = true}, &course_page, .width = 76};
    menu_add_bar(menu, &menu->body, menu->upright ? 60 : 56, entries, COUNT_OF(bar) - !fifth);
}

static void draw_controls(const Context *context, Rect area, Grid grid, double size)
{
    draw_card(context, area, (ButtonLook){.colour = UI_SAND});
    area = (Rect){area.x + 14, area.y + 3, area.width - 12, area.height - 8};
    for (int control = 0; control < BUTTON_COUNT; control++) {
        BindingText name;
        Caption label = caption_capitalised(control_names[control]);
        Tip tip = {control_hint(context, (Control)control, &name), label.text};
        Rect cell = grid_cell(area, grid, control);
        draw_tips(context, cell.x + tips_width(context, size, &tip, 1) / 2, rect_mid_y(cell),
                  style_ink(size, ALIGN_LEFT), &tip, 1);
    }
}

static void draw(const Context *context, const Menu *menu)
{
    const MissionSlate *slate = &context->run->slate;
    Grid controls = menu->upright ? (Grid){2, 3} : (Grid){3, 2};
    double controls_height = (menu->upright ? 42 : 29) * controls.rows + 8, mission_height = menu->upright ? 42 : 28;
    double course_height = menu->upright ? 44 : 20;
    Rect body = menu->body;
    cut_bottom(&body, 2, 0);
    Rect panel = cut_bottom(&body, 58 + course_height + (mission_height + 1) * slate->count + controls_height, 0);
    ui_panel(context->ui, panel);
    ui_ribbon(context->ui, rect_mid_x(panel), panel.y + 4, UI_BLUE, "Paused");
    Rect inside = rect_inset(panel, 18);
    draw_controls(context, cut_bottom(&inside, controls_height, 0), controls, menu->upright ? 16 : 13);
    inside = rect_padded(inside, 8, 0);
    cut_top(&inside, 13, 0);
    draw_wrapped(context, cut_top(&inside, course_height, 3), style_note(menu->upright ? 17 : 13, ALIGN_CENTRE),
                 caption_course(context->run).text);
    for (int i = 0; i < slate->count; i++)
        draw_mission(context, cut_top(&inside, mission_height, 1), &slate->slots[i], true);
}

static Request handle(const Context *context, const Presses *presses)
{
    (void)context;
    return (Request){presses->fresh & BIT(NAV_PAUSE) ? REQUEST_BACK : REQUEST_NONE};
}

const Page pause_page = {"pause", .handle = handle, .list = list, .draw = draw, .back = REQUEST_BACK, .shade = 0.5};
