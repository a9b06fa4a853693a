/* Who won. */
#include <stdlib.h>

#include "scurry/run.h"

Outcome run_outcome(const Run *run)
{
    const ReplayResult *theirs = &run->ghost->result;
    int64_t lead = run->state.tally.score - theirs->score;
    bool by_finish = !run->state.finished != !theirs->finished, won = by_finish ? run->state.finished : lead > 0;
    return (Outcome){won ? OUTCOME_WON : by_finish || lead ? OUTCOME_LOST : OUTCOME_TIED, by_finish, llabs(lead)};
}

bool run_beat_best(const Run *run)
{
    return run->news.best_score && run->best_score > 0 && (!run->challenged || run_outcome(run).kind == OUTCOME_WON);
}
