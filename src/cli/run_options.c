/* Choosing a run on the command line. */
#include <time.h>

#include "cli.h"
#include "scurry/calendar.h"
#include "scurry/link.h"

#define AT(member) offsetof(RunOptions, member)

const Option run_options[] = {
    {"mode", "MODE", "endless, daily or journey", OPTION_TEXT, AT(mode)},
    {"level", "N", "this level of the Journey; 1000 + N is level N of the first pack", OPTION_WHOLE, AT(level), 1,
     LEVEL_MAX_NUMBER},
    {"seed", "N", "deal the course from this seed", OPTION_WHOLE, AT(seed), 0, (double)SEED_MAX},
    {"chunk", "FILE", "this chunk alone, from a file or a link", OPTION_TEXT, AT(chunk)},
    {"speed", "V", "the speed for --chunk, in px/s", OPTION_NUMBER, AT(speed_px_s), SPEED_MIN_PX_S, SPEED_MAX_PX_S},
    {"tuning", "FILE", "lay these keys over tuning.ini", OPTION_TEXT, AT(tuning)},
    {"autopilot", NULL, "let the solver play", OPTION_FLAG, AT(autopilot)},
    {"player", "WHO", "let a model of a person play: novice, regular or expert", OPTION_TEXT, AT(player)},
    {"greedy", NULL, "either plays for the score, not for safety", OPTION_FLAG, AT(greedy)},
    {"script", "FILE", "play these commands", OPTION_TEXT, AT(script)},
    {"record", "FILE", "save the replay", OPTION_TEXT, AT(record)},
    {"trace", NULL, "print a JSON line for each tick", OPTION_FLAG, AT(trace)},
    {0},
};

static Mode choose_mode(const Subcommand *subcommand, const RunOptions *options)
{
    int mode = options->mode ? text_find(span_of(options->mode), mode_names) : options->level ? MODE_JOURNEY : 0;
    if (options->mode && (mode < 0 || mode == MODE_PRACTICE))
        cli_usage_error(subcommand, "--mode must be endless, daily or journey, not '%s'",
                        text_excerpt(span_of(options->mode)).text);
    if (options->level && mode != MODE_JOURNEY)
        cli_usage_error(subcommand, "--level goes with --mode journey");
    if (options->chunk && mode != MODE_ENDLESS)
        cli_usage_error(subcommand, "--chunk plays one chunk alone, so it does not go with --mode or --level");
    if (options->speed_px_s > 0 && !options->chunk)
        cli_usage_error(subcommand, "--speed goes with --chunk; for a whole run, set [run] speeds with --tuning");
    if (options->autopilot + !!options->script + !!options->player > 1)
        cli_usage_error(subcommand, "choose one of --autopilot, --player and --script");
    return options->chunk ? MODE_PRACTICE : (Mode)mode;
}

static Style choose_style(const Subcommand *subcommand, const RunOptions *options)
{
    int player = options->player ? text_find(span_of(options->player), player_names) : PLAYER_NONE;
    if (options->player && player <= PLAYER_NONE)
        cli_usage_error(subcommand, "--player must be novice, regular or expert, not '%s'",
                        text_excerpt(span_of(options->player)).text);
    if (options->greedy && !options->autopilot && !options->player)
        cli_usage_error(subcommand, "--greedy goes with --autopilot or --player");
    return (Style){.player = (Player)player, .greedy = options->greedy};
}

static bool open_linked_chunk(Res *res, RunOptions *options, Diag *diag)
{
    if (!cli_add_pack(res, options->chunk, diag))
        return false;
    options->chunk = cli_only_chunk(res->packs[res->pack_count - 1]);
    if (!options->chunk)
        diag_error(diag, WHOLE_FILE("link"),
                   "this link holds more than one chunk, or none; give it to --pack, or play it with 'scurry LINK'");
    return options->chunk != NULL;
}

/* The Journey's level of that number, or else that of the last pack to have one. */
static int choose_level(const Content *content, int number, Diag *diag)
{
    const Level *own = content_level(content, number), *packed = NULL;
    for (const Level *level = content->levels; level && level < content->levels + content->level_count; level++)
        packed = level->campaign && level->own_number == number ? level : packed;
    if (own && packed)
        diag_warning(diag, WHOLE_FILE(packed->file), "level %d is the Journey's; to play this one, use --level %d",
                     number, packed->number);
    return !own && packed ? packed->number : number;
}

bool run_choose(const Subcommand *subcommand, Arguments *arguments, RunOptions *options, uint64_t default_seed,
                RunChoice *out, Diag *diag)
{
    Mode mode = choose_mode(subcommand, options);
    Style style = choose_style(subcommand, options);
    if (options->chunk &&
        !(link_is_in(options->chunk) ? open_linked_chunk(&arguments->res, options, diag)
                                     : cli_add_pack_above(&arguments->res, options->chunk, NULL, diag)))
        return false;
    *out = (RunChoice){.piloted = options->autopilot || options->player,
                       style,
                       .content = content_load(&arguments->res, options->tuning, options->chunk, diag)};
    bool ok = (!options->script || script_read(options->script, &out->script, diag)) && out->content;
    if (ok) {
        RunSpec *spec = &out->spec;
        spec->mode = (int)mode;
        spec->seed = options->seed >= 0   ? (uint64_t)options->seed
                     : mode == MODE_DAILY ? calendar_day(time(NULL))
                                          : default_seed;
        if (mode == MODE_JOURNEY)
            spec->level = options->level ? choose_level(out->content, (int)options->level, diag) : 1;
        if (mode == MODE_PRACTICE)
            spec->speed_px_s = options->speed_px_s > 0 ? options->speed_px_s
                                                       : content_slowest_speed(out->content, out->content->chunks);
        ok = !sim_refusal(out->content, *spec);
        if (!ok)
            diag_error(diag, WHOLE_FILE(arguments->res.folder),
                       "there is no level %d; levels/ has %d that can be played", spec->level,
                       out->content->level_count);
    }
    if (!ok)
        run_choice_free(out);
    return ok;
}

void run_choice_free(RunChoice *setup)
{
    content_free(setup->content);
    script_free(&setup->script);
    *setup = (RunChoice){0};
}
