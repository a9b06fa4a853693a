/* The result of a run: what ended it, what it earned, and where to go next. The card keeps to one side, or upright
 * to the bottom, and the camera puts the end of the run in what is left. */
#include "levels_page.h"
#include "result_parts.h"
#include "scurry/sharing.h"

enum { CARD_WIDTH = 306, HEADING_HEIGHT = 46, LINE_HEIGHT = 24, ADVICE_HEIGHT = 48, PRACTISE_WIDTH = 70, GAP = 6 };

static const Entry retry = {{"Retry", ICON_RETRY}, .asks = REQUEST_RETRY};

static Request play_next(const Context *context, const Entry *entry)
{
    (void)context;
    return (Request){REQUEST_PLAY_GUEST, .spec = {1, .mode = MODE_JOURNEY, .level = entry->value}};
}

/* The button that one press takes, and the other way on, which has no label if there is none. */
typedef struct Ways {
    Entry first, second;
} Ways;

static Ways ways_on(const Context *context)
{
    const Run *run = context->run;
    const SimState *state = &run->state;
    Entry again = {{"Try again", ICON_RETRY}, .asks = REQUEST_RETRY};
    Entry answer = {{"Send one back", ICON_SHARE}, .asks = REQUEST_SHARE};
    Entry new_course = {{"New course", ICON_PLAY}, .asks = REQUEST_PLAY_NEW, .value = MODE_ENDLESS};
    if (run->challenged)
        return run_outcome(run).kind == OUTCOME_WON ? (Ways){answer, again} : (Ways){again, answer};
    if (context->guest) {
        int next = state->finished ? guest_next_level(context->guest, state->spec.level) : 0;
        return next ? (Ways){{{"Next level", ICON_PLAY}, .act = play_next, next}, retry} : (Ways){retry};
    }
    if (run->drill)
        return (Ways){again, {{"Real run", ICON_PLAY}, .asks = REQUEST_END_DRILL}};
    if (state->spec.mode == MODE_ENDLESS)
        return (Ways){new_course, {{"Same course", ICON_RETRY}, .asks = REQUEST_RETRY}};
    if (state->spec.mode != MODE_JOURNEY)
        return (Ways){retry, new_course};
    return state->finished ? (Ways){levels_way_on(context), retry}
                           : (Ways){retry, {{"Levels", ICON_MAP}, &levels_page, REQUEST_LEAVE}};
}

typedef struct Places {
    Rect card, heading, line, stage, advice, practise;
} Places;

static bool offers_practice(const Context *context)
{
    return context->run->state.spec.mode != MODE_PRACTICE && !context->run->challenged && !context->guest &&
           run_lost_in(context->run, context->content) != NO_CHUNK;
}

/* Of what the buttons leave. The stage takes whatever the window has beyond the frame. */
static Places places_of(const Context *context, const Menu *menu)
{
    Rect rest = menu->body, safe = rect_inset(context->safe, 8);
    double height = context->run->challenged ? result_race_height(context) : result_card_height(context);
    Places places;
    rest.height += rest.y - safe.y;
    rest.y = safe.y;
    if (menu->upright) {
        places.card = cut_bottom(&rest, height, GAP);
    } else {
        Rect column = cut_right(&rest, CARD_WIDTH, GAP);
        places.card = cut_bottom(&column, height, 0);
    }
    places.heading = cut_top(&rest, HEADING_HEIGHT, 0);
    if (context->run->state.finished) /* the stars take the room of the advice */
        places.advice = cut_top(&rest, 2 * ADVICE_HEIGHT, 0);
    else
        places.advice = cut_bottom(&rest, ADVICE_HEIGHT + (menu->upright ? 4 : 0), 0);
    places.line = (context->run->ghost || context->guest) && !context->run->challenged ? cut_top(&rest, LINE_HEIGHT, 0)
                                                                                       : (Rect){0};
    places.practise = offers_practice(context) ? cut_right(&places.advice, PRACTISE_WIDTH, GAP) : (Rect){0};
    places.stage = rest;
    return places;
}

static void add_bar(const Context *context, Menu *menu)
{
    bool challenged = context->run->challenged;
    Ways ways = ways_on(context);
    ways.first.look.colour = UI_GREEN;
    ways.first.preferred = ways.second.look.stacked = true;
    ways.first.width = challenged ? 224 : 204;
    ways.second.look.colour = UI_ORANGE;
    ways.second.width = challenged ? 108 : 92;
    Entry bar[6] = {{{"Home", ICON_HOME, UI_BLUE, .stacked = true}, .asks = REQUEST_LEAVE, .width = 68}};
    int count = 1;
    if (context->guest)
        bar[count++] = (Entry){{"Course", ICON_MAP, UI_ORANGE, .stacked = true}, &course_page, .width = 68};
    if (ways.second.look.label)
        bar[count++] = ways.second;
    bar[count++] = ways.first;
    if (!challenged || !context->guest)
        bar[count++] = (Entry){{challenged ? "Your run" : "Replay", ICON_FILM, UI_PLUM, .stacked = true},
                               .asks = REQUEST_WATCH,
                               .value = REPLAY_OF_THIS_RUN,
                               .width = challenged ? 76 : 68};
    if (challenged)
        bar[count++] = (Entry){{"Their run", ICON_FILM, UI_PLUM, .stacked = true},
                               .asks = REQUEST_WATCH,
                               .value = REPLAY_OF_GHOST,
                               .width = 76};
    else
        bar[count++] = (Entry){{"Share", ICON_SHARE, UI_PLUM, .stacked = true}, .asks = REQUEST_SHARE, .width = 68};
    menu_add_bar(menu, &menu->body, menu->frame.height < 700 && menu->upright ? 50 : 56, bar, count);
}

static void list(const Context *context, Menu *menu)
{
    menu->body = rect_padded(menu->frame, 8, 27);
    add_bar(context, menu);
    Places places = places_of(context, menu);
    if (offers_practice(context))
        menu_add(menu, places.practise,
                 (Entry){{"Practise", ICON_TARGET, UI_BLUE, .stacked = true}, .asks = REQUEST_DRILL});
    menu->stage = places.stage;
    menu->notices = rect_inset(places.card, 16);
    cut_top(&menu->notices, 58, 0); /* clear of the death, the score and the buttons */
}

static void draw(const Context *context, const Menu *menu)
{
    Places places = places_of(context, menu);
    result_stage_draw(context, places.heading, places.advice);
    if (context->run->challenged)
        result_race_draw(context, places.card);
    else
        result_card_draw(context, places.card);
    if (places.line.width > 0 && context->guest)
        course_draw_badge(context, rect_mid_x(places.line), rect_mid_y(places.line) + 2);
    else if (places.line.width > 0)
        result_race_draw_own(context, places.line);
}

static bool comes_now(const Context *context, double moment_s)
{
    return context->page_s - context->elapsed_s < moment_s && moment_s <= context->page_s;
}

/* Each star rings as it lands, and the fanfare for a record or a win follows them. */
static Request update(const Context *context)
{
    const Run *run = context->run;
    int stars = sim_stars(run->content, &run->state);
    for (int i = 0; i < stars; i++)
        if (comes_now(context, result_star_falls_s(i) + 0.15))
            return (Request){.sound = SOUND_STAR, i};
    bool won = run->challenged && run_outcome(run).kind == OUTCOME_WON;
    bool fanfare = (won || run_beat_best(run)) && comes_now(context, result_star_falls_s(stars + 1));
    return (Request){.sound = fanfare ? SOUND_BEST : SOUND_NONE};
}

const Page result_page = {"result",
                          .update = update,
                          .list = list,
                          .draw = draw,
                          .draw_still = result_marks_draw,
                          .back = REQUEST_LEAVE,
                          .delay_s = RESULT_APPEAR_S,
                          .deaf_s = 0.4,
                          .tap_anywhere = true};
