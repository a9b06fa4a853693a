/* The result of a race: who won, and by how much. */
#include "result_parts.h"

#define WON_COLOUR 0x3F8420FFU
#define LOST_COLOUR 0xB82A25FFU

enum { LINE_HEIGHT = 24, SIDE_HEIGHT = 82, VERSUS_WIDTH = 30, GAP = 4 };

static Caption margin_words(Outcome outcome)
{
    if (outcome.kind == OUTCOME_TIED)
        return caption("Level to the last point");
    if (outcome.by_finish)
        return caption("%s", outcome.kind == OUTCOME_WON ? "Only you reached the end" : "Only they reached the end");
    return caption("%s by %s", outcome.kind == OUTCOME_WON ? "You won" : "They won", ui_count(outcome.margin).text);
}

void result_race_draw_ribbon(const Context *context, double x, double y)
{
    static const char *const words[] = {
        [OUTCOME_LOST] = "They win", [OUTCOME_TIED] = "A tie!", [OUTCOME_WON] = "You win!"};
    static const Colour colours[] = {[OUTCOME_LOST] = UI_RED, [OUTCOME_TIED] = UI_BLUE, [OUTCOME_WON] = UI_GREEN};
    Outcome outcome = run_outcome(context->run);
    ui_ribbon(context->ui, x, y, colours[outcome.kind], words[outcome.kind]);
}

typedef struct Side {
    const char *name;
    int64_t score;
    int distance_m;
    bool finished, assist, won;
} Side;

static void draw_side(const Context *context, Rect area, Side side)
{
    double x = rect_mid_x(area), width = area.width - 12;
    draw_card(context, area, (ButtonLook){.colour = UI_SAND, .focused = side.won});
    ui_text(context->ui, x, area.y + 15, style_note(14, ALIGN_CENTRE), side.name);
    ui_text(context->ui, x, area.y + 41,
            (TextStyle){30, side.won ? UI_ORANGE : COLOUR_WHITE, ALIGN_CENTRE, UI_INK, width},
            ui_count(side.score).text);
    ui_text(context->ui, x, area.y + 68, style_within(style_note(14, ALIGN_CENTRE), width),
            side.finished ? "Finished" : caption("%s m", ui_count(side.distance_m).text).text);
    if (side.won)
        draw_icon(context, ICON_TROPHY, area.x + 10, area.y + 8 + sway(context, 1), 32);
    if (side.assist)
        draw_icon(context, ICON_SNAIL, area.x + area.width - 14, area.y + 14, 20);
}

static const char *footnote(const Run *run)
{
    if (run->assist != run->ghost->assist)
        return run->assist ? "You had the assist" : "They had the assist";
    if (run->assist)
        return "You both had the assist";
    return run_beat_best(run) ? "And it is your best yet!" : run->unranked;
}

/* Upright it has room for two lines. */
static double course_height(const Context *context)
{
    return rect_is_upright(context->safe) ? 38 : LINE_HEIGHT;
}

double result_race_height(const Context *context)
{
    return 32 + SIDE_HEIGHT + 2 * GAP + LINE_HEIGHT * (footnote(context->run) ? 2 : 1) + course_height(context) + 8;
}

void result_race_draw(const Context *context, Rect panel)
{
    const Run *run = context->run;
    const ReplayResult *theirs = &run->ghost->result;
    Outcome outcome = run_outcome(run);
    ui_panel(context->ui, panel);
    Rect rest = rect_inset(panel, 16), line = cut_top(&rest, LINE_HEIGHT + 8, GAP);
    Colour colour = outcome.kind == OUTCOME_TIED ? UI_INK : outcome.kind == OUTCOME_WON ? WON_COLOUR : LOST_COLOUR;
    double x = rect_mid_x(rest), half = (rest.width - VERSUS_WIDTH) / 2;
    ui_text(context->ui, x, rect_mid_y(line), (TextStyle){22, colour, ALIGN_CENTRE, 0, line.width},
            margin_words(outcome).text);
    Rect sides = cut_top(&rest, SIDE_HEIGHT, GAP);
    draw_side(context, cut_left(&sides, half, 0),
              (Side){"You", run->state.tally.score, run->state.tally.distance_m, run->state.finished, run->assist,
                     outcome.kind == OUTCOME_WON});
    draw_side(context, cut_right(&sides, half, 0),
              (Side){"Friend", theirs->score, theirs->distance_m, theirs->finished, run->ghost->assist,
                     outcome.kind == OUTCOME_LOST});
    ui_text(context->ui, x, rect_mid_y(sides), style_note(14, ALIGN_CENTRE), "vs");
    line = cut_top(&rest, course_height(context), 0);
    line.y += 2;
    ui_text_in(context->ui, line, style_ink(14, ALIGN_CENTRE), caption_course(run).text);
    if (footnote(run))
        ui_text(context->ui, x, rect_mid_y(rest), style_within(style_note(14, ALIGN_CENTRE), rest.width),
                footnote(run));
}

void result_race_draw_own(const Context *context, Rect area)
{
    Outcome outcome = run_outcome(context->run);
    bool won = outcome.kind == OUTCOME_WON;
    Caption words = caption(won ? "You beat your ghost by %s" : "Your ghost won by %s", ui_count(outcome.margin).text);
    if (outcome.kind == OUTCOME_TIED || outcome.by_finish)
        words = caption("%s", !outcome.by_finish ? "A tie with your ghost"
                              : won              ? "You got past your ghost"
                                                 : "Your ghost reached the end");
    Rect pill = rect_centred(area, ui_text_width(context->ui, 14, words.text) + 26, area.height);
    ui_box(context->ui, pill, pill.height / 2, colour_faded(UI_INK, 0.85));
    ui_text(context->ui, rect_mid_x(pill), rect_mid_y(pill),
            (TextStyle){14, won ? 0xA8EC6EFFU : UI_CREAM, ALIGN_CENTRE, 0, pill.width - 12}, words.text);
}
