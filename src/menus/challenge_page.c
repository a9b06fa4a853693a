/* A friend's challenge: the score to beat and where it was made. The race waits underneath, at its first tick. */
#include "facts.h"
#include "scurry/sharing.h"

enum { PANEL_WIDTH = 430, UPRIGHT_PANEL_HEIGHT = 346 };

static void list(const Context *context, Menu *menu)
{
    const Entry bar[] = {
        {{"Home", ICON_HOME, UI_BLUE, .stacked = true}, .asks = REQUEST_LEAVE, .width = 76},
        {{"Race!", ICON_PLAY, UI_GREEN}, .asks = REQUEST_BACK, .preferred = true, .width = context->guest ? 178 : 262},
        {{"Watch", ICON_FILM, UI_PLUM, .stacked = true}, .asks = REQUEST_WATCH, .value = REPLAY_OF_GHOST, .width = 76},
        {{"Course", ICON_MAP, UI_ORANGE, .stacked = true}, &course_page, .width = 76},
    };
    menu->body = rect_padded(menu->frame, 8, 27);
    menu_add_bar(menu, &menu->body, 56, bar, COUNT_OF(bar) - !context->guest);
}

/* What would make the contest unequal, or keep it out of the records. Empty if nothing does. */
static Caption caution(const Run *run)
{
    const char *assist = run->ghost->assist
                             ? (run->assist ? "You both have the assist. " : "They played with the assist. ")
                             : (run->assist ? "They played without the assist. " : "");
    if (run->guest)
        return caption("%sA custom course: it may be easier than the real game, and sets no records.", assist);
    if (run->unranked)
        return caption("%s%s: this race sets no records.", assist, run->unranked);
    return caption("%s", assist);
}

static void draw_course(const Context *context, Rect area)
{
    static const Icon icons[MODE_COUNT] = {[MODE_ENDLESS] = ICON_SEED,
                                           [MODE_DAILY] = ICON_CALENDAR,
                                           [MODE_JOURNEY] = ICON_MAP,
                                           [MODE_PRACTICE] = ICON_FLAG};
    int mode = context->run->state.spec.mode;
    Caption course = caption("%s%s", mode == MODE_ENDLESS ? "Endless  •  " : "", caption_course(context->run).text);
    Rect words = rect_around(rect_mid_x(area) + 14, rect_mid_y(area), area.width - 30, area.height);
    double width = ui_text_in(context->ui, words, style_ink(17, ALIGN_CENTRE), course.text);
    draw_icon(context, icons[mode], rect_mid_x(area) - width / 2 - 2, rect_mid_y(area) - 1, 24);
}

static void draw_tallies(const Context *context, Rect area)
{
    const ReplayResult *theirs = &context->run->ghost->result;
    Fact facts[] = {
        {ICON_FLAG, theirs->finished ? caption("Finished") : caption("%s m", ui_count(theirs->distance_m).text)},
        fact_count(ICON_COIN, theirs->coins, "coin")};
    facts_draw(context, area, facts, COUNT_OF(facts));
}

static void draw(const Context *context, const Menu *menu)
{
    const Run *run = context->run;
    Rect body = menu->body;
    Rect panel =
        menu->upright ? cut_bottom(&body, UPRIGHT_PANEL_HEIGHT, 0) : rect_centred(body, PANEL_WIDTH, body.height);
    if (menu->upright) /* a link may be the first that its reader sees of the game */
        ui_logo(context->ui, rect_mid_x(body), (context->safe.y + panel.y) / 2 - 10, body.height > 170 ? 300 : 220);
    ui_panel(context->ui, panel);
    ui_ribbon(context->ui, rect_mid_x(panel), panel.y + 2, UI_RED, "A challenge!");
    Rect rest = rect_padded(panel, 20, 14);
    cut_top(&rest, menu->upright ? 24 : 14, 0);
    Caption note = caution(run);
    draw_wrapped(context, cut_bottom(&rest, menu->upright ? 72 : 38, 2),
                 note.text[0] ? (TextStyle){14, 0xB82A25FFU, ALIGN_CENTRE} : style_note(14, ALIGN_CENTRE),
                 note.text[0] ? note.text : "Their ghost runs beside you, on the very same trail.");
    draw_tallies(context, cut_bottom(&rest, 40, menu->upright ? 14 : 4));
    draw_course(context, cut_bottom(&rest, menu->upright ? 48 : 28, 0));
    rest = rect_centred(rest, rest.width, 92);
    Rect label = cut_top(&rest, 20, 0);
    ui_text(context->ui, rect_mid_x(label), rect_mid_y(label) + 2, style_note(14, ALIGN_CENTRE), "SCORE TO BEAT");
    double width = ui_text(context->ui, rect_mid_x(rest) + 24, rect_mid_y(rest),
                           (TextStyle){54, UI_GOLD, ALIGN_CENTRE, UI_INK, rest.width - 60},
                           ui_count(run->ghost->result.score).text);
    draw_icon(context, ICON_TROPHY, rect_mid_x(rest) - width / 2 - 6, rect_mid_y(rest) + sway(context, 0.6), 48);
}

const Page challenge_page = {"challenge", .list = list, .draw = draw, .back = REQUEST_LEAVE, .shade = 0.25};
