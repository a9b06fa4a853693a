/* The pause page: the way back into the run, with its missions and its controls as a reminder. */
#include "pages.h"

static ScreenId resume(App *app)
{
    (void)app;
    return SCREEN_RUN;
}

static ScreenId choose(App *app, const Entry *entry)
{
    switch (entry->look.icon) {
    case ICON_HOME:
        return app_leave(app);
    case ICON_RETRY:
        return app_retry(app);
    default:
        return resume(app);
    }
}

static void list(App *app, Menu *menu)
{
    (void)app;
    menu_add(menu, (Rect){104, 272, 76, 56}, (Entry){{"Home", ICON_HOME, UI_BLUE, .stacked = true}, choose});
    menu_add(menu, (Rect){188, 272, 76, 56}, (Entry){{"Restart", ICON_RETRY, UI_ORANGE, .stacked = true}, choose});
    menu_add(menu, (Rect){272, 272, 180, 56}, (Entry){{"Resume", ICON_PLAY, UI_GREEN}, choose, .preferred = true});
    menu_add(menu, (Rect){460, 272, 76, 56},
             (Entry){{"Options", ICON_GEAR, UI_BLUE, .stacked = true}, menu_go, SCREEN_OPTIONS});
}

static void draw_controls(App *app, Rect area)
{
    for (int control = 0; control < BUTTON_COUNT; control++) {
        int line = control / 3;
        BindingText name;
        Caption label = caption_capitalised(control_names[control]);
        Tip tip = {prompt_hint(app, (Control)control, &name), label.text};
        double x = area.x + area.width * (control % 3) / 3 + tips_width(app, 13, &tip, 1) / 2;
        draw_tips(app, x, area.y + area.height * (line + 0.5) / 2, style_ink(13, ALIGN_LEFT), &tip, 1);
    }
}

static void draw(App *app, const Menu *menu)
{
    const MissionSlate *slate = &app->run.slate;
    double x = menu->frame.x + UI_WIDTH / 2.0;
    double top = 122 - 29 * slate->count;
    ui_panel(app->ui, menu_place(menu, (Rect){104, top - 4, 432, 266 - top}));
    ui_ribbon(app->ui, x, menu->frame.y + top, UI_BLUE, "Paused");
    ui_text(app->ui, x, menu->frame.y + top + 37, style_within(style_note(13, ALIGN_CENTRE), 380),
            caption_course(&app->run).text);
    for (int i = 0; i < slate->count; i++)
        draw_mission(app, menu_place(menu, (Rect){130, top + 50 + 29 * i, 380, 28}), &slate->slots[i], true);
    draw_card(app, menu_place(menu, (Rect){122, 178, 396, 66}), (ButtonLook){.colour = UI_SAND});
    draw_controls(app, menu_place(menu, (Rect){136, 181, 384, 58}));
}

static ScreenId update(App *app)
{
    return app->presses.fresh & BIT(NAV_PAUSE) ? resume(app) : menu_update(app);
}

const Page page_pause = {
    {"pause", menu_enter, update, menu_draw}, .shade = 0.5, .list = list, .draw = draw, .back = resume};
