/* scurry replay: watch a recorded run, or verify it with no window. */
#include "cli.h"
#include "scurry/link.h"
#include "scurry/replay.h"

typedef struct ReplayOptions {
    bool verify;
} ReplayOptions;

static const Option replay_options[] = {
    {"verify", NULL, "play it again with no window, and print its result as JSON", OPTION_FLAG,
     offsetof(ReplayOptions, verify)},
    {0},
};

static void verify(const Replay *replay, Diag *diag)
{
    SimState end;
    if (replay_verify(replay, &end, diag))
        run_print_result(replay->content, &end);
}

static int run(int argc, char **argv)
{
    ReplayOptions options = {0};
    WindowOptions window = {0};
    Arguments arguments =
        cli_parse(&cli_replay, argc, argv, (OptionSet[]){{replay_options, &options}, {window_options, &window}, {0}});
    AppOptions viewer = play_options(&cli_replay, &arguments, &window);
    Diag diag = {0};
    viewer.watch = link_or_replay_read(arguments.operands[0], &diag);
    if (viewer.watch && options.verify)
        verify(viewer.watch, &diag);
    else if (viewer.watch)
        viewer.content = content_load(&arguments.res, NULL, NULL, &diag);
    if (viewer.content)
        return play_in_window(&viewer, &diag);
    replay_free(viewer.watch);
    return cli_report(&diag);
}

const Subcommand cli_replay = {"replay", "FILE|LINK", "Watch a recorded run, or verify it.", 1, 1, run};
