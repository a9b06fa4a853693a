/* Picks the subcommand. */
#include <errno.h>
#include <string.h>

#include "cli.h"
#include "scurry/process.h"

/* The first is the default. */
static const Subcommand *const subcommands[] = {&cli_play, &cli_sim,   &cli_replay, &cli_link, &cli_gesture,
                                                &cli_pose, &cli_check, &cli_edit,   &cli_pace, &cli_bench};

static int print_overview(void)
{
    printf("usage: scurry [SUBCOMMAND] [OPTIONS]\n       scurry LINK|FILE\n\nAn endless runner. With no subcommand, it "
           "plays.\n\n");
    for (int i = 0; i < COUNT_OF(subcommands); i++)
        printf("  %-8s %s\n", subcommands[i]->name, subcommands[i]->summary);
    printf("\nEach takes --res DIR and --pack PATH. A link may stand in place of a replay, a chunk or a pack.\n"
           "'scurry SUBCOMMAND --help' lists its options, and 'scurry --version' gives the version.\n");
    return EXIT_OK;
}

static int dispatch(int argc, char **argv)
{
    for (int i = 0; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (strcmp(argv[i], "--version") == 0)
            return puts("scurry " SCURRY_VERSION) < 0;
    if (argc && (strcmp(argv[0], "--help") == 0 || strcmp(argv[0], "-h") == 0 || strcmp(argv[0], "help") == 0))
        return print_overview();

    int at = 0; /* these may come before the subcommand */
    while (at + 2 < argc && (strcmp(argv[at], "--res") == 0 || strcmp(argv[at], "--pack") == 0))
        at += 2;
    if (argc == 0 || argv[at][0] == '-')
        return subcommands[0]->run(argc, argv);
    const char *names[COUNT_OF(subcommands) + 1] = {0};
    for (int i = 0; i < COUNT_OF(subcommands); i++)
        names[i] = subcommands[i]->name;
    Span typed = span_of(argv[at]);
    int index = text_find(typed, names);
    if (index < 0 && play_opens(argv[at]))
        return subcommands[0]->run(argc, argv);
    if (index < 0)
        cli_usage_error(NULL, "unknown subcommand '%s'; did you mean '%s'?", text_excerpt(typed).text,
                        text_nearest(typed, names));
    memmove(argv + 1, argv, (size_t)at * sizeof *argv);
    return subcommands[index]->run(argc - 1, argv + 1);
}

int main(int argc, char **argv)
{
    process_start(&argc, &argv);
    /* A debug build of Chipmunk prints a banner when its first space is made, which would spoil our JSON. */
    process_hush(sim_announce);
    int status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "scurry: error: cannot write the output: %s\n", strerror(errno));
        return EXIT_BAD_INPUT;
    }
    return status;
}
