/* A run in the terms of the store, which knows nothing of the sim. */
#include "scurry/mission.h"

Course run_course(RunSpec spec, bool assist)
{
    if (spec.mode == MODE_JOURNEY)
        return (Course){COURSE_LEVEL, (uint64_t)spec.level, assist};
    return (Course){spec.mode == MODE_DAILY ? COURSE_DAY : COURSE_SEED, spec.seed, assist};
}

RunRecord run_record(const Content *content, const SimState *state, bool assist)
{
    const Tally *tally = &state->tally;
    return (RunRecord){.course = run_course(state->spec, assist),
                       .score = tally->score,
                       .ticks = state->tick,
                       .distance_m = tally->distance_m,
                       .coins = tally->coins,
                       .gems = tally->gems,
                       .smashed = tally->smashed,
                       .felled = tally->felled,
                       .stars = sim_stars(content, state)};
}
