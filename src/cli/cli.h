/* The command line. Each subcommand is one file that exports one Subcommand, which main.c lists. */
#ifndef SCURRY_CLI_H
#define SCURRY_CLI_H

#include "scurry/app.h"
#include "scurry/res.h"
#include "scurry/script.h"
#include "scurry/sim.h"

enum { EXIT_OK, EXIT_BAD_INPUT, EXIT_USAGE };

typedef enum OptionKind {
    OPTION_FLAG,   /* bool */
    OPTION_TEXT,   /* const char * */
    OPTION_WHOLE,  /* int64_t */
    OPTION_NUMBER, /* double */
    OPTION_PACKS,  /* PackArguments: it may be given again */
} OptionKind;

/* A table of them ends with {0}. A member whose option is not given keeps its value. */
typedef struct Option {
    const char *name;  /* without the dashes */
    const char *value; /* what the help calls it; NULL for a flag */
    const char *help;
    OptionKind kind;
    size_t offset;
    double min, max;
} Option;

/* A table of options and the struct that it fills. A list of them ends with {0}. */
typedef struct OptionSet {
    const Option *options;
    void *values;
} OptionSet;

typedef struct Subcommand {
    const char *name, *operands, *summary;
    int min_operands, max_operands;
    int (*run)(int argc, char **argv); /* given what follows its name; returns the exit status */
} Subcommand;

extern const Subcommand cli_play, cli_sim, cli_replay, cli_link, cli_gesture, cli_pose, cli_check, cli_edit, cli_pace,
    cli_bench;

typedef struct PackArguments {
    const char *paths[PACK_MAX_LAID];
    int count;
} PackArguments;

typedef struct Arguments {
    Res res; /* --res or the game's own folder, with each --pack. Every subcommand takes those */
    char **operands;
    int operand_count;
} Arguments;

/* arguments.c. Exits after --help, on wrong usage, and if a pack does not open. */
Arguments cli_parse(const Subcommand *subcommand, int argc, char **argv, const OptionSet *sets);
_Noreturn void cli_usage_error(const Subcommand *subcommand, const char *format, ...) PRINTF_LIKE(2, 3);

/* Prints and empties the diagnostics, and gives the exit status that they amount to. */
int cli_report(Diag *diag);

/* locate.c: the game's own files, found from the executable. */
const char *cli_default_res(void);
const char *cli_font(const char *res);

/* pack_arguments.c: opens what an argument names as a pack, and lays it over `res`. It stays open until the exit. */
bool cli_add_pack(Res *res, const char *argument, Diag *diag);
/* The path of its chunk, if that is all of its course; or else NULL. */
const char *cli_only_chunk(const Pack *pack);
bool cli_chunk_has_enemy(const Content *content, const Chunk *chunk, const Source *enemy);

/* Lays the pack that a file lies in, if that has a pack.ini and is not laid yet. `found` may be NULL. */
bool cli_add_pack_above(Res *res, const char *path, bool *found, Diag *diag);
bool cli_is_laid(const Res *res, const char *path);

/* link_course.c: the link of a chunk, a level or a pack, for the caller to free. NULL if it has mistakes. */
char *cli_link_course(Res *res, const char *path, const char *site, Diag *diag);

/* run_options.c: the options that choose a run, which `play` and `sim` share. */
typedef struct RunOptions {
    const char *tuning, *mode, *chunk, *script, *record, *player;
    int64_t level, seed;
    double speed_px_s;
    bool autopilot, greedy, trace;
} RunOptions;

#define RUN_OPTIONS_UNSET ((RunOptions){.seed = -1})

extern const Option run_options[];

typedef struct RunChoice {
    Content *content;
    RunSpec spec;
    Script script;
    bool piloted; /* by the autopilot or a model of a player, in this style */
    Style style;
} RunChoice;

/* Exits on wrong usage, and returns false on bad input. With no --seed, the seed is `default_seed`, or the day's. A
 * link for --chunk becomes one more pack, and the option the path of its chunk. */
bool run_choose(const Subcommand *subcommand, Arguments *arguments, RunOptions *options, uint64_t default_seed,
                RunChoice *out, Diag *diag);
void run_choice_free(RunChoice *setup);

/* run_report.c: the JSON lines of --trace and of a result. */
void run_print_trace(const Content *content, const SimState *state, Command command);
void run_print_result(const Content *content, const SimState *state);

/* play_command.c: the window, which `play` and `replay` share. */
typedef struct WindowOptions {
    const char *size, *data, *screenshot;
    int64_t frames;
    bool verbose;
} WindowOptions;

extern const Option window_options[];

/* Leaves the content, and the run or replay to open with, for the caller to fill in. Exits on wrong usage. */
AppOptions play_options(const Subcommand *subcommand, const Arguments *arguments, const WindowOptions *window);

/* Returns the exit status once the player has quit. */
int play_in_window(const AppOptions *options, Diag *diag);
bool play_opens(const char *argument); /* whether it is a file or a link */

#endif
