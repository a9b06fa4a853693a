/* The rules of the game. The same content, RunSpec and commands give the same run, bit for bit, in this
 * release and in every later one. */
#ifndef SCURRY_SIM_H
#define SCURRY_SIM_H

#include "scurry/content.h"
#include "scurry/event.h"
#include "scurry/state.h"

/* The Chipmunk space that ticks are worked out in. It remembers nothing from one tick to the next, so one Sim can
 * step any number of states in any order. One thread at a time. */
typedef struct Sim Sim;

/* Chipmunk's debug builds print a banner when the first space is made. This makes one, so that a program can have
 * that happen while its output is shut. */
void sim_announce(void);

/* `content` must outlive the Sim. */
Sim *sim_new(const Content *content);
void sim_free(Sim *sim);
const Content *sim_content(const Sim *sim);

/* Why the content cannot play this run, or NULL if it can. */
const char *sim_refusal(const Content *content, RunSpec spec);

/* The run must be one that sim_refusal() accepts, and `content` what content_for_level() gives for it. */
SimState sim_start(const Content *content, RunSpec spec);

/* Practice of the first chunk, with the hero on a floor of it, and its lifts and boulders where plain running to there
 * would find them. No replay can hold such a run. */
SimState sim_start_within(const Content *content, double speed_px_s, double x, double y);

/* Advances one tick, unless the run is over. `events` may be NULL when nobody is watching. Never allocates or
 * fails. */
void sim_step(Sim *sim, SimState *state, Command command, EventList *events);

uint64_t sim_hash(const SimState *state);

/* Questions about a state. */

bool sim_alive(const SimState *state);
bool sim_over(const SimState *state); /* dead or finished */
bool sim_in_clearing(const Content *content, const SimState *state);
bool sim_meter_full(const Content *content, const SimState *state);
int sim_hearts(const Content *content, const RunSpec *spec); /* that a run starts with */
int sim_multiplier(const SimState *state);                   /* 1 where the files have none */

/* A finished level has one star, another for its coin goal, and another for losing no heart. */
int sim_stars(const Content *content, const SimState *state);

typedef enum Gait { GAIT_IDLE, GAIT_WALK, GAIT_RUN, GAIT_RISE, GAIT_FALL } Gait;

Gait sim_gait(const Content *content, const Actor *actor);
Box sim_hero_box(const Content *content, const Hero *hero);
Box sim_enemy_box(const Content *content, const Enemy *enemy);

/* Of its attack under way, or its latest. */
const Swing *sim_enemy_swing(const Content *content, const Enemy *enemy);

/* Whether it would turn a strike. */
bool sim_enemy_guards(const Content *content, const SimState *state, const Enemy *enemy);

/* The boss of the hero's clearing, from its arrival until it is felled; otherwise NULL. */
const Enemy *sim_boss(const Content *content, const SimState *state);

/* The attack that a boss's shot belongs to; NULL for any other shot. */
const BossAttack *sim_shot_attack(const Content *content, const Shot *shot);

/* False unless the actor is in the active ticks of `swing`. */
bool sim_hit_box(const Actor *actor, const Swing *swing, Box *box);

/* The middle of gem `index` of the latest sprint. */
void sim_sprint_gem(const Content *content, const Sprint *sprint, int index, double *x, double *y);

/* The course. */

/* Of Endless, after this many ticks of plain running. */
double course_speed_at(const Tuning *tuning, int ticks);
int course_tier_at(const Tuning *tuning, int ticks); /* the highest that is dealt */

/* Whether it ever deals a chunk at that speed. */
bool course_can_deal(const Content *content, const Chunk *chunk, double speed_px_s);

/* Deals the next stretch. To see further than a state holds, deal from a copy of its dealer. */
void course_deal(const Content *content, const RunSpec *spec, Dealer *dealer, Stretch *out);

/* NULL for flat ground. */
static inline const Chunk *stretch_chunk(const Content *content, const Stretch *stretch)
{
    return stretch->chunk == NO_CHUNK ? NULL : &content->chunks[stretch->chunk];
}

/* The name of a stretch's biome, or with `later` of the one that many places on. NULL where the files leave the biome
 * to the score. */
const char *stretch_biome(const Content *content, const RunSpec *spec, const Stretch *stretch, int later);

/* The index in its level's chunks of the one that a stretch holds; -1 for flat ground, and outside the Journey. */
int stretch_step(const Content *content, const RunSpec *spec, const Stretch *stretch);
/* A gate stands near the end of each clearing, and of a level. It is open once no enemy of a clearing lives. */
bool stretch_gate(const Content *content, const RunSpec *spec, const Stretch *stretch, double *x, bool *open);

/* For benchmarks: `count` steps of a space that holds a grounded hero and nothing else. */
void sim_bare_steps(const Content *content, int count);

#endif
