#include "scurry/coach.h"

#include <math.h>

enum {
    PROMPT_TICKS = TICKS_PER_SECOND, /* of real time: a slow reaction, and the swipe after it */
    FIGHT_REST_TICKS = 90,
    WALKING_PX_S = 60,
};

static const int uses_to_learn[BUTTON_COUNT] = {[BUTTON_JUMP] = 2, [BUTTON_CROUCH] = 2, [BUTTON_SPECIAL] = 1,
                                                [BUTTON_DASH] = 2, [BUTTON_DODGE] = 2,  [BUTTON_STRIKE] = 3};

Coach coach_new(const Content *content, const Store *store)
{
    Coach coach = {adviser_new(content)};
    for (int button = 0; button < BUTTON_COUNT; button++)
        coach.known |= store_has(store, MARK_PROMPT_LEARNED, button_names[button]) ? BIT(button) : 0;
    return coach;
}

void coach_free(Coach *coach)
{
    adviser_free(coach->adviser);
    *coach = (Coach){0};
}

void coach_commit(const Coach *coach, Store *store)
{
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (coach->learned & BIT(button))
            store_mark(store, MARK_PROMPT_LEARNED, button_names[button]);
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
    if (prompt->shown && prompt->end_tick && player.pressed) {
        prompt->shown = false;
        coach->held = (Button)prompt->lesson;
        coach->hold_ticks = player.pressed == BIT(coach->held) ? hold_ticks_of(&content->rules.tuning, coach->held) : 0;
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

static void count_uses(Coach *coach, const EventList *events)
{
    for (int i = 0; i < events->count; i++) {
        Button button = button_used(&events->items[i]);
        if (button != BUTTON_COUNT && ++coach->uses[button] == uses_to_learn[button])
            coach->learned |= BIT(button);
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
    return wanted & needs ? wanted | BIT(BUTTON_JUMP) : wanted; /* as in "jump, then dash" */
}

static Prompt urgent_prompt(Coach *coach, const Content *content, const SimState *state, unsigned wanted)
{
    const Level *level = level_of(content, state);
    bool clearing = sim_in_clearing(content, state);
    unsigned moves = (coach->following && !clearing ? ~0U : wanted) & ~BIT(BUTTON_SPECIAL);
    if (!moves || coach->rest_ticks)
        return (Prompt){0};
    /* Any level teaches the strike in its fights, but on the trail only one that says so. */
    unsigned preferred = clearing ? moves : level ? wanted & level->teaches : 0;
    Advice advice = adviser_ask(coach->adviser, state, preferred, coach->stick);
    coach->rest_ticks = advice.wait / 2;
    if (!advice.ticks || advice.wait || !(moves & BIT(advice.button)))
        return (Prompt){0};
    coach->following = advice.partial;
    coach->rest_ticks = clearing ? FIGHT_REST_TICKS : 0;
    return (Prompt){true, (int)advice.button, state->tick + advice.ticks, (advice.ticks - 1.0) / PROMPT_TICKS};
}

/* These work at any time, so they only wait for a quiet second to come up in. */
static Prompt idle_prompt(const Coach *coach, const Content *content, const SimState *state, unsigned wanted)
{
    Action action = (Action)state->hero.actor.action;
    if (action == ACTION_SPECIAL || action == ACTION_SPRINT || action == ACTION_HURT || state->handover_ticks)
        return (Prompt){0};
    if (sim_in_clearing(content, state) && !coach->walked)
        return (Prompt){true, LESSON_WALK, .clock = 1};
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
    count_uses(coach, events);
    if (coach->prompt.shown && state->tick < coach->prompt.end_tick && !sim_over(state))
        return false;
    coach->rest_ticks -= coach->rest_ticks > 0;

    unsigned wanted = sim_over(state) ? 0 : wanted_lessons(coach, content, state);
    Prompt urgent = urgent_prompt(coach, content, state, wanted);
    coach->prompt = urgent.shown || sim_over(state) ? urgent : idle_prompt(coach, content, state, wanted);

    return urgent.shown;
}
