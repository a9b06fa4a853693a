/* scurry play: the game in a window. */
#include <stdlib.h>
#include <string.h>

#include "cli.h"
#include "scurry/file.h"
#include "scurry/gesture.h"
#include "scurry/link.h"
#include "scurry/number.h"

enum { MIN_SIDE_PX = 64, MAX_SIDE_PX = 8192 };

#define AT(member) offsetof(WindowOptions, member)

const Option window_options[] = {
    {"size", "WxH", "the size of the window, such as 1280x720", OPTION_TEXT, AT(size)},
    {"data", "DIR", "keep the profile, settings and replays here", OPTION_TEXT, AT(data)},
    {"frames", "N", "draw this many frames of 1/60 s without waiting, and quit", OPTION_WHOLE, AT(frames), 1, 2e9},
    {"screenshot", "FILE.png", "save the last frame", OPTION_TEXT, AT(screenshot)},
    {"verbose", NULL, "name each screen, notice and sound on stderr", OPTION_FLAG, AT(verbose)},
    {0},
};

static const Option ghost_options[] = {
    {"ghost", "FILE", "race this replay or link, on its own course", OPTION_TEXT, 0},
    {0},
};

static const Option shape_options[] = {
    {"record-shapes", "FILE", "add the shapes that you draw to this file of templates", OPTION_TEXT, 0},
    {0},
};

static bool read_side(Span text, int *side)
{
    uint64_t value = 0;
    bool ok = number_parse_whole(span_trim(text), MAX_SIDE_PX, &value) && value >= MIN_SIDE_PX;
    *side = (int)value;
    return ok;
}

AppOptions play_options(const Subcommand *subcommand, const Arguments *arguments, const WindowOptions *window)
{
    AppOptions options = {.res = arguments->res,
                          .font = cli_font(arguments->res.folder),
                          .data = window->data,
                          .site = SCURRY_SITE,
                          .frames = (int)window->frames,
                          .screenshot = window->screenshot,
                          .verbose = window->verbose,
                          .live = true};
    const char *size = window->size, *cross = size ? strpbrk(size, "xX") : NULL;
    if (size &&
        !(cross && read_side((Span){size, cross}, &options.width) && read_side(span_of(cross + 1), &options.height)))
        cli_usage_error(subcommand, "--size must be like 1280x720, with each side from %d to %d, not '%s'", MIN_SIDE_PX,
                        MAX_SIDE_PX, text_excerpt(span_of(size)).text);
    return options;
}

int play_in_window(const AppOptions *options, Diag *diag)
{
    App *app = app_open(options, diag);
    int status = cli_report(diag);
    if (!app)
        return status;
    app_loop(app);
    app_close(app, diag);
    return cli_report(diag);
}

static int play_recording_shapes(AppOptions *options, const char *path, Diag *diag)
{
    Buffer lines = {0};
    char *old = file_exists(path) ? text_read(path, TEMPLATES_MAX_BYTES, diag) : NULL;
    if (old && *old)
        buffer_format(&lines, "%s%s", old, text_ends_with(old, "\n") ? "" : "\n");
    free(old);
    size_t old_size = lines.size;
    if (diag->errors) {
        content_free(options->content);
        replay_free(options->ghost);
        return cli_report(diag);
    }
    options->shapes = &lines;
    int status = play_in_window(options, diag);
    options->shapes = NULL;
    if (lines.size > old_size && !file_write(path, lines.data, lines.size, diag))
        status = cli_report(diag);
    buffer_free(&lines);
    return status;
}

/* A ghost brings its own course, whatever the other options say. */
static bool read_ghost(const char *path, const RunOptions *choice, RunSpec asked, Replay **ghost, Diag *diag)
{
    *ghost = link_or_replay_read(path, diag);
    if (!*ghost)
        return false;
    RunSpec own = (*ghost)->spec;
    if ((choice->seed >= 0 && asked.seed != own.seed) || (choice->mode && asked.mode != own.mode) ||
        (choice->level && asked.level != own.level))
        diag_warning(diag, WHOLE_FILE(path), "a ghost is raced on its own course (%s, seed %s), not the one asked for",
                     mode_names[own.mode], number_text((double)own.seed, 0).text);
    return true;
}

bool play_opens(const char *argument)
{
    return file_exists(argument) || link_is_in(argument) || strstr(argument, "?seed=");
}

static int run(int argc, char **argv)
{
    RunOptions choice = RUN_OPTIONS_UNSET;
    WindowOptions window = {0};
    const char *ghost = NULL, *shapes = NULL;
    Arguments arguments = cli_parse(&cli_play, argc, argv,
                                    (OptionSet[]){{run_options, &choice},
                                                  {ghost_options, (void *)&ghost},
                                                  {shape_options, (void *)&shapes},
                                                  {window_options, &window},
                                                  {0}});
    AppOptions options = play_options(&cli_play, &arguments, &window);
    if (arguments.operand_count && !play_opens(arguments.operands[0]))
        cli_usage_error(&cli_play, "unexpected argument '%s'", text_excerpt(span_of(arguments.operands[0])).text);
    if (arguments.operand_count &&
        (ghost || choice.chunk || choice.tuning || choice.mode || choice.level || choice.seed >= 0))
        cli_usage_error(&cli_play,
                        "a link or a file brings its own course, so it does not go with an option that chooses one");
    if (ghost && (choice.chunk || choice.tuning))
        cli_usage_error(&cli_play,
                        "--ghost brings its own chunks and tuning, so it does not go with --chunk or --tuning");

    /* An endless run that a person plays gets a new seed. Any other uses seed 1, as `scurry sim` does. */
    bool endless = choice.mode ? text_is(choice.mode, mode_names[MODE_ENDLESS]) : !choice.level;
    bool repeatable = !endless || choice.script || choice.chunk || window.frames;
    Diag diag = {0};
    RunChoice setup;
    if (!run_choose(&cli_play, &arguments, &choice, repeatable ? 1 : app_new_seed(), &setup, &diag))
        return cli_report(&diag);
    if (ghost && !read_ghost(ghost, &choice, setup.spec, &options.ghost, &diag)) {
        run_choice_free(&setup);
        return cli_report(&diag);
    }
    setup.spec.loop = choice.chunk != NULL;
    if (choice.mode || choice.level || choice.seed >= 0 || choice.chunk || setup.piloted || choice.script)
        options.start = &setup.spec;
    options.seed_named = choice.seed >= 0;
    options.res = arguments.res;
    options.opened = arguments.operand_count ? arguments.operands[0] : NULL;
    options.content = setup.content;
    setup.content = NULL;
    options.tuning = choice.tuning;
    options.chunk = choice.chunk;
    options.autopilot = setup.piloted;
    options.style = setup.style;
    options.script = choice.script ? &setup.script : NULL;
    options.record = choice.record;
    options.trace = choice.trace ? run_print_trace : NULL;
    int status = shapes ? play_recording_shapes(&options, shapes, &diag) : play_in_window(&options, &diag);
    run_choice_free(&setup);
    return status;
}

const Subcommand cli_play = {
    "play", "[LINK|FILE]", "Play in a window. A link, a replay or a pack opens as if it were dropped there.", 0, 1,
    run};
