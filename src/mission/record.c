/* A run in the terms of the store, which knows nothing of the sim. */
#include "scurry/mission.h"

bool scores_are_multiplied(const Content *content)
{
    return content->rules.tuning.skill.most != 0;
}

Course run_course(const Content *content, RunSpec spec, bool assist)
{
    bool multiplied = scores_are_multiplied(content);
    if (spec.mode == MODE_JOURNEY)
        return (Course){COURSE_LEVEL, (uint64_t)spec.level, assist, multiplied};
    return (Course){spec.mode == MODE_DAILY ? COURSE_DAY : COURSE_SEED, spec.seed, assist, multiplied};
}

RunRecord run_record(const Content *content, const SimState *state, bool assist)
{
    const Tally *tally = &state->tally;
    const Level *level = state->spec.mode == MODE_JOURNEY ? content_level(content, state->spec.level) : NULL;
    return (RunRecord){.course = run_course(content, state->spec, assist),
                       .score = tally->score,
                       .ticks = state->tick,
                       .distance_m = tally->distance_m,
                       .coins = tally->coins,
                       .gems = tally->gems,
                       .smashed = tally->smashed,
                       .felled = tally->felled,
                       .stars = sim_stars(content, state),
                       .feats = tally->feats,
                       .best_multiplier = tally->best_multiplier,
                       .ordered = level && level->order};
}
