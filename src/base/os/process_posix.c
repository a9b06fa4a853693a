#include "scurry/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Loading pictures allocates and frees megabytes over and over. By default glibc returns each block to the system, and
 * the next one costs page faults. */
void process_start(int *argc, char ***argv) // NOLINT(readability-non-const-parameter): Windows replaces them
{
    (void)argc, (void)argv;
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    mallopt(M_ARENA_MAX, 1); /* or what a loading thread has freed would be of no use to the game */
#endif
}

void process_hush(void (*talker)(void))
{
    int saved = dup(STDOUT_FILENO), sink = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (saved >= 0 && sink >= 0 && dup2(sink, STDOUT_FILENO) >= 0) {
        talker();
        fflush(stdout);
        dup2(saved, STDOUT_FILENO);
    }
    if (saved >= 0)
        close(saved);
    if (sink >= 0)
        close(sink);
}

bool process_has_terminal(void)
{
    return isatty(STDERR_FILENO);
}

void process_alert(const char *message)
{
    (void)message; /* a desktop keeps stderr in its log */
}

void process_keep_libraries(void)
{
    /* Those that SDL opens here end their own threads. */
}

int process_id(void)
{
    return getpid();
}

bool process_has_ended(int id)
{
    return kill(id, 0) != 0 && errno == ESRCH;
}

void process_sleep_ms(int ms)
{
    nanosleep(&(struct timespec){ms / 1000, ms % 1000 * 1000000L}, NULL);
}

double process_cpu_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

double process_peak_kib(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss;
}
