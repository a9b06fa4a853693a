#include "counters.h"

#include <limits.h>

enum { ANY = -1 };

typedef enum Rule {
    EACH,   /* event that matches */
    PEAK,   /* the highest value of one */
    METRES, /* from here on, read off the state */
    SCORE,
    SECONDS,
    SMASHES,
} Rule;

static const struct Counter {
    const char *name;
    Rule rule;
    EventKind event;
    int value;
} counters[] = {
    {"metres", METRES},
    {"score", SCORE},
    {"seconds", SECONDS},
    {"jumps", EACH, EVENT_JUMP, ANY},
    {"crouches", EACH, EVENT_CROUCH, ANY},
    {"fast_falls", EACH, EVENT_FAST_FALL, ANY},
    {"rocks", EACH, EVENT_CLEAR, ANSWER_JUMP},
    {"hanging_rocks", EACH, EVENT_CLEAR, ANSWER_CROUCH},
    {"coins", EACH, EVENT_COIN, ANY},
    {"coin_chain", PEAK, EVENT_COIN, ANY},
    {"gems", EACH, EVENT_GEM, ANY},
    {"specials", EACH, EVENT_SPECIAL, ANY},
    {"smashes", SMASHES},
    {"speed_ups", EACH, EVENT_SPEED_UP, ANY},
    {"stage", PEAK, EVENT_STAGE, ANY},
    {"boards", EACH, EVENT_BOARD, ANY},
    {"centres", EACH, EVENT_BOARD, 2},
    {"springs", EACH, EVENT_SPRING, ANY},
    {"streak", PEAK, EVENT_STREAK, ANY},
    {"sprints", EACH, EVENT_SPRINT, ANY},
    {"dashes", EACH, EVENT_DASH, ANY},
    {"dodges", EACH, EVENT_DODGE, ANY},
    {"evasions", EACH, EVENT_EVADE, ANY},
    {"strikes", EACH, EVENT_SWING, ANY},
    {"hits", EACH, EVENT_HIT, ANY},
    {"combos", EACH, EVENT_HIT, COMBO_LINKS - 1},
    {"enemies", EACH, EVENT_FELL, ANY},
    {"clearings", EACH, EVENT_GATE_OPEN, ANY},
    {"levels", EACH, EVENT_FINISH, ANY},
    {"hurts", EACH, EVENT_HURT, ANY},
    {"deaths", EACH, EVENT_DEATH, ANY},
    {"slides", EACH, EVENT_RIDE, RIDE_SLIDE},
    {"launches", EACH, EVENT_LAUNCH, ANY},
    {"vines", EACH, EVENT_RIDE, RIDE_SWING},
    {"crumbles", EACH, EVENT_RIDE, RIDE_CRUMBLE},
    {"lifts", EACH, EVENT_RIDE, RIDE_LIFT},
    {"updrafts", EACH, EVENT_RIDE, RIDE_GLIDE},
    {"boulders", EACH, EVENT_OUTRUN, ANY},
    {"hearts", EACH, EVENT_HEART, ANY},
    {"feats", EACH, EVENT_FEAT, ANY},
    {"near_misses", EACH, EVENT_FEAT, FEAT_CLOSE},
    {"coin_lines", EACH, EVENT_FEAT, FEAT_LINE},
    {"multiplier", PEAK, EVENT_MULTIPLIER, ANY},
};

_Static_assert(COUNT_OF(counters) == COUNTER_COUNT, "COUNTER_COUNT is the length of the table");

const char *counter_name(int counter)
{
    return counters[counter].name;
}

int counter_after_event(int counter, int count, const Event *event)
{
    const struct Counter *row = &counters[counter];
    if (row->rule >= METRES || event->kind != row->event || (row->value != ANY && event->value != row->value))
        return count;
    if (row->rule == PEAK)
        return event->value > count ? event->value : count;
    return count + (count < INT_MAX);
}

int counter_in_state(int counter, int count, const SimState *state)
{
    const int64_t values[] = {[EACH] = count,
                              [PEAK] = count,
                              [METRES] = state->tally.distance_m,
                              [SCORE] = state->tally.score,
                              [SMASHES] = state->tally.smashed,
                              [SECONDS] = state->tick / TICKS_PER_SECOND};
    int64_t value = values[counters[counter].rule];
    return value < INT_MAX ? (int)value : INT_MAX;
}

bool counter_is_peak(int counter)
{
    return counters[counter].rule == PEAK;
}
