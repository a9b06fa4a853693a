#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "check.h"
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
    int cores = SDL_min(SDL_GetCPUCount(), JOBS_MEMORY_BYTES / SOLVE_MEMORY_BYTES);
    int others = SDL_max(SDL_min(cores, count) - 1, 0); /* this thread works too, so none of them need start */
    SDL_Thread **threads = mem_alloc((size_t)others, sizeof(SDL_Thread *));
    for (int i = 0; i < others; i++)
        threads[i] = SDL_CreateThread(work_through, "proofs", &jobs);
    work_through(&jobs);
    for (int i = 0; i < others; i++)
        SDL_WaitThread(threads[i], NULL);
    free(threads);
    if (jobs.shows_progress)
        fprintf(stderr, "\r%*s\r", snprintf(NULL, 0, "%s %d of %d ", label, count, count), "");
}
