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

static char *link_course(const char *path, const char *site, Diag *diag)
{
    Sources sources = {0};
    Bundle files = {0};
    if (sources_read_file(&sources, SOURCE_CHUNK, path, diag))
        source_put_in_bundle(sources.items, &files);
    char *name = path_stem(path), *link = files.count ? link_of_course(name, &files, site, diag) : NULL;
    free(name);
    bundle_free(&files);
    sources_free(&sources);
    return link;
}

static int run(int argc, char **argv)
{
    const char *site = NULL;
    Arguments arguments = cli_parse(&cli_link, argc, argv, (OptionSet[]){{link_options, (void *)&site}, {0}});
    const char *path = arguments.operands[0];
    Diag diag = {0};
    char *link = (source_guess_kind(path) == SOURCE_CHUNK ? link_course : link_replay)(path, site, &diag);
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
