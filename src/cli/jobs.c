#include <SDL.h>
#include <stdatomic.h>

#include "check.h"
#include "scurry/parallel.h"
#include "scurry/process.h"

/* For all the workers together. It limits their number and not their share, so no verdict depends on the cores. */
enum { JOBS_MEMORY_BYTES = 512 << 20 };

typedef struct Jobs {
    const Content *content;
    const char *label;
    void (*work)(Solver *, int, void *);
    void *data;
    int count;
    bool shows_progress;
    atomic_int next, done;
} Jobs;

static int work_through(void *argument)
{
    Jobs *jobs = argument;
    Solver *solver = solver_new(jobs->content);
    for (int index = jobs->next++; index < jobs->count; index = jobs->next++) {
        jobs->work(solver, index, jobs->data);
        int done = ++jobs->done;
        if (jobs->shows_progress)
            fprintf(stderr, "\r%s %d of %d ", jobs->label, done, jobs->count);
    }
    solver_free(solver);
    return 0;
}

void jobs_run(const Content *content, const char *label, int count, void (*work)(Solver *, int index, void *data),
              void *data)
{
    Jobs jobs = {content, label, work, data, count, process_has_terminal()};
    parallel_each(SDL_min(count, JOBS_MEMORY_BYTES / SOLVE_MEMORY_BYTES), work_through, &jobs);
    if (jobs.shows_progress)
        fprintf(stderr, "\r%*s\r", snprintf(NULL, 0, "%s %d of %d ", label, count, count), "");
}
