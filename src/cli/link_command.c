/* scurry link: the link of a replay, a chunk, a level or a pack of text. */
#include <stdlib.h>
#include <string.h>

#include "cli.h"
#include "scurry/link.h"
#include "scurry/text.h"

static const Option link_options[] = {
    {"site", "URL", "the address of the browser build that the link opens", OPTION_TEXT, 0},
    {0},
};

static char *link_replay(const char *path, const char *site, Diag *diag)
{
    Replay *replay = link_or_replay_read(path, diag);
    char *link = replay ? link_of_replay(replay, site, diag) : NULL;
    replay_free(replay);
    return link;
}

static int run(int argc, char **argv)
{
    const char *site = *SCURRY_SITE ? SCURRY_SITE : NULL;
    Arguments arguments = cli_parse(&cli_link, argc, argv, (OptionSet[]){{link_options, (void *)&site}, {0}});
    const char *path = arguments.operands[0];
    Diag diag = {0};
    if (site && strpbrk(site, " \t\r\n"))
        cli_usage_error(&cli_link,
                        "--site must be an address with no space in it, such as https://example.org/scurry/");
    if (text_ends_with(path, ".ini"))
        cli_usage_error(&cli_link, "rules go in a link as part of a pack; name the folder that holds '%s'",
                        text_excerpt(span_of(path_name(path))).text);
    SourceKind kind = source_guess_kind(path);
    bool course = kind == SOURCE_CHUNK || kind == SOURCE_LEVEL || file_is_folder(path) || pack_is_at(path);
    char *link = course ? cli_link_course(&arguments.res, path, site, &diag) : link_replay(path, site, &diag);
    if (link && strlen(link) > LINK_CHAT_CHARACTERS)
        diag_warning(&diag, WHOLE_FILE(path),
                     "the link has %zu characters, and many chats take only %d; there, send the file", strlen(link),
                     LINK_CHAT_CHARACTERS);
    if (link)
        puts(link);
    free(link);
    return cli_report(&diag);
}

const Subcommand cli_link = {"link", "FILE", "Print the link of a replay, a chunk, a level or a pack of text.",
                             1,      1,      run};
