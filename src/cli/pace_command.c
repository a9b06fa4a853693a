/* scurry pace: what Endless asks of a player and what it pays. */
#include <stdlib.h>

#include "check.h"
#include "cli.h"
#include "json_output.h"
#include "scurry/file.h"
#include "scurry/number.h"
#include "scurry/pace.h"

enum { DEADLIEST = 10, DECIMALS = 4 };

typedef struct PaceOptions {
    const char *tuning;
    int64_t seeds;
    bool json;
} PaceOptions;

static const Option pace_options[] = {
    {"json", NULL, "print the figures as JSON, with every chunk's", OPTION_FLAG, offsetof(PaceOptions, json)},
    {"seeds", "N", "play seeds 1 to N (100)", OPTION_WHOLE, offsetof(PaceOptions, seeds), 1, 10000},
    {"tuning", "FILE", "lay these keys over tuning.ini", OPTION_TEXT, offsetof(PaceOptions, tuning)},
    {0},
};

static json_t *figure(double value)
{
    return isnan(value) ? json_null() : output_number(value, DECIMALS);
}

static json_t *figures(const double *values, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, figure(values[i]));
    return list;
}

static json_t *describe_row(const ChunkPace *row)
{
    return json_pack("{so so so so}", "deaths_per_try", figure(row->deaths), "presses_per_s",
                     figure(row->presses_per_s), "median_window_ms", figure(row->window_ms), "tight_window_ms",
                     figure(row->least_window_ms));
}

static json_t *describe_speeds(const PaceTable *table, int chunk)
{
    json_t *speeds = json_array();
    for (const ChunkPace *row = table->speeds; row < table->speeds + table->speed_count; row++) {
        if (row->chunk != chunk)
            continue;
        json_t *one = json_pack("{so}", "speed", figure(row->speed_px_s));
        json_object_update_new(one, describe_row(row));
        json_array_append_new(speeds, one);
    }
    return speeds;
}

static json_t *describe_chunks(const Content *content, const PaceTable *table)
{
    json_t *chunks = json_array();
    for (const ChunkPace *row = table->chunks; row < table->chunks + table->chunk_count; row++) {
        json_t *chunk = json_pack("{so si}", "name", output_text(content->chunks[row->chunk].name), "tier",
                                  content->chunks[row->chunk].tier);
        json_object_update_new(chunk, describe_row(row));
        json_object_set_new(chunk, "times_tier_mean", figure(row->of_tier));
        json_object_set_new(chunk, "speeds", describe_speeds(table, row->chunk));
        json_array_append_new(chunks, chunk);
    }
    return chunks;
}

static void print_json(const Content *content, const PaceTable *table, int seeds)
{
    json_t *all = json_pack("{si}", "seeds", seeds), *runs = json_object();
    for (Player player = PLAYER_NOVICE; player < PLAYER_COUNT; player++)
        json_object_set_new(runs, player_names[player], figure(table->median_run_s[player]));
    json_object_set_new(runs, "greedy_expert", figure(table->greedy_run_s));
    json_object_set_new(all, "presses_per_s",
                        json_pack("{so so so}", "first_30_s", figure(table->presses_per_s[0]), "from_60_to_90_s",
                                  figure(table->presses_per_s[1]), "after_180_s", figure(table->presses_per_s[2])));
    json_object_set_new(all, "idle_share", figure(table->idle_share));
    json_object_set_new(all, "invulnerable_share", figure(table->mighty_share));
    json_object_set_new(all, "median_run_s", runs);
    json_object_set_new(all, "median_window_ms",
                        json_pack("{so so so}", "all", figure(table->window_ms), "tier_1",
                                  figure(table->first_tier_window_ms), "after_180_s", figure(table->late_window_ms)));
    json_object_set_new(all, "mistimed_share", figure(table->mistimed_share));
    json_object_set_new(all, "deaths_per_minute", figures(table->deaths_per_minute, PACE_MINUTES));
    json_object_set_new(all, "tier_deaths_per_try", figures(table->tier_deaths, TIER_COUNT));
    json_object_set_new(all, "score_per_minute",
                        json_pack("{so so so}", "safe", figure(table->safe_score_per_minute), "greedy",
                                  figure(table->greedy_score_per_minute), "ratio",
                                  figure(table->greedy_score_per_minute / table->safe_score_per_minute)));
    json_object_set_new(all, "chunks", describe_chunks(content, table));
    output_line(all);
}

static NumberText shown(double value, int decimals)
{
    return isnan(value) ? (NumberText){"-"} : number_text(value, decimals);
}

static void print_row(const char *measure, const double *values, int count, double scale, int decimals,
                      const char *unit)
{
    printf("%-62s", measure);
    for (int i = 0; i < count; i++)
        printf("%s%s", i ? "; " : "", shown(values[i] * scale, decimals).text);
    puts(unit);
}

static void print_table(const Content *content, const PaceTable *table, int seeds)
{
    printf("Endless, played by a model of a person on %d seed%s.\n\n", seeds, seeds == 1 ? "" : "s");
    print_row("Presses a second: first 30 s; 60 to 90 s; after 180 s", table->presses_per_s, PACE_PERIODS, 1, 2, "");
    print_row("Time in gaps of over 2 s between presses", &table->idle_share, 1, 100, 1, "%");
    print_row("Time in which nothing can hurt the hero", &table->mighty_share, 1, 100, 1, "%");
    print_row("Median run: novice; regular; expert", table->median_run_s + PLAYER_NOVICE, PLAYER_COUNT - PLAYER_NOVICE,
              1, 0, " s");
    print_row("Median window: all; tier 1; after 180 s",
              (double[]){table->window_ms, table->first_tier_window_ms, table->late_window_ms}, 3, 1, 0, " ms");
    print_row("The expert's deaths that are mistimed, not forgotten", &table->mistimed_share, 1, 100, 0, "%");
    print_row("The expert's deaths a minute, in minutes 1 to 7", table->deaths_per_minute, PACE_MINUTES, 1, 2, "");
    print_row("The regular player's deaths for each try, in tiers 1 to 5", table->tier_deaths, TIER_COUNT, 100, 1, "%");
    print_row("The expert's score a minute: safe; greedy",
              (double[]){table->safe_score_per_minute, table->greedy_score_per_minute}, 2, 1, 0, "");
    print_row("Greedy against safe", (double[]){table->greedy_score_per_minute / table->safe_score_per_minute}, 1, 1, 2,
              " times");
    print_row("Median greedy run", &table->greedy_run_s, 1, 1, 0, " s");
    puts("\nThe deadliest chunks for their tiers:");
    for (const ChunkPace *row = table->chunks;
         row < table->chunks + table->chunk_count && row < table->chunks + DEADLIEST; row++)
        printf("  %-24s tier %d, %s%% of tries, %s times the tier's mean\n", content->chunks[row->chunk].name,
               content->chunks[row->chunk].tier, number_text(100 * row->deaths, 1).text,
               number_text(row->of_tier, 1).text);
}

static void print_chunks(const Content *content, const PaceTable *table)
{
    printf("%-24s %4s %5s %10s %14s %15s %7s\n", "Chunk", "Tier", "px/s", "Presses/s", "Median window",
           "Tightest tenth", "Deaths");
    for (const ChunkPace *row = table->speeds; row < table->speeds + table->speed_count; row++)
        printf("%-24s %4d %5s %10s %11s ms %12s ms %6s%%\n", content->chunks[row->chunk].name,
               content->chunks[row->chunk].tier, shown(row->speed_px_s, 0).text, shown(row->presses_per_s, 2).text,
               shown(row->window_ms, 0).text, shown(row->least_window_ms, 0).text, shown(100 * row->deaths, 1).text);
}

/* The named chunks alone, each at every speed that its header allows, whatever its weight. */
static Content *load_chunks(const Arguments *arguments, const char *tuning, Diag *diag)
{
    Sources sources = {0};
    sources_read(&sources, &arguments->res, tuning, false, diag);
    for (int i = 0; i < arguments->operand_count; i++)
        (file_is_folder(arguments->operands[i]) ? sources_read_folder : sources_read_file)(
            &sources, SOURCE_CHUNK, arguments->operands[i], diag);
    Content *content = content_build(&sources, diag);
    if (diag->errors) {
        content_free(content);
        return NULL;
    }
    for (Chunk *chunk = content->chunks; chunk < content->chunks + content->chunk_count; chunk++) {
        chunk->weight = 1;
        bool dealt = false;
        for (int i = 0; i < content->rules.tuning.run.speeds_px_s.count; i++)
            dealt |= course_can_deal(content, chunk, content->rules.tuning.run.speeds_px_s.values[i]);
        if (!dealt)
            diag_warning(diag, WHOLE_FILE(chunk->file), "Endless can never deal this chunk, so it is not measured");
    }
    return content;
}

typedef struct Round {
    Pace *pace;
    int number;
} Round;

static void work(Solver *solver, int index, void *data)
{
    (void)solver;
    pace_work(((Round *)data)->pace, ((Round *)data)->number, index);
}

static int run(int argc, char **argv)
{
    PaceOptions options = {.seeds = 100};
    Arguments arguments = cli_parse(&cli_pace, argc, argv, (OptionSet[]){{pace_options, &options}, {0}});
    Diag diag = {0};
    bool alone = arguments.operand_count > 0;
    Content *content = alone ? load_chunks(&arguments, options.tuning, &diag)
                             : content_load(&arguments.res, options.tuning, NULL, &diag);
    if (content) {
        Round round = {pace_new(content, (int)options.seeds)};
        for (; round.number < (alone ? 1 : PACE_ROUNDS); round.number++)
            jobs_run(content, round.number ? "running" : "trying chunks", pace_job_count(round.pace, round.number),
                     work, &round);
        PaceTable table = pace_table(round.pace);
        if (!alone)
            (options.json ? print_json : print_table)(content, &table, (int)options.seeds);
        else if (options.json)
            output_line(json_pack("{si so}", "seeds", (int)options.seeds, "chunks", describe_chunks(content, &table)));
        else
            print_chunks(content, &table);
        pace_free(round.pace);
        content_free(content);
    }
    return cli_report(&diag);
}

const Subcommand cli_pace = {
    "pace", "[CHUNK|FOLDER ...]", "Measure what Endless, or some chunks, ask of a model of a player.", 0, INT32_MAX,
    run};
