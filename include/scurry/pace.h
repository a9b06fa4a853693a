/* How much Endless asks of a player and what it pays, measured with the models of player.h. */
#ifndef SCURRY_PACE_H
#define SCURRY_PACE_H

#include "scurry/player.h"
#include "scurry/sim.h"

enum {
    PACE_PERIODS = 3,      /* the first 30 s, 60 to 90 s, and after 180 s */
    PACE_MINUTES = 7,      /* for which deaths are counted */
    PACE_LONGEST_S = 1200, /* a run is stopped here */
    PACE_LATE_RUNS = 10,   /* for each seed, for the deaths a minute */
    PACE_TRIES = 5,        /* for each seed, of each chunk at each speed */
};

/* One chunk alone, with the regular player. */
typedef struct ChunkPace {
    int chunk;
    double deaths;  /* for each try */
    double of_tier; /* as a multiple of its tier's mean */
    double presses_per_s;
    double window_ms, least_window_ms; /* the median, and that of the tightest tenth of its presses */
    double speed_px_s;                 /* 0 for all of them */
} ChunkPace;

/* A figure that nothing was seen of is NAN. Rates leave out the time in a special or a sprint. */
typedef struct PaceTable {
    double presses_per_s[PACE_PERIODS];
    double idle_share;   /* of the time, in gaps of over 2 s between presses */
    double mighty_share; /* in which nothing can hurt the hero */
    double median_run_s[PLAYER_COUNT];
    double window_ms, first_tier_window_ms, late_window_ms; /* medians; late is after 180 s */
    double mistimed_share;                                  /* of the expert's deaths */
    double deaths_per_minute[PACE_MINUTES];                 /* the expert's */
    double tier_deaths[TIER_COUNT];
    double safe_score_per_minute, greedy_score_per_minute, greedy_run_s;
    ChunkPace *chunks; /* the deadliest for its tier first */
    int chunk_count;
    ChunkPace *speeds; /* the same for each speed at which each is dealt, in order */
    int speed_count;
} PaceTable;

typedef struct Pace Pace;

Pace *pace_new(const Content *content, int seeds);
void pace_free(Pace *pace);

/* The work is in two rounds, of jobs that may run on any threads in any order. */
enum { PACE_ROUNDS = 2 };
int pace_job_count(const Pace *pace, int round);
void pace_work(Pace *pace, int round, int job);

/* After the first round, it has the chunks alone. They last as long as the Pace. */
PaceTable pace_table(Pace *pace);

#endif
