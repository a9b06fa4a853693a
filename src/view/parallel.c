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

static int work(void *argument)
{
    Crew *crew = argument;
    for (int index = crew->next++; index < crew->count; index = crew->next++)
        crew->job(index, crew->data, &crew->diags[index]);
    return 0;
}

void parallel_run(int count, ParallelJob *job, void *data, Diag *diag)
{
    Crew crew = {job, data, mem_alloc((size_t)count + 1, sizeof(Diag)), count};
    for (int i = 0; i < count; i++)
        crew.diags[i].muted = diag->muted;
    SDL_Thread *others[MOST_THREADS] = {0}; /* this thread works too, so none of them need start */
    for (int i = 1; i < MOST_THREADS && i < count && i < SDL_GetCPUCount(); i++)
        others[i] = SDL_CreateThread(work, "loading", &crew);
    work(&crew);
    for (int i = 1; i < MOST_THREADS; i++)
        SDL_WaitThread(others[i], NULL);
    for (int i = 0; i < count; i++)
        diag_absorb(diag, &crew.diags[i]);
    free(crew.diags);
}
