/* scurry replay: watch a recorded run, or verify it with no window. */
#include "scurry/replay.h"
#include "cli.h"

typedef struct ReplayOptions {
    bool verify;
    const char *data;
} ReplayOptions;

static const Option replay_options[] = {
    {"verify", NULL, "play it again with no window, and print its result as JSON", OPTION_FLAG,
     offsetof(ReplayOptions, verify)},
    {"data", "DIR", "keep profile, settings and replays here", OPTION_TEXT, offsetof(ReplayOptions, data)},
    {0},
};

extern const Subcommand cli_replay;

static void verify(const Replay *replay, Diag *diag)
{
    SimState end;
    if (replay_verify(replay, &end, diag))
        run_print_result(replay->content, &end);
}

static int run(int argc, char **argv)
{
    ReplayOptions options = {0};
    Arguments arguments = cli_parse(&cli_replay, argc, argv, (OptionSet[]){{replay_options, &options}, {0}});
    Diag diag = {0};
    Replay *replay = replay_read(arguments.operands[0], &diag);
    if (replay && options.verify)
        verify(replay, &diag);
    else if (replay)
        diag_error(&diag, WHOLE_FILE(replay->file), "this build has no viewer; use --verify");
    replay_free(replay);
    return cli_report(&diag);
}

const Subcommand cli_replay = {"replay", "FILE", "Watch a recorded run, or verify it.", 1, 1, run};
