/* scurry sim: a run with no window. */
#include "cli.h"
#include "scurry/autopilot.h"
#include "scurry/replay.h"

typedef struct SimOptions {
    int64_t ticks;
    double jitter_ms;
} SimOptions;

static const Option sim_options[] = {
    {"ticks", "N", "stop after this many (72000)", OPTION_WHOLE, offsetof(SimOptions, ticks), 0, 2e9},
    {"jitter", "MS", "the autopilot acts up to this early or late", OPTION_NUMBER, offsetof(SimOptions, jitter_ms), 0,
     1000},
    {0},
};

static int run(int argc, char **argv)
{
    RunOptions choice = RUN_OPTIONS_UNSET;
    SimOptions options = {.ticks = 72000};
    Arguments arguments =
        cli_parse(&cli_sim, argc, argv, (OptionSet[]){{run_options, &choice}, {sim_options, &options}, {0}});
    if (options.jitter_ms > 0 && !choice.autopilot)
        cli_usage_error(&cli_sim, "--jitter goes with --autopilot");
    Diag diag = {0};
    RunChoice setup;
    if (!run_choose(&cli_sim, &arguments, &choice, 1, &setup, &diag))
        return cli_report(&diag);

    const Content *content = content_for_level(setup.content, setup.spec.level);
    Sim *sim = sim_new(content);
    setup.style.jitter_ms = options.jitter_ms;
    Autopilot *autopilot = setup.piloted ? autopilot_new(content, setup.style) : NULL;
    SimState state = sim_start(content, setup.spec);
    Recorder *recorder = choice.record ? recorder_new(content, &state, false) : NULL;
    while (state.tick < options.ticks && !sim_over(&state)) {
        Command command = autopilot ? autopilot_command(autopilot, &state) : script_command(&setup.script, state.tick);
        sim_step(sim, &state, command, NULL);
        if (recorder)
            recorder_tick(recorder, command, &state);
        if (choice.trace)
            run_print_trace(content, &state, command);
    }
    run_print_result(content, &state);
    if (recorder)
        recorder_write(recorder, choice.record, &diag);
    recorder_free(recorder);
    autopilot_free(autopilot);
    sim_free(sim);
    run_choice_free(&setup);
    return cli_report(&diag);
}

const Subcommand cli_sim = {"sim", "", "Play a run without a window, and print its result as JSON.", 0, 0, run};
