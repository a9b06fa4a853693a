/* The result page's card: what a run earned. */
#include <math.h>

#include "result_parts.h"

enum { MARGIN = 16, GAP = 4, COURSE_WIDTH = 250 /* upright */ };

static const double count_up_s = 0.6;

static bool has_goals(const Run *run)
{
    return run->state.spec.mode == MODE_JOURNEY || run->slate.count;
}

static Caption course_words(const Context *context)
{
    const char *owner = context->run->unranked ? "" : context->shelf->owner;
    return caption("%s%s%s", owner, *owner ? " • " : "", caption_course(context->run).text);
}

typedef struct Heights {
    double score, course, tile, goals;
} Heights;

static Heights heights_of(const Context *context)
{
    if (!rect_is_upright(context->safe))
        return (Heights){42, 16, 35, 75};
    return (Heights){42, ui_paragraph_height(context->ui, COURSE_WIDTH, UI_LEAST_TEXT, course_words(context).text), 40,
                     context->run->state.spec.mode == MODE_JOURNEY ? 75 : 96};
}

double result_card_height(const Context *context)
{
    Heights heights = heights_of(context);
    return 2 * MARGIN + heights.score + heights.course + 2 * (heights.tile + GAP) +
           (has_goals(context->run) ? heights.goals + GAP : 0);
}

/* A first run has beaten nothing. */
static void draw_standing(const Context *context, Rect area)
{
    const Run *run = context->run;
    double x = rect_mid_x(area), y = rect_mid_y(area);

    if (run_beat_best(run)) {
        y += sway(context, 1);
        ui_box(context->ui, rect_around(x + 3, y, 94, 25), 12.5, UI_INK);
        ui_box(context->ui, rect_around(x + 3, y, 90, 21), 10.5, UI_RED);
        ui_text(context->ui, x + 11, y, (TextStyle){12.5, COLOUR_WHITE, ALIGN_CENTRE}, "New best!");
        draw_icon(context, ICON_TROPHY, x - 36, y - 2, 27);
    } else if (run->unranked) {
        ui_text_in(context->ui, area, style_note(13, ALIGN_CENTRE), run->unranked);
    } else if (run->best_score > 0) {
        ui_text(context->ui, x, y - (rect_is_upright(context->safe) ? 10 : 8), style_note(10.5, ALIGN_CENTRE),
                run->assist ? "Best with assist" : "Best");
        ui_text(context->ui, x, y + 7, style_within(style_ink(16, ALIGN_CENTRE), area.width),
                ui_count(run->best_score).text);
    }
}

static void draw_score(const Context *context, Rect area)
{
    const Run *run = context->run;
    Rect hero = cut_left(&area, 52, 4), course = cut_bottom(&area, heights_of(context).course, 0);
    draw_hero(context, rect_centred(hero, hero.width, 60),
              run_beat_best(run) || run->state.finished ? "victory" : NULL);
    ui_text_in(context->ui, (Rect){course.x + 6, course.y - 1, course.width - 6, course.height},
               style_note(11.5, ALIGN_LEFT), course_words(context).text);
    if (run->unranked || run->best_score > 0)
        draw_standing(context, cut_right(&area, 96, 2));
    double counted = ease_in(context, context->page_s, RESULT_APPEAR_S, count_up_s);
    double width = ui_text_width(context->ui, 38, ui_count(run->state.tally.score).text);
    double size = floor(38 * fmin((area.width - 10) / width, 1));
    ui_text(context->ui, area.x + 6, rect_mid_y(area) - 1, (TextStyle){size, UI_GOLD, ALIGN_LEFT, UI_INK},
            ui_count(llround((double)run->state.tally.score * counted)).text);
}

/* What each star asks for. A goal that was met is ticked, but only the gate gives its star. */
static void draw_goals(const Context *context, Rect area)
{
    const SimState *state = &context->run->state;
    int coin_goal = content_level(context->run->content, state->spec.level)->coin_goal;
    const struct {
        Caption text;
        bool met;
    } goals[] = {
        {caption("Reach the gate"), state->finished},
        {coin_goal ? caption("Collect %d coin%s", coin_goal, coin_goal == 1 ? "" : "s") : caption("No coins needed"),
         state->tally.coins >= coin_goal},
        {caption("Lose no heart"), state->tally.hearts_lost == 0},
    };
    for (int i = 0; i < COUNT_OF(goals); i++) {
        double y = area.y + area.height * (i + 0.5) / 3;
        bool met = goals[i].met;
        draw_icon(context, met && state->finished ? ICON_STAR : ICON_STAR_EMPTY, area.x + 9, y, 21);
        ui_text(context->ui, area.x + 26, y, met ? style_ink(14, ALIGN_LEFT) : style_note(14, ALIGN_LEFT),
                goals[i].text.text);
        ui_icon(context->ui, met ? ICON_TICK : ICON_CROSS, area.x + area.width - 8, y,
                (IconStyle){15, met ? 0x3F9420FFU : UI_STONE});
    }
}

typedef struct Tile {
    Icon icon;
    const char *label;
    Caption value;
} Tile;

static void draw_small_tile(const Context *context, Rect area, const Tile *tile)
{
    double y = rect_mid_y(area), apart = rect_is_upright(context->safe) ? 2 : 0;
    draw_card(context, area, (ButtonLook){.colour = UI_SAND});
    draw_icon(context, tile->icon, area.x + 14, y - 1, 19);
    ui_text(context->ui, area.x + 26, y - 8.5 - apart / 2, style_note(9.5, ALIGN_LEFT), tile->label);
    ui_text(context->ui, area.x + 26, y + 4.5 + apart * 1.5,
            style_within(style_ink(14 + apart, ALIGN_LEFT), area.width - 29), tile->value.text);
}

static void draw_tallies(const Context *context, Rect area)
{
    const Tally *tally = &context->run->state.tally;
    bool furthest = context->run->news.best_distance && context->run->best_distance_m > 0;
    Tile tiles[] = {
        {ICON_FLAG, furthest ? "Furthest!" : "Distance", caption("%s m", ui_count(tally->distance_m).text)},
        {ICON_COIN, "Coins", caption("%s", ui_count(tally->coins).text)},
        {ICON_GEM, "Gems", caption("%s", ui_count(tally->gems).text)},
        {ICON_ROCK, "Smashed", caption("%s", ui_count(tally->smashed).text)},
        {ICON_STAR, "Feats", caption("%s", ui_count(tally->feats).text)},
        {ICON_BOLT, "Multiplier", caption("×%d", tally->best_multiplier)},
    };
    if (context->run->state.spec.mode == MODE_JOURNEY) /* a level's length is no news */
        tiles[0] = (Tile){ICON_PAW, "Felled", caption("%s", ui_count(tally->felled).text)};
    Grid grid = {tally->best_multiplier ? 3 : 2, 2, GAP, GAP};
    for (int i = 0; i < grid.columns * grid.rows; i++)
        draw_small_tile(context, grid_cell(area, grid, i), &tiles[i]);
}

void result_card_draw(const Context *context, Rect panel)
{
    const Run *run = context->run;
    bool journey = run->state.spec.mode == MODE_JOURNEY;
    ui_panel(context->ui, panel);
    Rect rest = rect_inset(panel, MARGIN);
    Heights heights = heights_of(context);
    draw_score(context, cut_top(&rest, heights.score + heights.course, GAP));
    draw_tallies(context, cut_top(&rest, 2 * heights.tile + GAP, GAP));
    rest = rect_padded(rest, 4, 0);
    if (journey)
        draw_goals(context, rest);
    for (int i = 0; !journey && i < run->slate.count; i++)
        draw_mission(context, grid_cell(rest, (Grid){1, MISSIONS_AT_ONCE}, i), &run->slate.slots[i], true);
}
