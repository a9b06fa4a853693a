/* Preloaded into an SDL2 game by tools/frame-cost: times its frames from outside, prints one JSON line, and ends it. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { WARM_UP_S = 4 };

void SDL_RenderPresent(void *renderer);

static double seconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double setting(const char *name)
{
    const char *text = getenv(name);
    return text ? strtod(text, NULL) : 0;
}

void SDL_RenderPresent(void *renderer)
{
    static double first, cpu_at_first, start, cpu_at_start, thread_before, worst;
    static int frames;

    ((void (*)(void *))dlsym(RTLD_NEXT, "SDL_RenderPresent"))(renderer);
    double now = seconds(CLOCK_MONOTONIC), cpu = seconds(CLOCK_PROCESS_CPUTIME_ID);
    double spent = seconds(CLOCK_THREAD_CPUTIME_ID) - thread_before;
    thread_before += spent;
    if (first == 0) {
        first = now;
        cpu_at_first = cpu;
    }
    if (now - first < WARM_UP_S) {
        start = now;
        cpu_at_start = cpu;
        return;
    }
    frames++;
    worst = spent > worst ? spent : worst;
    if (now - start < setting("PROBE_SECONDS"))
        return;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("\n{\"first_frame_ms\": %.0f, \"cpu_ms_per_frame\": %.2f, \"worst_frame_cpu_ms\": %.2f, "
           "\"peak_mib\": %.1f, \"first_frame_cpu_ms\": %.0f}\n",
           (first - setting("PROBE_STARTED")) * 1e3, (cpu - cpu_at_start) * 1e3 / frames, worst * 1e3,
           (double)usage.ru_maxrss / 1024, cpu_at_first * 1e3);
    fflush(stdout);
    _exit(0);
}
