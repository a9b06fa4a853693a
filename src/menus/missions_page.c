/* The three missions on offer, and how many are done. */
#include "facts.h"

enum { FOOTER_HEIGHT = 46, PLAY_WIDTH = 138, UPRIGHT_PLAY_HEIGHT = 58 };

static void list(const Context *context, Menu *menu)
{
    (void)context;
    Rect body = menu->body, footer = cut_bottom(&body, menu->upright ? UPRIGHT_PLAY_HEIGHT : FOOTER_HEIGHT, 0);
    menu_add(
        menu, menu->upright ? footer : cut_right(&footer, PLAY_WIDTH, 0),
        (Entry){{"Play", ICON_PLAY, UI_GREEN}, .asks = REQUEST_PLAY_NEW, .value = MODE_ENDLESS, .preferred = true});
}

static void draw_reward(const Context *context, Rect area, const Mission *mission)
{
    double x = rect_mid_x(area), y = rect_mid_y(area);
    if (!mission->unlocks[0]) {
        ui_text(context->ui, x, y - 1, style_note(12, ALIGN_CENTRE),
                mission->scope == SCOPE_ONE_RUN ? "In one run" : "Over all runs");
        return;
    }
    ui_icon(context->ui, ICON_SHIRT, x, y - 10, (IconStyle){24, UI_GOLD, UI_INK});
    ui_text(context->ui, x, y + 14, style_within(style_ink(12, ALIGN_CENTRE), area.width - 12),
            caption("%s skin", caption_skin(context, mission->unlocks).text).text);
}

/* Upright, it is a line along the card's foot. */
static void draw_reward_line(const Context *context, Rect area, const Mission *mission)
{
    ui_box(context->ui, area, 8, UI_CREAM);
    if (!mission->unlocks[0]) {
        draw_reward(context, area, mission);
        return;
    }
    Rect words = rect_around(rect_mid_x(area) + 12, rect_mid_y(area), area.width - 36, area.height);
    double width = ui_text_in(context->ui, words, style_ink(15, ALIGN_CENTRE),
                              caption("%s skin", caption_skin(context, mission->unlocks).text).text);
    ui_icon(context->ui, ICON_SHIRT, rect_mid_x(area) - width / 2 - 2, rect_mid_y(area),
            (IconStyle){18, UI_GOLD, UI_INK});
}

static void draw_offer(const Context *context, Rect area, const MissionSlot *slot, bool upright)
{
    const Mission *mission = &slot->mission;
    draw_card(context, area, (ButtonLook){.colour = UI_SAND});
    if (upright) {
        cut_bottom(&area, 7, 0);
        draw_reward_line(context, rect_padded(cut_bottom(&area, 26, 0), 6, 0), mission);
    } else {
        draw_reward(context, cut_right(&area, 104, 4), mission);
    }
    Rect badge = cut_left(&area, 62, 0);
    draw_badge(context, ICON_TARGET, rect_mid_x(badge), rect_mid_y(badge) - 1, 21, UI_PLUM);
    area = upright ? rect_centred(rect_padded(area, 0, 3), area.width, 90) : rect_padded(area, 0, 6);
    cut_right(&area, upright ? 10 : 0, 0);
    Rect progress = cut_bottom(&area, 26, 0);
    draw_wrapped(context, area, style_ink(upright ? 19 : 17, ALIGN_LEFT), mission->text);
    Caption count = caption("%s/%s%s", ui_count(slot->best).text, ui_count(mission->goal).text,
                            mission->scope == SCOPE_ONE_RUN && slot->best > 0 ? " at best" : "");
    double length = upright ? fmax(progress.width - ui_text_width(context->ui, 13, count.text) - 10, 40) : 230;
    ui_bar(context->ui, rect_padded(cut_left(&progress, length, 9), 0, 5), (double)slot->best / mission->goal, UI_GOLD);
    ui_text(context->ui, progress.x, rect_mid_y(progress), style_within(style_note(13, ALIGN_LEFT), progress.width),
            count.text);
}

static void draw(const Context *context, const Menu *menu)
{
    Rect body = facts_draw_owner(context, menu, menu->body, context->shelf->missions_wait ? ": missions wait" : "");
    cut_bottom(&body, menu->upright ? UPRIGHT_PLAY_HEIGHT + 6 : 0, 0);
    Rect footer = cut_bottom(&body, FOOTER_HEIGHT, menu->upright ? 6 : 10);
    const Store *store = context->shelf->missions_wait ? store_real(context->store) : context->store;
    MissionSlate slate = mission_slate(context->missions, store);
    for (int i = 0; i < slate.count; i++)
        draw_offer(context, grid_cell(body, (Grid){1, MISSIONS_AT_ONCE, .gap_y = 6}, i), &slate.slots[i],
                   menu->upright);
    int count = context->missions->count, done = missions_done_count(context->missions, store);
    if (slate.count == 0) {
        draw_icon(context, ICON_TROPHY, rect_mid_x(body), rect_mid_y(body) - 28, 80);
        ui_text(context->ui, rect_mid_x(body), rect_mid_y(body) + 42, style_ink(22, ALIGN_CENTRE),
                count ? "Every mission is done!" : "There are no missions.");
    }
    if (count == 0)
        return;
    Rect trophy = cut_left(&footer, 40, 4);
    cut_right(&footer, menu->upright ? 0 : PLAY_WIDTH + 22, 0);
    double y = rect_mid_y(footer);
    draw_icon(context, ICON_TROPHY, rect_mid_x(trophy), y, 34);
    ui_text(context->ui, footer.x + 2, y - 11, style_ink(14, ALIGN_LEFT), caption("%d of %d done", done, count).text);
    ui_bar(context->ui, (Rect){footer.x, y, footer.width, 16}, (double)done / count, UI_GREEN);
}

const Page missions_page = {"missions", "Missions", UI_PLUM, .list = list, .draw = draw, .shade = 0.35};
