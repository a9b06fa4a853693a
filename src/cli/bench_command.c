/* scurry bench: what a tick costs, beside a bare Chipmunk step measured in the same run; or what a proof does. */
#include <math.h>
#include <stdlib.h>

#include "cli.h"
#include "json_output.h"
#include "scurry/autopilot.h"
#include "scurry/inquiry.h"
#include "scurry/number.h"
#include "scurry/process.h"

enum { MINUTE_TICKS = 60 * TICKS_PER_SECOND, SAMPLE_TICKS = 3 * MINUTE_TICKS, ROUNDS = 9, DECIMALS = 2 };

typedef struct BenchOptions {
    bool json;
    int64_t minutes;
    const char *proof;
} BenchOptions;

static const Option bench_options[] = {
    {"json", NULL, "print the figures as JSON", OPTION_FLAG, offsetof(BenchOptions, json)},
    {"minutes", "N", "also fly the autopilot this long, and compare with its first minute", OPTION_WHOLE,
     offsetof(BenchOptions, minutes), 2, 100000},
    {"proof", "CHUNK", "instead, time the verdicts on this file at every speed, in the slices of the editor",
     OPTION_TEXT, offsetof(BenchOptions, proof)},
    {0},
};

static void note(json_t *figures, const char *name, double value)
{
    json_object_set_new(figures, name, output_number(value, DECIMALS));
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
        double began = process_cpu_ns();
        for (int i = 0; i < ticks; i++) {
            events.count = 0;
            sim_step(sim, &state, commands[i], &events);
        }
        double between = process_cpu_ns();
        sim_bare_steps(content, SAMPLE_TICKS);
        tick_ns = fmin(tick_ns, (between - began) / ticks);
        bare_ns = fmin(bare_ns, (process_cpu_ns() - between) / SAMPLE_TICKS);
    }
    free(commands);
    note(figures, "tick_ns", tick_ns);
    note(figures, "bare_step_ns", bare_ns);
    note(figures, "ratio", tick_ns / bare_ns);
}

static void time_long_run(Sim *sim, Autopilot *autopilot, int ticks, json_t *figures)
{
    SimState state = sim_start(sim_content(sim), (RunSpec){.seed = 1});
    double began = process_cpu_ns(), longest_ns = 0;
    for (double last = began; state.tick < ticks && !sim_over(&state);) {
        sim_step(sim, &state, autopilot_command(autopilot, &state), NULL);
        double now = process_cpu_ns();
        longest_ns = fmax(longest_ns, now - last);
        last = now;
        if (state.tick == MINUTE_TICKS) {
            note(figures, "first_minute_tick_ns", (now - began) / MINUTE_TICKS);
            note(figures, "first_minute_peak_kib", process_peak_kib());
        }
    }
    note(figures, "whole_run_tick_ns", (process_cpu_ns() - began) / state.tick);
    note(figures, "whole_run_peak_kib", process_peak_kib());
    note(figures, "longest_tick_ns", longest_ns);
    note(figures, "minutes_survived", (double)state.tick / MINUTE_TICKS);
}

/* What an author waits for, at every speed: where the trouble is, whether it is fair, the verdict, and its details. */
typedef enum Milestone {
    MILESTONE_SHOWN,
    MILESTONE_FAIRNESS,
    MILESTONE_VERDICT,
    MILESTONE_FINAL,
    MILESTONE_COUNT
} Milestone;

static bool has_reached(const Inquiry *inquiry, int count, Milestone milestone)
{
    bool all = true;
    for (int i = 0; i < count; i++) {
        const Finding *finding = inquiry_finding(inquiry, i);
        all &= finding->final || (milestone < MILESTONE_FINAL && finding_has_verdict(finding)) ||
               (milestone <= MILESTONE_FAIRNESS && finding->proof.refuted) ||
               (milestone == MILESTONE_SHOWN && finding->stuck);
    }
    return all;
}

static void time_proof(const Content *content, json_t *figures)
{
    static const char *const names[MILESTONE_COUNT][2] = {{"shown_ms", "shown_frames"},
                                                          {"fairness_ms", "fairness_frames"},
                                                          {"verdict_ms", "verdict_frames"},
                                                          {"final_ms", "final_frames"}};
    const NumberList *speeds = &content->rules.tuning.run.speeds_px_s;
    Question questions[COUNT_OF(speeds->values)];
    for (int i = 0; i < speeds->count; i++)
        questions[i] = (Question){0, speeds->values[i]};
    double began = process_cpu_ns(), last = began, longest_ns = 0;
    Inquiry *inquiry = inquiry_new(content, questions, speeds->count);
    for (int frames = 1, next = 0; inquiry_work(inquiry, INQUIRY_FRAME_STEPS); frames++) {
        double now = process_cpu_ns();
        longest_ns = fmax(longest_ns, now - last);
        last = now;
        for (; next < MILESTONE_COUNT && has_reached(inquiry, speeds->count, (Milestone)next); next++) {
            note(figures, names[next][0], (now - began) / 1e6);
            note(figures, names[next][1], frames);
        }
    }
    note(figures, "longest_slice_ms", longest_ns / 1e6);
    note(figures, "peak_kib", process_peak_kib());
    for (int verdict = VERDICT_FAIR; verdict <= VERDICT_UNDECIDED; verdict++) {
        int count = 0;
        for (int i = 0; i < speeds->count; i++)
            count += (int)inquiry_finding(inquiry, i)->proof.verdict == verdict;
        note(figures, verdict_names[verdict], count);
    }
    inquiry_free(inquiry);
}

static void time_play(const Content *content, int minutes, json_t *figures)
{
    Sim *sim = sim_new(content);
    Autopilot *autopilot = autopilot_new(content, (Style){0});
    if (minutes)
        time_long_run(sim, autopilot, minutes * MINUTE_TICKS, figures);
    time_ticks(sim, autopilot, figures);
    autopilot_free(autopilot);
    sim_free(sim);
}

static int run(int argc, char **argv)
{
    BenchOptions options = {0};
    Arguments arguments = cli_parse(&cli_bench, argc, argv, (OptionSet[]){{bench_options, &options}, {0}});
    if (options.proof && options.minutes)
        cli_usage_error(&cli_bench, "--proof and --minutes cannot be used together");
    Diag diag = {0};
    Content *content = content_load(&arguments.res, NULL, options.proof, &diag);
    if (!content)
        return cli_report(&diag);
    json_t *figures = json_object();
    if (options.proof)
        time_proof(content, figures);
    else
        time_play(content, (int)options.minutes, figures);
    const char *name;
    json_t *value;
    if (options.json)
        output_line(json_incref(figures));
    else
        json_object_foreach(figures, name, value)
            printf("%-22s %s\n", name, number_text(json_number_value(value), DECIMALS).text);
    json_decref(figures);
    content_free(content);
    return cli_report(&diag);
}

const Subcommand cli_bench = {"bench", "", "Time a tick of the simulation beside a bare Chipmunk step.", 0, 0, run};
