/* scurry check: validates resources and proves chunks fair. */
#include "check.h"

#include <stdlib.h>

#define AT(member) offsetof(CheckOptions, member)

static const Option check_options[] = {
    {"json", NULL, "print the results as JSON", OPTION_FLAG, AT(json)},
    {"speed", "V", "prove at this speed alone, in px/s", OPTION_NUMBER, AT(speed_px_s), SPEED_MIN_PX_S, SPEED_MAX_PX_S},
    {"measure", NULL, "find the largest window, up to 600 ms", OPTION_FLAG, AT(measure)},
    {"route", "FILE", "write a script that wins the one chunk", OPTION_TEXT, AT(route)},
    {"picture", "FILE.png", "draw the one chunk with its route", OPTION_TEXT, AT(picture)},
    {"tuning", "FILE", "lay these keys over tuning.ini", OPTION_TEXT, AT(tuning)},
    {0},
};

static int run(int argc, char **argv)
{
    Check check = {.diag.strict = true};
    Arguments arguments = cli_parse(&cli_check, argc, argv, (OptionSet[]){{check_options, &check.options}, {0}});
    bool writes = check.options.route || check.options.picture;
    if (writes && !check_is_one_chunk(&arguments))
        cli_usage_error(&cli_check, "--route and --picture take exactly one chunk file");

    Sources sources = {0};
    if (check_take_packs(&check, &arguments)) {
        check_gather(&check, &arguments, &sources);
        check.content = content_build(&sources, &check.diag);
    }
    FileList asked = {0};
    if (check.whole)
        check_assets(&check, &asked);
    if (check.res.folder)
        check_words(&check, &asked);
    if (check.content) {
        check_named_parts(&check, &arguments, &asked);
        if (check.whole) {
            check_pack_assets(&check, &asked);
            review_pool(check.content, &check.diag);
        }
        check_prove_all(&check);
        if (writes && check.content->chunk_count)
            check_write_files(&check);
    }
    file_list_free(&asked);

    diag_sort(&check.diag);
    diag_print(&check.diag, stderr);
    (check.options.json ? check_print_json : check_print_summary)(&check);
    int status = check.diag.errors ? EXIT_BAD_INPUT : EXIT_OK;
    diag_free(&check.diag);
    content_free(check.content);
    free(check.proofs);
    for (int i = 0; i < check.tuned_count; i++)
        free(check.tuned[i].proofs);
    free(check.tuned);
    free(check.home);
    return status;
}

const Subcommand cli_check = {"check",
                              "[FILE|FOLDER|PACK|LINK ...]",
                              "Validate resources and prove chunks fair; with no path, all of res/.",
                              0,
                              INT32_MAX,
                              run};
