#include "scurry/coach.h"

#include <math.h>

#include "lessons.h"

enum {
    PROMPT_TICKS = TICKS_PER_SECOND, /* of real time: a slow reaction, and the swipe after it */
    FIGHT_REST_TICKS = 90,
    TIP_TICKS = 2 * TICKS_PER_SECOND,
    OFFER_TICKS = 24, /* of calm, for a move that nothing calls for */
    WALKING_PX_S = 60,
};

Coach coach_new(const Content *content, const Store *store)
{
    Coach coach = {adviser_new(content)};
    lessons_recall(&coach, store);
    return coach;
}

void coach_free(Coach *coach)
{
    adviser_free(coach->adviser);
    *coach = (Coach){0};
}

double coach_clock(const Coach *coach)
{
    return coach->prompt.shown ? coach->prompt.clock : 1;
}

/* As long as a swipe would. */
static int hold_ticks_of(const Tuning *tuning, Button button)
{
    if (button == BUTTON_JUMP)
        return tuning->jump.buffer_ticks + 2 + (int)ceil(tuning->jump.apex_s * TICKS_PER_SECOND);
    return button == BUTTON_CROUCH ? tuning->crouch.swipe_ticks : 0;
}

Command coach_command(Coach *coach, const Content *content, Command player)
{
    Prompt *prompt = &coach->prompt;
    coach->stick = player.stick;
    if (player.pressed & ~BIT(coach->held))
        coach->hold_ticks = 0;
    if (prompt->shown && prompt->lesson == LESSON_STEER && player.steer)
        lesson_count_use(coach, LESSON_STEER);

    if (prompt->shown && prompt->end_tick && player.pressed) {
        prompt->shown = false;
        coach->held = (Button)prompt->lesson;
        coach->hold_ticks = player.pressed == BIT(coach->held) ? hold_ticks_of(&content->rules.tuning, coach->held) : 0;
        if (prompt->item && player.pressed == BIT(coach->held) &&
            (!prompt->item->parting || prompt->goal == prompt->item->parting))
            coach->items_learned |= BIT(item_kind(prompt->item));
    }
    if (coach->hold_ticks) {
        coach->hold_ticks--;
        player.held |= (uint8_t)BIT(coach->held);
    }
    return player;
}

static Prompt prompt_for(Coach *coach, const Content *content, const SimState *state, Advice advice,
                         const ItemType *item)
{
    coach->following = advice.partial;
    coach->rest_ticks = sim_in_clearing(content, state) ? FIGHT_REST_TICKS : 0;
    const char *goal = !item ? NULL : item->parting && state->hero.ride == (int)item->ride ? item->parting : item->goal;
    if (item)
        coach->showings[item_kind(item)]++;
    coach->asked = advice.button;
    bool again = advice.button == BUTTON_STRIKE && sim_in_clearing(content, state) &&
                 (state->hero.chain_ticks || state->hero.actor.action == ACTION_STRIKE);
    return (Prompt){
        true, (int)advice.button, item, goal, state->tick + advice.ticks, (advice.ticks - 1.0) / PROMPT_TICKS, again};
}

static bool is_about(const SimState *state, Advice advice, const ItemType *item)
{
    if (!item || advice.button > BUTTON_CROUCH)
        return false;
    return item->hurts || (item->ride && (advice.ride == item->ride || (advice.button == BUTTON_JUMP && item->parting &&
                                                                        state->hero.ride == (int)item->ride)));
}

static Prompt urgent_prompt(Coach *coach, const Content *content, const SimState *state, unsigned wanted,
                            const ItemType *item)
{
    const Level *level = lessons_level(content, state);
    bool clearing = sim_in_clearing(content, state);
    unsigned moves = (coach->following && !clearing ? ~0U : wanted) & ~BIT(BUTTON_SPECIAL);
    if (!moves && !item)
        return (Prompt){0};
    if (clearing && coach->rest_ticks && coach->asked != BUTTON_DODGE && (moves & BIT(BUTTON_DODGE))) {
        /* A blow does not wait for the rest that follows a strike's prompt. */
        Advice dodge = adviser_ask(coach->adviser, state, BIT(BUTTON_DODGE), coach->stick);
        return dodge.ticks ? prompt_for(coach, content, state, dodge, NULL) : (Prompt){0};
    }
    if (!coach->rest_ticks) {
        /* Any level teaches the strike in its fights, but on the trail only one that says so. */
        unsigned preferred = clearing ? moves : level ? wanted & level->teaches : 0;
        Advice advice = adviser_ask(coach->adviser, state, preferred, coach->stick);
        bool about = is_about(state, advice, item);
        coach->rest_ticks = advice.wait / 2;
        coach->calm_until = state->tick + (advice.ticks ? advice.wait : PROMPT_TICKS);
        if (advice.ticks && !advice.wait && (about || (moves & BIT(advice.button))))
            return prompt_for(coach, content, state, advice, about ? item : NULL);
    }
    bool offers = item && item->ride && coach->calm_until - state->tick >= OFFER_TICKS && !coach->hold_ticks;
    Advice offer = offers ? adviser_offer(coach->adviser, state, item->ride) : (Advice){0};
    return offer.ticks ? prompt_for(coach, content, state, offer, item) : (Prompt){0};
}

/* What to do about the nearest enemy, while the player has yet to learn it. NULL if there is nothing to say. */
static const char *fight_tip(const Coach *coach, const Content *content, const SimState *state, unsigned wanted)
{
    const Stretch *here = &state->stretches[STRETCH_HERE];
    const Enemy *nearest = NULL;
    double x = state->hero.actor.x;
    for (const Enemy *enemy = here->enemies; enemy < here->enemies + here->enemy_count; enemy++)
        if (enemy->awake && enemy->actor.life > 0 &&
            (!nearest || fabs(enemy->actor.x - x) < fabs(nearest->actor.x - x)))
            nearest = enemy;
    if (!nearest || !lessons_level(content, state))
        return NULL;
    bool learning = lesson_is_new(coach, LESSON_OPENING);
    if (sim_enemy_guards(content, state, nearest))
        return learning ? "It is on guard. Let it attack and miss" : NULL;
    return (learning && coach->opened) || (wanted & BIT(BUTTON_STRIKE)) ? "Close in on it, and strike!" : NULL;
}

/* These work at any time, so they only wait for a quiet second to come up in. */
static Prompt idle_prompt(Coach *coach, const Content *content, const SimState *state, unsigned wanted,
                          const ItemType *item)
{
    Action action = (Action)state->hero.actor.action;
    if (action == ACTION_SPRINT && lesson_is_new(coach, LESSON_STEER))
        return (Prompt){true, LESSON_STEER, .clock = 1};
    if (!coach->tip_ticks && item && !item->ride && !item->hurts) {
        coach->tip = item;
        coach->tip_ticks = TIP_TICKS;
        coach->items_learned |= BIT(item_kind(item));
    }
    if (coach->tip_ticks && --coach->tip_ticks)
        return (Prompt){true, LESSON_TIP, coach->tip, coach->tip->goal, .clock = 1};
    if (action == ACTION_SPECIAL || action == ACTION_SPRINT || action == ACTION_HURT || state->handover_ticks)
        return (Prompt){0};
    if (sim_in_clearing(content, state) && !coach->walked)
        return (Prompt){true, LESSON_WALK, .clock = 1};
    const char *tip = sim_in_clearing(content, state) ? fight_tip(coach, content, state, wanted) : NULL;
    if (tip)
        return (Prompt){true, LESSON_TIP, .goal = tip, .clock = 1};
    if (sim_in_clearing(content, state) && (wanted & BIT(BUTTON_STRIKE)))
        return (Prompt){0}; /* the special would win the fight that is to teach the strike */
    bool showing = coach->prompt.shown && coach->prompt.lesson == BUTTON_SPECIAL;
    if ((wanted & BIT(BUTTON_SPECIAL)) && sim_meter_full(content, state) &&
        (showing || adviser_is_safe(coach->adviser, state, PROMPT_TICKS)))
        return (Prompt){true, BUTTON_SPECIAL, .clock = 1};
    return (Prompt){0};
}

bool coach_watch(Coach *coach, const Content *content, const SimState *state, const EventList *events)
{
    if (!coach->adviser)
        return false;
    const Actor *hero = &state->hero.actor;
    bool clearing = sim_in_clearing(content, state);
    bool walking = !state->handover_ticks && hero->action == ACTION_NONE && fabs(hero->vx) > WALKING_PX_S;
    coach->walked = clearing && (coach->walked || walking);
    lessons_count_uses(coach, events, clearing && hero->action != ACTION_SPECIAL);
    if (coach->prompt.shown && state->tick < coach->prompt.end_tick && !sim_over(state))
        return false;
    coach->rest_ticks -= coach->rest_ticks > 0;

    unsigned wanted = sim_over(state) ? 0 : lessons_wanted(coach, content, state);
    const ItemType *item = sim_over(state) ? NULL : lessons_item(coach, content, state);
    Prompt urgent = urgent_prompt(coach, content, state, wanted, item);
    coach->prompt = urgent.shown || sim_over(state) ? urgent : idle_prompt(coach, content, state, wanted, item);

    return urgent.shown;
}
