/* The result of a run: what ended it, what it earned, and where to go next. The card keeps to one side, or upright
 * to the bottom, and the camera puts the end of the run in what is left. */
#include "levels_page.h"
#include "result_parts.h"

enum { CARD_WIDTH = 306, HEADING_HEIGHT = 46, ADVICE_HEIGHT = 48, PRACTISE_WIDTH = 70, GAP = 6 };

/* The button that one press takes, and the other way to play on. */
static void ways_on(const Context *context, Entry *first, Entry *second)
{
    const SimState *state = &context->run->state;
    Entry levels = {{"Levels", ICON_MAP}, &levels_page, REQUEST_LEAVE};
    *first = (Entry){{"Retry", ICON_RETRY}, .asks = REQUEST_RETRY};
    *second = (Entry){{"New course", ICON_PLAY}, .asks = REQUEST_PLAY_NEW, .value = MODE_ENDLESS};
    if (context->run->drill) {
        first->look.label = "Try again";
        *second = (Entry){{"Real run", ICON_PLAY}, .asks = REQUEST_END_DRILL};
    } else if (state->spec.mode == MODE_ENDLESS) {
        *first = *second;
        *second = (Entry){{"Same course", ICON_RETRY}, .asks = REQUEST_RETRY};
    } else if (state->spec.mode == MODE_JOURNEY && state->finished) {
        *second = *first;
        *first = levels_way_on(context);
    } else if (state->spec.mode == MODE_JOURNEY) {
        *second = levels;
    }
}

typedef struct Places {
    Rect card, heading, stage, advice, practise;
} Places;

static bool offers_practice(const Context *context)
{
    return context->run->state.spec.mode != MODE_PRACTICE && run_lost_in(context->run, context->content) != NO_CHUNK;
}

/* Of what the buttons leave. The stage takes whatever the window has beyond the frame. */
static Places places_of(const Context *context, const Menu *menu)
{
    Rect rest = menu->body, safe = rect_inset(context->safe, 8);
    double height = result_card_height(context->run);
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
        places.advice = cut_bottom(&rest, ADVICE_HEIGHT, 0);
    places.practise = offers_practice(context) ? cut_right(&places.advice, PRACTISE_WIDTH, GAP) : (Rect){0};
    places.stage = rest;
    return places;
}

static void list(const Context *context, Menu *menu)
{
    Entry bar[] = {
        {{"Home", ICON_HOME, UI_BLUE, .stacked = true}, .asks = REQUEST_LEAVE, .width = 68},
        [3] = {{"Replay", ICON_FILM, UI_PLUM, .stacked = true},
               .asks = REQUEST_WATCH,
               .value = REPLAY_OF_THIS_RUN,
               .width = 68},
        {{"Share", ICON_SHARE, UI_PLUM, .stacked = true}, .asks = REQUEST_SHARE, .width = 68},
    };
    Entry *first = &bar[2], *second = &bar[1];
    ways_on(context, first, second);
    first->look.colour = UI_GREEN;
    first->preferred = second->look.stacked = true;
    first->width = 204;
    second->look.colour = UI_ORANGE;
    second->width = 92;
    menu->body = rect_padded(menu->frame, 8, 27);
    menu_add_bar(menu, &menu->body, 56, bar, COUNT_OF(bar));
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
    result_card_draw(context, places.card);
}

static bool comes_now(const Context *context, double moment_s)
{
    return context->page_s - context->elapsed_s < moment_s && moment_s <= context->page_s;
}

/* Each star rings as it lands, and the fanfare for a record follows them. */
static Request update(const Context *context)
{
    const Run *run = context->run;
    int stars = sim_stars(run->content, &run->state);
    for (int i = 0; i < stars; i++)
        if (comes_now(context, result_star_falls_s(i) + 0.15))
            return (Request){.sound = SOUND_STAR, i};
    bool fanfare = run_beat_best(run) && comes_now(context, result_star_falls_s(stars + 1));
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
                          .shows_hero = true,
                          .tap_anywhere = true};
