/* The warnings that take a search: of coins that no route reaches, and of those that lead into a dead end. */
#ifndef SCURRY_SURVEY_H
#define SCURRY_SURVEY_H

#include "scurry/solve.h"

typedef struct Survey Survey;

/* `proofs` are final, all of one chunk of the trail, and from the slowest. They and the solver must outlive it, and
 * the solver does nothing else meanwhile. */
Survey *survey_new(Solver *solver, const Content *content, const Proof *proofs, int count);
void survey_free(Survey *survey); /* NULL is fine */

/* Before any work: spares it the fastest fair speed, at which solve_reach() has found these for sure. */
void survey_take_fastest(Survey *survey, const bool *reached, Diag *diag);

/* Takes about `steps`, and adds each warning as it is found. False, having done nothing, once all are. */
bool survey_work(Survey *survey, int64_t steps, Diag *diag);

#endif
