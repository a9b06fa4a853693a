/* Single measurements for the pace: one run, and the tries of one chunk. */
#ifndef SCURRY_SOLVE_SAMPLES_H
#define SCURRY_SOLVE_SAMPLES_H

#include "pilot.h"
#include "scurry/pace.h"

/* How many presses had a window of each number of ticks. */
typedef struct Windows {
    int counts[SOLVE_MAX_WINDOW_TICKS + 1];
} Windows;

typedef struct RunSample {
    int ticks;
    bool died, forgot;
    int64_t score;
    int presses[PACE_PERIODS], period_ticks[PACE_PERIODS];
    int running_ticks, idle_ticks, mighty_ticks;
    Windows windows, first_tier_windows, late_windows;
} RunSample;

RunSample sample_run(Autopilot *autopilot, Sim *sim, uint64_t seed, int most_ticks);

typedef struct ChunkSample {
    int chunk;
    double speed_px_s;
    int tries, deaths, presses;
    int64_t ticks;
    Windows windows;
} ChunkSample;

/* Fills in the rest of a sample that has its chunk, speed and tries. */
void sample_chunk(const Content *content, PlanCache *cache, ChunkSample *sample);

#endif
