/* The three missions on offer, and how many are done. */
#include "pages.h"

static ScreenId play(App *app, const Entry *entry)
{
    (void)entry;
    return app_play_new(app, MODE_ENDLESS);
}

static void list(App *app, Menu *menu)
{
    (void)app;
    menu_add(menu, (Rect){462, 264, 138, 46}, (Entry){{"Play", ICON_PLAY, UI_GREEN}, play, .preferred = true});
}

static void draw_offer(App *app, Rect area, const MissionSlot *slot)
{
    Ui *ui = app->ui;
    const Mission *mission = &slot->mission;
    double y = area.y + area.height / 2;
    double width = area.width - 170;
    draw_card(app, area, (ButtonLook){.colour = UI_SAND});
    draw_badge(app, ICON_TARGET, area.x + 31, y - 1, 21, UI_PLUM);
    ui_text(ui, area.x + 62, y - 13, style_within(style_ink(17, ALIGN_LEFT), width), mission->text);
    ui_bar(ui, (Rect){area.x + 62, y + 3, 230, 16}, (double)slot->best / mission->goal, UI_GOLD);
    ui_text(ui, area.x + 301, y + 11, style_within(style_note(13, ALIGN_LEFT), width - 239),
            caption("%s/%s%s", ui_count(slot->best).text, ui_count(mission->goal).text,
                    mission->scope == SCOPE_ONE_RUN && slot->best > 0 ? " at best" : "")
                .text);
    if (mission->unlocks[0]) {
        double x = area.x + area.width - 52;
        ui_icon(ui, ICON_SHIRT, x, y - 10, (IconStyle){24, UI_GOLD, UI_INK});
        ui_text(ui, x, y + 14, style_within(style_ink(12, ALIGN_CENTRE), 92),
                caption("%s skin", caption_capitalised(mission->unlocks).text).text);
    } else {
        ui_text(ui, area.x + area.width - 52, y - 1, style_note(12, ALIGN_CENTRE),
                mission->scope == SCOPE_ONE_RUN ? "In one run" : "Over all runs");
    }
}

static void draw(App *app, const Menu *menu)
{
    MissionSlate slate = mission_slate(&app->missions, app->store);
    for (int i = 0; i < slate.count; i++)
        draw_offer(app, menu_place(menu, (Rect){40, 62 + 66 * i, 560, 60}), &slate.slots[i]);
    int count = app->missions.count;
    if (slate.count == 0) {
        draw_icon(app, ICON_TROPHY, menu->frame.x + 320, menu->frame.y + 130, 80);
        ui_text(app->ui, menu->frame.x + 320, menu->frame.y + 200, style_ink(22, ALIGN_CENTRE),
                count ? "Every mission is done!" : "There are no missions.");
    }
    if (count == 0)
        return;
    int done = missions_done_count(&app->missions, app->store);
    Rect bar = menu_place(menu, (Rect){84, 287, 356, 16});
    draw_icon(app, ICON_TROPHY, bar.x - 24, bar.y, 34);
    ui_text(app->ui, bar.x + 2, bar.y - 11, style_ink(14, ALIGN_LEFT), caption("%d of %d done", done, count).text);
    ui_bar(app->ui, bar, (double)done / count, UI_GREEN);
}

const Page page_missions = {PAGE_SCREEN("missions"), "Missions", UI_PLUM, .shade = 0.35, .list = list, .draw = draw,
                            .back = page_opener};
