#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "check.h"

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

static void *work_through(void *argument)
{
    Jobs *jobs = argument;
    Solver *solver = solver_new(jobs->content);
    for (int index = jobs->next++; index < jobs->count; index = jobs->next++) {
        jobs->work(solver, index, jobs->data);
        int done = ++jobs->done;
        if (jobs->shows_progress)
            fprintf(stderr, "\r%s %d of %d\033[K", jobs->label, done, jobs->count);
    }
    solver_free(solver);
    return NULL;
}

void jobs_run(const Content *content, const char *label, int count, void (*work)(Solver *, int index, void *data),
              void *data)
{
    Jobs jobs = {content, label, work, data, count, isatty(STDERR_FILENO)};
    long cores = sysconf(_SC_NPROCESSORS_ONLN), room = JOBS_MEMORY_BYTES / SOLVE_MEMORY_BYTES;
    cores = cores < room ? cores : room;
    int wanted = (cores < count ? (int)cores : count) - 1, started = 0; /* this thread works too */
    pthread_t *threads = mem_alloc(wanted > 0 ? (size_t)wanted : 0, sizeof(pthread_t));
    while (started < wanted && pthread_create(&threads[started], NULL, work_through, &jobs) == 0)
        started++;
    work_through(&jobs);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    free(threads);
    if (jobs.shows_progress)
        fputs("\r\033[K", stderr);
}
