/* Which samples the pace takes, and the table that they add up to. The chunks come first, since their tries fill the
 * cache with most of the plans that the runs then need. */
#include <stdlib.h>

#include "samples.h"

enum { CACHE_SLOTS = 1 << 21, RUNS_A_JOB = 5, MINUTE_TICKS = 60 * TICKS_PER_SECOND };

typedef enum Group { GROUP_GREEDY, GROUP_EXPERT, GROUP_REGULAR, GROUP_NOVICE, GROUP_COUNT } Group;

static const Style styles[GROUP_COUNT] = {{.player = PLAYER_EXPERT, .greedy = true},
                                          {.player = PLAYER_EXPERT},
                                          {.player = PLAYER_REGULAR},
                                          {.player = PLAYER_NOVICE}};

struct Pace {
    const Content *content;
    int seeds;
    PlanCache *cache;
    ChunkSample *chunks;
    int chunk_count;
    RunSample *runs[GROUP_COUNT];
    ChunkPace *rows;
};

static int runs_of(const Pace *pace, Group group)
{
    return pace->seeds * (group == GROUP_EXPERT ? PACE_LATE_RUNS : 1);
}

static int jobs_of(const Pace *pace, Group group)
{
    return (runs_of(pace, group) + RUNS_A_JOB - 1) / RUNS_A_JOB;
}

Pace *pace_new(const Content *content, int seeds)
{
    Pace *pace = mem_alloc(1, sizeof *pace);
    *pace = (Pace){content, seeds, plan_cache_new(CACHE_SLOTS)};
    const NumberList *speeds = &content->rules.tuning.run.speeds_px_s;
    for (int i = 0; i < content->chunk_count; i++)
        for (int k = 0; k < speeds->count; k++)
            if (course_can_deal(content, &content->chunks[i], speeds->values[k]))
                *MEM_PUSH(pace->chunks, pace->chunk_count) = (ChunkSample){i, speeds->values[k], seeds * PACE_TRIES};
    pace->rows = mem_alloc((size_t)content->chunk_count + (size_t)pace->chunk_count, sizeof(ChunkPace));
    for (int group = 0; group < GROUP_COUNT; group++)
        pace->runs[group] = mem_alloc((size_t)runs_of(pace, (Group)group), sizeof(RunSample));
    return pace;
}

void pace_free(Pace *pace)
{
    for (int group = 0; group < GROUP_COUNT; group++)
        free(pace->runs[group]);
    plan_cache_free(pace->cache);
    free(pace->chunks);
    free(pace->rows);
    free(pace);
}

int pace_job_count(const Pace *pace, int round)
{
    int count = 0;
    for (int group = 0; group < GROUP_COUNT; group++)
        count += jobs_of(pace, (Group)group);
    return round == 0 ? pace->chunk_count : count;
}

void pace_work(Pace *pace, int round, int job)
{
    if (round == 0) {
        sample_chunk(pace->content, pace->cache, &pace->chunks[job]);
        return;
    }
    Group group = 0;
    while (job >= jobs_of(pace, group))
        job -= jobs_of(pace, group++);
    Autopilot *autopilot = autopilot_sharing(pace->content, styles[group], pace->cache);
    Sim *sim = sim_new(pace->content);
    for (int i = job * RUNS_A_JOB; i < (job + 1) * RUNS_A_JOB && i < runs_of(pace, group); i++)
        pace->runs[group][i] =
            sample_run(autopilot, sim, (uint64_t)i + 1,
                       i < pace->seeds ? PACE_LONGEST_S * TICKS_PER_SECOND : PACE_MINUTES * MINUTE_TICKS);
    sim_free(sim);
    autopilot_free(autopilot);
}

static double ratio(double part, double whole)
{
    return whole > 0 ? part / whole : NAN;
}

static void add_windows(Windows *sum, const Windows *more)
{
    for (int i = 0; i < COUNT_OF(sum->counts); i++)
        sum->counts[i] += more->counts[i];
}

/* The window that this share of the presses had, or less. */
static double window_ms(const Windows *windows, double share)
{
    double left = 0;
    for (int i = 0; i < COUNT_OF(windows->counts); i++)
        left += windows->counts[i] * share;
    for (int i = 0; left > 0 && i < COUNT_OF(windows->counts); i++) {
        left -= windows->counts[i];
        if (left <= 0)
            return i * 1000.0 / TICKS_PER_SECOND;
    }
    return NAN;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static double median_run_s(const Pace *pace, Group group)
{
    int *ticks = mem_alloc((size_t)pace->seeds, sizeof *ticks);
    for (int i = 0; i < pace->seeds; i++)
        ticks[i] = pace->runs[group][i].ticks;
    qsort(ticks, (size_t)pace->seeds, sizeof *ticks, compare_ints);
    int low = ticks[(pace->seeds - 1) / 2], high = ticks[pace->seeds / 2];
    free(ticks);
    return (low + high) / 2.0 / TICKS_PER_SECOND;
}

static double score_per_minute(const Pace *pace, Group group)
{
    double score = 0, ticks = 0;
    for (const RunSample *run = pace->runs[group]; run < pace->runs[group] + pace->seeds; run++) {
        score += (double)run->score;
        ticks += run->ticks;
    }
    return ratio(score * MINUTE_TICKS, ticks);
}

/* The expert sees the most of a course, so what it asks is read off the expert's runs. */
static void add_up_demands(const Pace *pace, PaceTable *table)
{
    double presses[PACE_PERIODS] = {0}, period_ticks[PACE_PERIODS] = {0}, ticks = 0, running = 0, idle = 0, mighty = 0;
    Windows all = {0}, first_tier = {0}, late = {0};
    for (const RunSample *run = pace->runs[GROUP_EXPERT]; run < pace->runs[GROUP_EXPERT] + pace->seeds; run++) {
        for (int i = 0; i < PACE_PERIODS; i++) {
            presses[i] += run->presses[i];
            period_ticks[i] += run->period_ticks[i];
        }
        ticks += run->ticks;
        running += run->running_ticks;
        idle += run->idle_ticks;
        mighty += run->mighty_ticks;
        add_windows(&all, &run->windows);
        add_windows(&first_tier, &run->first_tier_windows);
        add_windows(&late, &run->late_windows);
    }
    for (int i = 0; i < PACE_PERIODS; i++)
        table->presses_per_s[i] = ratio(presses[i] * TICKS_PER_SECOND, period_ticks[i]);
    table->idle_share = ratio(idle, running);
    table->mighty_share = ratio(mighty, ticks);
    table->window_ms = window_ms(&all, 0.5);
    table->first_tier_window_ms = window_ms(&first_tier, 0.5);
    table->late_window_ms = window_ms(&late, 0.5);
}

static void add_up_deaths(const Pace *pace, PaceTable *table)
{
    double deaths[PACE_MINUTES] = {0}, ticks[PACE_MINUTES] = {0}, died = 0, mistimed = 0;
    for (int i = 0; i < runs_of(pace, GROUP_EXPERT); i++) {
        const RunSample *run = &pace->runs[GROUP_EXPERT][i];
        died += run->died;
        mistimed += run->died && !run->forgot;
        for (int minute = 0; minute < PACE_MINUTES && run->ticks > minute * MINUTE_TICKS; minute++) {
            ticks[minute] += fmin(run->ticks - minute * MINUTE_TICKS, MINUTE_TICKS);
            deaths[minute] += run->died && run->ticks <= (minute + 1) * MINUTE_TICKS;
        }
    }
    table->mistimed_share = ratio(mistimed, died);
    for (int minute = 0; minute < PACE_MINUTES; minute++)
        table->deaths_per_minute[minute] = ratio(deaths[minute] * MINUTE_TICKS, ticks[minute]);
}

static int compare_rows(const void *a, const void *b)
{
    const ChunkPace *first = a, *second = b;
    return first->of_tier != second->of_tier ? (first->of_tier < second->of_tier ? 1 : -1)
                                             : first->chunk - second->chunk;
}

static ChunkPace row_of(const ChunkSample *sample)
{
    return (ChunkPace){sample->chunk,
                       ratio(sample->deaths, sample->tries),
                       0,
                       ratio((double)sample->presses * TICKS_PER_SECOND, (double)sample->ticks),
                       window_ms(&sample->windows, 0.5),
                       window_ms(&sample->windows, 0.1),
                       sample->speed_px_s};
}

static void add_up_chunks(const Pace *pace, PaceTable *table)
{
    double deaths[TIER_COUNT] = {0}, counts[TIER_COUNT] = {0};
    table->chunks = pace->rows;
    table->speeds = pace->rows + pace->content->chunk_count;
    for (const ChunkSample *first = pace->chunks, *next = first, *end = first + pace->chunk_count; first < end;
         first = next) {
        ChunkSample sum = {first->chunk};
        for (; next < end && next->chunk == first->chunk; next++) {
            table->speeds[table->speed_count++] = row_of(next);
            sum.tries += next->tries;
            sum.deaths += next->deaths;
            sum.presses += next->presses;
            sum.ticks += next->ticks;
            add_windows(&sum.windows, &next->windows);
        }
        ChunkPace row = row_of(&sum);
        table->chunks[table->chunk_count++] = row;
        deaths[pace->content->chunks[row.chunk].tier - 1] += row.deaths;
        counts[pace->content->chunks[row.chunk].tier - 1]++;
    }
    for (int tier = 0; tier < TIER_COUNT; tier++)
        table->tier_deaths[tier] = ratio(deaths[tier], counts[tier]);
    for (ChunkPace *row = table->chunks; row < table->chunks + table->chunk_count; row++)
        row->of_tier =
            row->deaths > 0 ? row->deaths / table->tier_deaths[pace->content->chunks[row->chunk].tier - 1] : 0;
    qsort(table->chunks, (size_t)table->chunk_count, sizeof *table->chunks, compare_rows);
}

PaceTable pace_table(Pace *pace)
{
    PaceTable table = {.safe_score_per_minute = score_per_minute(pace, GROUP_EXPERT),
                       .greedy_score_per_minute = score_per_minute(pace, GROUP_GREEDY),
                       .greedy_run_s = median_run_s(pace, GROUP_GREEDY)};
    for (Group group = GROUP_EXPERT; group < GROUP_COUNT; group++)
        table.median_run_s[styles[group].player] = median_run_s(pace, group);
    add_up_demands(pace, &table);
    add_up_deaths(pace, &table);
    add_up_chunks(pace, &table);
    return table;
}
