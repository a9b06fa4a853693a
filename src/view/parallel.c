#include "scurry/parallel.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { MOST_THREADS = 3 }; /* each holds a decoded picture */

typedef struct Crew {
    ParallelJob *job;
    void *data;
    Diag *diags;
    int count;
    atomic_int next;
} Crew;

static int do_jobs(void *argument)
{
    Crew *crew = argument;
    for (int index = crew->next++; index < crew->count; index = crew->next++)
        crew->job(index, crew->data, &crew->diags[index]);
    return 0;
}

void parallel_each(int most, int (*work)(void *), void *data)
{
    int count = SDL_max(SDL_min(most, SDL_GetCPUCount()), 1);
    SDL_Thread **others = (SDL_Thread **)mem_alloc((size_t)count, sizeof *others);
    for (int i = 1; i < count; i++) /* this thread works too, so none of them need start */
        others[i] = SDL_CreateThread(work, "worker", data);
    work(data);
    for (int i = 1; i < count; i++)
        SDL_WaitThread(others[i], NULL);
    free((void *)others);
}

void parallel_run(int count, ParallelJob *job, void *data, Diag *diag)
{
    Crew crew = {job, data, mem_alloc((size_t)count + 1, sizeof(Diag)), count};
    for (int i = 0; i < count; i++)
        crew.diags[i].muted = diag->muted;
    parallel_each(SDL_min(count, MOST_THREADS), do_jobs, &crew);
    for (int i = 0; i < count; i++)
        diag_absorb(diag, &crew.diags[i]);
    free(crew.diags);
}
