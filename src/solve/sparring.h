/* The advice that is found by playing ahead with no search: that for a fight. */
#ifndef SCURRY_SPARRING_H
#define SCURRY_SPARRING_H

#include "scurry/advice.h"

enum {
    LEAST_TICKS = 8,   /* of advice */
    BREATH_TICKS = 24, /* after a move has worked, before another may be needed */
};

static inline bool has_time(Leisure leisure, bool urgent)
{
    return !leisure.remains || leisure.remains(leisure.context, urgent);
}

Advice advise_in_fight(Sim *sim, Leisure leisure, const SimState *state, unsigned buttons, int8_t stick);
bool waiting_is_safe(Sim *sim, const SimState *state, int ticks);

#endif
