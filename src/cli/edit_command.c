/* scurry edit: the editor in a window. */
#include "cli.h"

static int run(int argc, char **argv)
{
    WindowOptions window = {0};
    Arguments arguments = cli_parse(&cli_edit, argc, argv, (OptionSet[]){{window_options, &window}, {0}});
    AppOptions options = play_options(&cli_edit, &arguments, &window);
    Diag diag = {0};
    options.edits = true;
    options.edit = arguments.operand_count ? arguments.operands[0] : NULL;
    options.content = content_load(&arguments.res, NULL, NULL, &diag);
    return options.content ? play_in_window(&options, &diag) : cli_report(&diag);
}

const Subcommand cli_edit = {
    "edit", "[LINK|FILE]", "Open the editor, at a chunk, a level or a link's course if one is named.", 0, 1, run};
