#include "counters.h"

#include <limits.h>

enum { ANY = -1 };

typedef enum Rule {
    EACH, /* event that matches */
    PEAK, /* the highest value of one */
    READ, /* off the state */
} Rule;

static int64_t metres(const SimState *state)
{
    return state->tally.distance_m;
}

static int64_t score(const SimState *state)
{
    return state->tally.score;
}

static int64_t seconds(const SimState *state)
{
    return state->tick / TICKS_PER_SECOND;
}

static const struct Counter {
    const char *name;
    Rule rule;
    EventKind event;
    int value, detail;
    int64_t (*read)(const SimState *state);
} counters[] = {
    {"metres", READ, .read = metres},
    {"score", READ, .read = score},
    {"seconds", READ, .read = seconds},
    {"jumps", EACH, EVENT_JUMP, ANY, ANY},
    {"crouches", EACH, EVENT_CROUCH, ANY, ANY},
    {"fast_falls", EACH, EVENT_FAST_FALL, ANY, ANY},
    {"rocks", EACH, EVENT_CLEAR, ANSWER_JUMP, ANY},
    {"hanging_rocks", EACH, EVENT_CLEAR, ANSWER_CROUCH, ANY},
    {"coins", EACH, EVENT_COIN, ANY, ANY},
    {"coin_chain", PEAK, EVENT_COIN, ANY, ANY},
    {"gems", EACH, EVENT_GEM, ANY, ANY},
    {"specials", EACH, EVENT_SPECIAL, ANY, ANY},
    {"smashes", EACH, EVENT_SMASH, ANY, ANY},
    {"speed_ups", EACH, EVENT_SPEED_UP, ANY, ANY},
    {"stage", PEAK, EVENT_STAGE, ANY, ANY},
    {"boards", EACH, EVENT_BOARD, ANY, ANY},
    {"centres", EACH, EVENT_BOARD, 2, ANY},
    {"springs", EACH, EVENT_SPRING, ANY, ANY},
    {"streak", PEAK, EVENT_STREAK, ANY, ANY},
    {"sprints", EACH, EVENT_SPRINT, ANY, ANY},
    {"dashes", EACH, EVENT_DASH, ANY, ANY},
    {"dodges", EACH, EVENT_DODGE, ANY, ANY},
    {"evasions", EACH, EVENT_EVADE, ANY, ANY},
    {"strikes", EACH, EVENT_SWING, ANY, ANY},
    {"hits", EACH, EVENT_HIT, ANY, ANY},
    {"combos", EACH, EVENT_HIT, COMBO_LINKS - 1, ANY},
    {"enemies", EACH, EVENT_FELL, ANY, ANY},
    {"clearings", EACH, EVENT_GATE_OPEN, ANY, ANY},
    {"levels", EACH, EVENT_FINISH, ANY, ANY},
    {"hurts", EACH, EVENT_HURT, ANY, ANY},
    {"deaths", EACH, EVENT_DEATH, ANY, ANY},
};

_Static_assert(COUNT_OF(counters) == COUNTER_COUNT, "COUNTER_COUNT is the length of the table");

const char *counter_name(int counter)
{
    return counters[counter].name;
}

int counter_after_event(int counter, int count, const Event *event)
{
    const struct Counter *row = &counters[counter];
    if (row->rule == READ || event->kind != row->event || (row->value != ANY && event->value != row->value) ||
        (row->detail != ANY && event->detail != row->detail))
        return count;
    if (row->rule == PEAK)
        return event->value > count ? event->value : count;
    return count + (count < INT_MAX);
}

int counter_in_state(int counter, int count, const SimState *state)
{
    int64_t value = counters[counter].read ? counters[counter].read(state) : count;
    return value < INT_MAX ? (int)value : INT_MAX;
}

bool counter_is_peak(int counter)
{
    return counters[counter].rule == PEAK;
}
