#include "scurry/coach.h"

#include <math.h>

#include "scurry/movers.h"

enum {
    PROMPT_TICKS = TICKS_PER_SECOND, /* of real time: a slow reaction, and the swipe after it */
    FIGHT_REST_TICKS = 90,
    TIP_TICKS = 2 * TICKS_PER_SECOND,
    MOST_SHOWINGS = 4, /* in a run, of an item's prompts that go unheeded */
    OFFER_TICKS = 24,  /* of calm, for a move that nothing calls for */
    STEER_TICKS = 40,
    WALKING_PX_S = 60,
};

static const int uses_to_learn[LESSON_COUNT] = {
    [BUTTON_JUMP] = 2,   [BUTTON_CROUCH] = 2, [BUTTON_SPECIAL] = 1, [BUTTON_DASH] = 2,           [BUTTON_DODGE] = 2,
    [BUTTON_STRIKE] = 3, [LESSON_COMBO] = 2,  [LESSON_EVADE] = 2,   [LESSON_STEER] = STEER_TICKS};

/* In the profile. NULL for one that is never learned for good. */
static const char *lesson_name(int lesson)
{
    static const char *const names[LESSON_COUNT] = {
        [LESSON_STEER] = "steer", [LESSON_COMBO] = "combo", [LESSON_EVADE] = "evade"};
    return lesson < BUTTON_COUNT ? button_names[lesson] : names[lesson];
}

Coach coach_new(const Content *content, const Store *store)
{
    Coach coach = {adviser_new(content)};
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++)
        if (lesson_name(lesson) && store_has(store, MARK_PROMPT_LEARNED, lesson_name(lesson)))
            coach.known |= BIT(lesson);
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++)
        if (!item_types[kind].goal || store_has(store, MARK_PROMPT_LEARNED, item_noun(&item_types[kind])))
            coach.items_known |= BIT(kind);
    return coach;
}

void coach_free(Coach *coach)
{
    adviser_free(coach->adviser);
    *coach = (Coach){0};
}

void coach_commit(const Coach *coach, Store *store)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++)
        if (coach->learned & BIT(lesson))
            store_mark(store, MARK_PROMPT_LEARNED, lesson_name(lesson));
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++)
        if (coach->items_learned & BIT(kind))
            store_mark(store, MARK_PROMPT_LEARNED, item_noun(&item_types[kind]));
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

static void count_use(Coach *coach, int lesson)
{
    if (++coach->uses[lesson] == uses_to_learn[lesson])
        coach->learned |= BIT(lesson);
}

static bool is_to_learn(const Coach *coach, int lesson)
{
    return !((coach->known | coach->learned) & BIT(lesson));
}

Command coach_command(Coach *coach, const Content *content, Command player)
{
    Prompt *prompt = &coach->prompt;
    coach->stick = player.stick;
    if (player.pressed & ~BIT(coach->held))
        coach->hold_ticks = 0;
    if (prompt->shown && prompt->lesson == LESSON_STEER && player.steer)
        count_use(coach, LESSON_STEER);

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

/* Jumping and crouching count when they get the hero past a rock. */
static Button button_used(const Event *event)
{
    switch (event->kind) {
    case EVENT_CLEAR:
        return event->value == ANSWER_CROUCH ? BUTTON_CROUCH : BUTTON_JUMP;
    case EVENT_SPECIAL:
        return BUTTON_SPECIAL;
    case EVENT_DASH:
        return BUTTON_DASH;
    case EVENT_DODGE:
        return BUTTON_DODGE;
    case EVENT_HIT:
        return BUTTON_STRIKE;
    default:
        return BUTTON_COUNT;
    }
}

static void count_uses(Coach *coach, const EventList *events, bool fighting)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        Button button = button_used(event);
        if (button != BUTTON_COUNT)
            count_use(coach, (int)button);
        if (fighting && button == BUTTON_DODGE)
            count_use(coach, LESSON_EVADE);
        if (fighting && button == BUTTON_STRIKE && event->value > 0)
            count_use(coach, LESSON_COMBO);
        if (fighting && button == BUTTON_STRIKE && is_to_learn(coach, LESSON_COMBO))
            coach->rest_ticks = 0; /* the next link will not wait */
    }
}

static const Level *level_of(const Content *content, const SimState *state)
{
    return state->spec.mode == MODE_JOURNEY ? content_level(content, state->spec.level) : NULL;
}

static unsigned wanted_lessons(const Coach *coach, const Content *content, const SimState *state)
{
    const Chunk *chunk = stretch_chunk(content, &state->stretches[STRETCH_HERE]);
    const Level *level = level_of(content, state);
    unsigned needs = chunk ? chunk->needs : 0;
    unsigned basic = BIT(BUTTON_JUMP) | BIT(BUTTON_CROUCH) | BIT(BUTTON_SPECIAL) | (level ? BIT(BUTTON_STRIKE) : 0);
    unsigned wanted = (((basic | needs) & ~coach->known) | (level ? level->teaches : 0)) & ~coach->learned;
    if (level && sim_in_clearing(content, state))
        wanted |= (is_to_learn(coach, LESSON_COMBO) ? BIT(BUTTON_STRIKE) : 0) |
                  (is_to_learn(coach, LESSON_EVADE) ? BIT(BUTTON_DODGE) : 0);
    return wanted & needs ? wanted | BIT(BUTTON_JUMP) : wanted; /* as in "jump, then dash" */
}

/* The nearest that is still to be taught, from under the hero to a jump ahead. */
static const ItemType *item_to_teach(const Coach *coach, const Content *content, const SimState *state)
{
    const Stretch *here = &state->stretches[STRETCH_HERE];
    const Chunk *chunk = stretch_chunk(content, here);
    unsigned kinds =
        chunk && chunk->kind == CHUNK_TRAIL ? chunk->kinds_held & ~coach->items_known & ~coach->items_learned : 0;
    double x = state->hero.actor.x - here->start, reach = 2.5 * content->rules.tuning.jump.apex_s * here->speed_px_s;
    const ItemType *nearest = NULL;
    for (int i = 0, mover = 0; kinds && i < chunk->item_count; i++) {
        const ItemType *type = chunk->items[i].type;
        Box box = chunk->items[i].box;
        bool there = type->movement
                         ? mover_box(content, here, mover++, stretch_time(content, here, state->hero.actor.x), &box)
                         : !stretch_has_taken(here, i);
        if (!there || !(kinds & BIT(item_kind(type))) || coach->showings[item_kind(type)] >= MOST_SHOWINGS)
            continue;
        if (type->parting && state->hero.ride == (int)type->ride)
            return type;
        if (box.right > x && box.left - x < reach) {
            reach = box.left - x;
            nearest = type;
        }
    }
    return nearest;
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
    const Level *level = level_of(content, state);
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

/* These work at any time, so they only wait for a quiet second to come up in. */
static Prompt idle_prompt(Coach *coach, const Content *content, const SimState *state, unsigned wanted,
                          const ItemType *item)
{
    Action action = (Action)state->hero.actor.action;
    if (action == ACTION_SPRINT && is_to_learn(coach, LESSON_STEER))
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
    count_uses(coach, events, clearing && hero->action != ACTION_SPECIAL);
    if (coach->prompt.shown && state->tick < coach->prompt.end_tick && !sim_over(state))
        return false;
    coach->rest_ticks -= coach->rest_ticks > 0;

    unsigned wanted = sim_over(state) ? 0 : wanted_lessons(coach, content, state);
    const ItemType *item = sim_over(state) ? NULL : item_to_teach(coach, content, state);
    Prompt urgent = urgent_prompt(coach, content, state, wanted, item);
    coach->prompt = urgent.shown || sim_over(state) ? urgent : idle_prompt(coach, content, state, wanted, item);

    return urgent.shown;
}
