/* Options: parsing them, and the help that their tables give. */
#include <stdlib.h>
#include <string.h>

#include "cli.h"
#include "scurry/number.h"
#include "scurry/process.h"

typedef struct Common {
    const char *res;
    PackArguments packs;
} Common;

static const Option common_options[] = {
    {"res", "DIR", "use this resource folder", OPTION_TEXT, offsetof(Common, res)},
    {"pack", "PATH", "lay this folder, .zip or link over the resources; it may be given again", OPTION_PACKS,
     offsetof(Common, packs)},
    {0},
};

void cli_usage_error(const Subcommand *subcommand, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = mem_vformat(format, arguments);
    va_end(arguments);
    fprintf(stderr, "scurry: error: %s\nTry 'scurry %s%s--help'.\n", message, subcommand ? subcommand->name : "",
            subcommand ? " " : "");
    process_alert(message);
    free(message);
    exit(EXIT_USAGE);
}

int cli_report(Diag *diag)
{
    int status = diag->errors ? EXIT_BAD_INPUT : EXIT_OK;
    diag_print(diag, stderr);
    for (int i = 0; i < diag->count; i++)
        if (diag->items[i].severity == SEVERITY_ERROR) {
            char *first = diag_describe(&diag->items[i]);
            process_alert(first);
            free(first);
            break;
        }
    diag_free(diag);
    return status;
}

static _Noreturn void print_help(const Subcommand *subcommand, const OptionSet *sets)
{
    printf("usage: scurry %s [OPTIONS]%s%s\n\n%s\n\n", subcommand->name, *subcommand->operands ? " " : "",
           subcommand->operands, subcommand->summary);
    for (; sets->options; sets++)
        for (const Option *option = sets->options; option->name; option++)
            printf("  --%s %-*s %s\n", option->name, 20 - (int)strlen(option->name), option->value ? option->value : "",
                   option->help);
    printf("  %-23s %s\n", "--help", "show this");
    exit(EXIT_OK);
}

static void store(const Subcommand *subcommand, const Option *option, void *member, const char *text)
{
    uint64_t whole = 0;
    double number = 0;
    PackArguments *packs = option->kind == OPTION_PACKS ? member : NULL;
    if (packs && packs->count == PACK_MAX_LAID)
        cli_usage_error(subcommand, "--%s can be given at most %d times", option->name, PACK_MAX_LAID);
    else if (packs && *text)
        packs->paths[packs->count++] = text;
    else if (option->kind == OPTION_TEXT && *text)
        *(const char **)member = text;
    else if (packs || option->kind == OPTION_TEXT)
        cli_usage_error(subcommand, "--%s needs a value: %s", option->name, option->value);
    else if (option->kind == OPTION_WHOLE && number_parse_whole(span_of(text), (uint64_t)option->max, &whole) &&
             (double)whole >= option->min)
        *(int64_t *)member = (int64_t)whole;
    else if (option->kind == OPTION_NUMBER && number_parse(span_of(text), &number) == NUMBER_OK &&
             number >= option->min && number <= option->max)
        *(double *)member = number;
    else
        cli_usage_error(subcommand, "--%s must be a %snumber from %s to %s, not '%s'", option->name,
                        option->kind == OPTION_WHOLE ? "whole " : "", number_text(option->min, 3).text,
                        number_text(option->max, 3).text, text_excerpt(span_of(text)).text);
}

/* Returns how many words it used beyond the option's own. */
static int read_option(const Subcommand *subcommand, const OptionSet *sets, const char *word, const char *next)
{
    Span name = {word + strspn(word, "-"), word + strcspn(word, "=")};
    const char *nearest = "help";
    for (; sets->options; sets++)
        for (const Option *option = sets->options; option->name; option++) {
            if (text_distance(name, option->name) < text_distance(name, nearest))
                nearest = option->name;
            if (name.start != word + 2 || !span_is(name, option->name))
                continue;
            void *member = (char *)sets->values + option->offset;
            if (option->kind == OPTION_FLAG && *name.end)
                cli_usage_error(subcommand, "--%s takes no value", option->name);
            if (option->kind == OPTION_FLAG)
                *(bool *)member = true;
            else
                store(subcommand, option, member, *name.end ? name.end + 1 : next ? next : "");
            return option->kind != OPTION_FLAG && !*name.end;
        }
    cli_usage_error(subcommand, "unknown option '%s'; did you mean '--%s'?", text_excerpt(span_of(word)).text, nearest);
}

static Res open_res(const Common *common)
{
    Res res = {common->res ? common->res : cli_default_res(), cli_default_res()};
    Diag diag = {0};
    for (int i = 0; i < common->packs.count; i++)
        cli_add_pack(&res, common->packs.paths[i], &diag);
    if (cli_report(&diag) != EXIT_OK)
        exit(EXIT_BAD_INPUT);
    return res;
}

Arguments cli_parse(const Subcommand *subcommand, int argc, char **argv, const OptionSet *sets)
{
    Arguments arguments = {.operands = argv};
    Common common = {0};
    OptionSet all[8] = {{0}};
    int count = 0;
    for (; sets[count].options && count < COUNT_OF(all) - 2; count++)
        all[count] = sets[count];
    all[count] = (OptionSet){common_options, &common};

    bool options_ended = false;
    for (int i = 0; i < argc; i++) {
        if (options_ended || argv[i][0] != '-' || argv[i][1] == '\0')
            argv[arguments.operand_count++] = argv[i];
        else if (strcmp(argv[i], "--") == 0)
            options_ended = true;
        else if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
            print_help(subcommand, all);
        else
            i += read_option(subcommand, all, argv[i], i + 1 < argc ? argv[i + 1] : NULL);
    }
    if (arguments.operand_count > subcommand->max_operands)
        cli_usage_error(subcommand, "unexpected argument '%s'",
                        text_excerpt(span_of(argv[subcommand->max_operands])).text);
    if (arguments.operand_count < subcommand->min_operands)
        cli_usage_error(subcommand, "'%s' needs %s", subcommand->name, subcommand->operands);
    arguments.res = open_res(&common);
    return arguments;
}
