/* scurry bench: what a tick costs, beside a bare Chipmunk step measured in the same run. */
#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "cli.h"
#include "json_output.h"
#include "scurry/autopilot.h"
#include "scurry/number.h"

enum { MINUTE_TICKS = 60 * TICKS_PER_SECOND, SAMPLE_TICKS = 3 * MINUTE_TICKS, ROUNDS = 9, DECIMALS = 2 };

typedef struct BenchOptions {
    bool json;
    int64_t minutes;
} BenchOptions;

static const Option bench_options[] = {
    {"json", NULL, "print the figures as JSON", OPTION_FLAG, offsetof(BenchOptions, json)},
    {"minutes", "N", "also fly the autopilot this long, and compare with its first minute", OPTION_WHOLE,
     offsetof(BenchOptions, minutes), 2, 100000},
    {0},
};

static void note(json_t *figures, const char *name, double value)
{
    json_object_set_new(figures, name, output_number(value, DECIMALS));
}

static double cpu_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double peak_kib(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss;
}

/* The ticks are those of a real run: the autopilot's first three minutes, played back without it. */
static void time_ticks(Sim *sim, Autopilot *autopilot, json_t *figures)
{
    const Content *content = sim_content(sim);
    const SimState start = sim_start(content, (RunSpec){.seed = 1});
    SimState state = start;
    Command *commands = mem_alloc(SAMPLE_TICKS, sizeof(Command));
    while (state.tick < SAMPLE_TICKS && !sim_over(&state)) {
        commands[state.tick] = autopilot_command(autopilot, &state);
        sim_step(sim, &state, commands[state.tick], NULL);
    }
    int ticks = state.tick;
    double tick_ns = INFINITY, bare_ns = INFINITY;
    EventList events;
    for (int round = 0; round < ROUNDS; round++) {
        state = start;
        double began = cpu_ns();
        for (int i = 0; i < ticks; i++) {
            events.count = 0;
            sim_step(sim, &state, commands[i], &events);
        }
        double between = cpu_ns();
        sim_bare_steps(content, SAMPLE_TICKS);
        tick_ns = fmin(tick_ns, (between - began) / ticks);
        bare_ns = fmin(bare_ns, (cpu_ns() - between) / SAMPLE_TICKS);
    }
    free(commands);
    note(figures, "tick_ns", tick_ns);
    note(figures, "bare_step_ns", bare_ns);
    note(figures, "ratio", tick_ns / bare_ns);
}

static void time_long_run(Sim *sim, Autopilot *autopilot, int ticks, json_t *figures)
{
    SimState state = sim_start(sim_content(sim), (RunSpec){.seed = 1});
    double began = cpu_ns(), longest_ns = 0;
    for (double last = began; state.tick < ticks && !sim_over(&state);) {
        sim_step(sim, &state, autopilot_command(autopilot, &state), NULL);
        double now = cpu_ns();
        longest_ns = fmax(longest_ns, now - last);
        last = now;
        if (state.tick == MINUTE_TICKS) {
            note(figures, "first_minute_tick_ns", (now - began) / MINUTE_TICKS);
            note(figures, "first_minute_peak_kib", peak_kib());
        }
    }
    note(figures, "whole_run_tick_ns", (cpu_ns() - began) / state.tick);
    note(figures, "whole_run_peak_kib", peak_kib());
    note(figures, "longest_tick_ns", longest_ns);
    note(figures, "minutes_survived", (double)state.tick / MINUTE_TICKS);
}

static int run(int argc, char **argv)
{
    BenchOptions options = {0};
    Arguments arguments = cli_parse(&cli_bench, argc, argv, (OptionSet[]){{bench_options, &options}, {0}});
    Diag diag = {0};
    Content *content = content_load(&arguments.res, NULL, NULL, &diag);
    if (!content)
        return cli_report(&diag);
    Sim *sim = sim_new(content);
    Autopilot *autopilot = autopilot_new(content, (Style){0});
    json_t *figures = json_object();
    if (options.minutes)
        time_long_run(sim, autopilot, (int)options.minutes * MINUTE_TICKS, figures);
    time_ticks(sim, autopilot, figures);
    const char *name;
    json_t *value;
    if (options.json)
        output_line(json_incref(figures));
    else
        json_object_foreach(figures, name, value)
            printf("%-22s %s\n", name, number_text(json_number_value(value), DECIMALS).text);
    json_decref(figures);
    autopilot_free(autopilot);
    sim_free(sim);
    content_free(content);
    return cli_report(&diag);
}

const Subcommand cli_bench = {"bench", "", "Time a tick of the simulation beside a bare Chipmunk step.", 0, 0, run};
