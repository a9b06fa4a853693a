/* scurry check: validates resources and proves chunks fair. */
#include "check.h"

#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"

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

static bool is_resource_folder(const char *path)
{
    char *tuning = path_join(path, "tuning.ini"), *chunks = path_join(path, "chunks");
    bool found = file_exists(tuning) && file_is_folder(chunks);
    free(tuning);
    free(chunks);
    return found;
}

/* The resource folder that a path is or lies in, or NULL. */
static char *home_of(const char *path)
{
    char *folder = is_resource_folder(path) ? mem_string(path) : realpath(path, NULL);
    while (folder && !is_resource_folder(folder)) {
        char *parent = strcmp(folder, "/") == 0 ? NULL : path_folder(folder);
        free(folder);
        folder = parent;
    }
    return folder;
}

static bool is_or_holds(const char *path, const char *suffix)
{
    if (!file_is_folder(path))
        return text_ends_with(path, suffix);
    FileList files = {0};
    file_list(path, suffix, &files, DIAG_IGNORED);
    bool found = files.count > 0;
    file_list_free(&files);
    return found;
}

static bool is_preset(const char *path)
{
    char *file = realpath(path, NULL), *folder = path_folder(file ? file : path);
    bool preset = text_is(path_name(folder), "presets");
    free(file);
    free(folder);
    return preset;
}

/* What a path names. TARGET_PART is a resource folder or any other file in one, for which the whole folder is checked.
 */
typedef enum Target { TARGET_CHUNKS, TARGET_OVERLAY, TARGET_LEVELS, TARGET_PART } Target;

static Target target_of(const char *path)
{
    if (is_resource_folder(path))
        return TARGET_PART;
    if (is_or_holds(path, ".level"))
        return TARGET_LEVELS;
    if (is_or_holds(path, ".chunk"))
        return TARGET_CHUNKS;
    char *home = is_preset(path) ? NULL : home_of(path);
    Target target = home ? TARGET_PART : text_ends_with(path, ".ini") ? TARGET_OVERLAY : TARGET_CHUNKS;
    free(home);
    return target;
}

static void read_operand(Sources *sources, SourceKind kind, const char *path, Diag *diag)
{
    int before = sources->count;
    if (!file_is_folder(path))
        sources_read_file(sources, kind, path, diag);
    else if (sources_read_folder(sources, kind, path, diag) && sources->count == before)
        diag_error(diag, WHOLE_FILE(path), "there are no .chunk files in this folder");
}

/* Levels that are named are checked in place of the folder's own. */
static void drop_levels(Sources *sources)
{
    while (sources->count && sources->items[sources->count - 1].kind == SOURCE_LEVEL) {
        sources->count--;
        free(sources->items[sources->count].path);
        free(sources->items[sources->count].text);
    }
}

/* Anything but a chunk is checked with the resource folder that it lies in. NULL if there is none. */
static char *folder_named(const Arguments *arguments)
{
    char *home = NULL;
    for (int i = 0; !home && i < arguments->operand_count; i++)
        if (target_of(arguments->operands[i]) != TARGET_CHUNKS)
            home = home_of(arguments->operands[i]);
    return home;
}

/* Reads the files to be checked. Returns whether they include the whole resource folder. */
static bool gather(Check *check, const Arguments *arguments, Sources *sources)
{
    unsigned targets = 0;
    for (int i = 0; i < arguments->operand_count; i++)
        targets |= BIT(target_of(arguments->operands[i]));
    sources_read_rules(sources, check->res, check->options.tuning, &check->diag);
    bool whole = (!(targets & BIT(TARGET_CHUNKS)) || (targets & (BIT(TARGET_LEVELS) | BIT(TARGET_PART)))) &&
                 file_is_folder(check->res);
    if (whole)
        sources_read_courses(sources, check->res, &check->diag);
    if (targets & BIT(TARGET_LEVELS))
        drop_levels(sources);
    for (int i = 0; i < arguments->operand_count; i++) {
        static const SourceKind kinds[] = {SOURCE_CHUNK, SOURCE_OVERLAY, SOURCE_LEVEL};
        Target target = target_of(arguments->operands[i]);
        if (target != TARGET_PART)
            read_operand(sources, kinds[target], arguments->operands[i], &check->diag);
    }
    return whole;
}

static int run(int argc, char **argv)
{
    Check check = {0};
    Arguments arguments = cli_parse(&cli_check, argc, argv, (OptionSet[]){{check_options, &check.options}, {0}});
    bool writes = check.options.route || check.options.picture;
    if (writes && (arguments.operand_count != 1 || file_is_folder(arguments.operands[0]) ||
                   target_of(arguments.operands[0]) != TARGET_CHUNKS))
        cli_usage_error(&cli_check, "--route and --picture take exactly one chunk file");

    char *home = folder_named(&arguments);
    check.res = home ? home : arguments.res;
    Sources sources = {0};
    bool whole = gather(&check, &arguments, &sources);
    check.content = content_build(&sources, &check.diag);
    if (whole)
        check_assets(&check);
    if (check.content) {
        if (whole)
            review_pool(check.content, &check.diag);
        check_prove_all(&check);
        if (writes && check.content->chunk_count)
            check_write_files(&check, check.proof_count ? check.proofs : &(Proof){0});
    }

    diag_sort(&check.diag);
    diag_print(&check.diag, stderr);
    (check.options.json ? check_print_json : check_print_summary)(&check);
    int status = check.diag.errors ? EXIT_BAD_INPUT : EXIT_OK;
    diag_free(&check.diag);
    content_free(check.content);
    free(check.proofs);
    free(home);
    return status;
}

const Subcommand cli_check = {
    "check", "[FILE|FOLDER ...]", "Validate resources and prove chunks fair; with no path, all of res/.",
    0,       INT32_MAX,           run};
