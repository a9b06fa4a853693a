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

extern const Subcommand cli_check;

static bool is_resource_folder(const char *path)
{
    char *tuning = path_join(path, "tuning.ini"), *chunks = path_join(path, "chunks");
    bool found = file_exists(tuning) && file_is_folder(chunks);
    free(tuning);
    free(chunks);
    return found;
}

/* Anything but chunks and overlays has meaning only as part of a whole folder. */
typedef enum Target { TARGET_CHUNKS, TARGET_OVERLAY, TARGET_LEVELS } Target;

static Target target_of(const char *path)
{
    FileList levels = {0};
    Diag ignored = {0};
    if (file_is_folder(path))
        file_list(path, ".level", &levels, &ignored);
    bool has_levels = levels.count > 0 || text_ends_with(path, ".level");
    file_list_free(&levels);
    diag_free(&ignored);
    return has_levels ? TARGET_LEVELS : text_ends_with(path, ".ini") ? TARGET_OVERLAY : TARGET_CHUNKS;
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

/* Whether a path lies in the resource folder, presets aside, and so is checked by checking that. */
static bool is_part_of(const char *res, const char *path)
{
    char *folder = realpath(res, NULL), *file = realpath(path, NULL);
    size_t length = folder ? strlen(folder) : 0;
    bool inside = folder && file && strncmp(folder, file, length) == 0 && file[length] == '/' &&
                  strncmp(file + length, "/presets/", strlen("/presets/")) != 0;
    free(folder);
    free(file);
    return inside;
}

/* Returns whether the whole resource folder is in. */
static bool gather(Check *check, const Arguments *arguments, Sources *sources)
{
    const char *first = arguments->operand_count ? arguments->operands[0] : NULL;
    bool folder_named = arguments->operand_count == 1 && is_resource_folder(first), levels = false;
    check->res = folder_named ? first : arguments->res;
    int count = folder_named ? 0 : arguments->operand_count, chunk_operands = 0;
    sources_read_rules(sources, check->res, check->options.tuning, &check->diag);
    for (int i = 0; i < count; i++) {
        chunk_operands += target_of(arguments->operands[i]) == TARGET_CHUNKS;
        levels |= target_of(arguments->operands[i]) == TARGET_LEVELS;
    }
    bool whole = (chunk_operands == 0 || levels) && file_is_folder(check->res);
    if (whole)
        sources_read_courses(sources, check->res, &check->diag);
    if (levels)
        drop_levels(sources);
    for (int i = 0; i < count; i++) {
        static const SourceKind kinds[] = {SOURCE_CHUNK, SOURCE_OVERLAY, SOURCE_LEVEL};
        Target target = target_of(arguments->operands[i]);
        if (target != TARGET_OVERLAY || !is_part_of(check->res, arguments->operands[i]))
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
    return status;
}

const Subcommand cli_check = {
    "check", "[FILE|FOLDER ...]", "Validate resources and prove chunks fair; with no path, all of res/.",
    0,       INT32_MAX,           run};
