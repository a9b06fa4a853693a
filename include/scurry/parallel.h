/* Work on several cores. A browser has one thread, and does the jobs in turn. */
#ifndef SCURRY_PARALLEL_H
#define SCURRY_PARALLEL_H

#include "scurry/diag.h"

typedef void ParallelJob(int index, void *data, Diag *diag);

/* Does the jobs 0 to `count` - 1, begun in that order, and returns when all are done. What they report is added to
 * `diag` in that order too. A job may make images other than targets, and free those, but it may not draw. */
void parallel_run(int count, ParallelJob *job, void *data, Diag *diag);

/* Calls `work` on this thread, and at the same time on others: `most` in all, or one for each core if that is fewer. */
void parallel_each(int most, int (*work)(void *), void *data);

#endif
