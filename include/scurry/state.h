/* All that a run is at one tick. A SimState holds no pointers and no padding: assignment is a snapshot, and there is
 * nothing to free. Positions are world pixels from the start of the run, y up, and an actor's is the middle of its
 * feet.
 *
 * Recorded runs hold hashes of it. So a new member goes at the end of its struct, and stays 0 unless the gameplay
 * files turn its rule on; and an enum here grows only at its end. */
#ifndef SCURRY_STATE_H
#define SCURRY_STATE_H

#include "scurry/chunk.h"
#include "scurry/hash.h"

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

enum { MAX_SHOTS = 8, MAX_SPRINT_GEMS = 64, MAX_RECENT_CHUNKS = 16, MAX_CRACKS = 4, NO_CHUNK = -1 };

enum { HEAT_PER_STEP = 100 * TICKS_PER_SECOND };

#define SEED_MAX ((UINT64_C(1) << 53) - 1)

typedef enum Action {
    ACTION_NONE,
    ACTION_CROUCH,
    ACTION_DASH,
    ACTION_DODGE,
    ACTION_STRIKE,
    ACTION_SPECIAL,
    ACTION_HURT,
    ACTION_DEAD,
    ACTION_SPRINT,
    ACTION_COUNT
} Action;

typedef enum Cause { CAUSE_NONE, CAUSE_ROCK, CAUSE_WALL, CAUSE_PIT, CAUSE_ENEMY, CAUSE_COUNT } Cause;

/* What the hero and the enemies have in common. */
typedef struct Actor {
    double x, y, vx, vy;
    int life;   /* the hero's is its hearts */
    int facing; /* 1 is right, -1 left */
    int grounded;
    int action;
    int action_ticks, action_length; /* elapsed and in all; 0 for an action that has no set end */
    int link;                        /* of the latest strike, from 0 */
    int reaction;                    /* while hurt or dead */
    int safe_ticks;                  /* nothing hurts it meanwhile */
    int strike_cooldown;
    unsigned struck; /* a bit for each target that this swing has hit */
    int armoured;    /* hits cost life but do not interrupt it */
} Actor;

typedef struct Hero {
    Actor actor;
    int jump_buffer, coyote_ticks, jump_cooldown;
    int rising;       /* on the way up from a jump, where letting go cuts it short */
    int fast_falling; /* it will land crouched */
    int crouch_ticks; /* it stays low for this long, held or not */
    int dash_cooldown, dodge_cooldown;
    int air_dashed;
    int strike_buffer, chain_ticks; /* the next link may begin while chain_ticks lasts */
    int shielded;                   /* after a special: safe until it stands on the ground */
    int restart_ticks;              /* after a pit or a wall: counts down to running the chunk again */
    int hit_stop_ticks;             /* the whole world waits */
    unsigned late_presses;          /* BIT(Button): pressed meanwhile, for the tick after */
    int ride;
    int momentum;      /* speed on top of the trail's, as the ticks that it takes to decay */
    int vine, rope_px; /* while it swings: the item, and how far down it holds on */
    int crack_ticks;   /* on end on ledges that crumble; past their time, it is falling through */
    int64_t
        low_ticks; /* for which the crouch has been held, since it was pressed or the hero was last going downhill */
} Hero;

typedef struct Enemy {
    Actor actor;
    Rng rng;
    int kind;       /* an index into Rules.enemies */
    int awake;      /* it stands at its spawn until then */
    int clock;      /* a flyer's place in its bobbing */
    int low;        /* a flyer has swooped to fight at close quarters */
    int wary;       /* it has a guard in this clearing */
    int open_ticks; /* for which the guard is down */
} Enemy;

typedef struct Shot {
    double x, y, vx, vy; /* of its middle */
    int kind;            /* of the enemy that fired it */
    int live;
    int attack, ticks; /* of a boss's: which attack it belongs to, and its age */
} Shot;

typedef enum BossStage { BOSS_AWAY, BOSS_ARRIVING, BOSS_ROARING, BOSS_FIGHTING, BOSS_FALLING } BossStage;

/* What a boss has on top of its Enemy. A clearing holds one at most. Its attack is its actor's `link`. */
typedef struct Boss {
    double target_x;  /* where a leap or a charge ends */
    int stage, ticks; /* a BossStage, and the time in it; in the fight, since its last attack */
    int phase, step;  /* `step` is its place in the phase's attacks */
    int fired;        /* shots, in this attack */
    int rammed;       /* by the special that is under way */
} Boss;

/* Cells of a crumbling ledge that give way together. */
typedef struct Crack {
    int first, last, row; /* columns, and their row */
    int ticks;            /* since the first touch; 0 for no crack */
} Crack;

/* A chunk as dealt into the course. Flat ground pads it to `length`, a whole number of ticks at its speed. */
typedef struct Stretch {
    double start, length, speed_px_s;
    int chunk;  /* an index into Content.chunks, or NO_CHUNK for flat ground alone */
    int serial; /* counts up along the course */
    int last;   /* the run is finished at its right edge */
    int enemy_count;
    uint64_t taken[CHUNK_MAX_ITEMS / 64]; /* a bit for each item that was collected or smashed */
    Enemy enemies[CHUNK_MAX_ENEMIES];
    int biome;                      /* from 1, in the tuning's list; 0 if it has none */
    int clock;                      /* of its movers: ticks since the hero came near the first */
    int set_offs[CHUNK_MAX_MOVERS]; /* for each that rolls: the stretch_time() at which it starts to */
    Crack cracks[MAX_CRACKS];       /* latest first */
} Stretch;

/* Which run it is. */
typedef struct RunSpec {
    uint64_t seed;
    double speed_px_s; /* MODE_PRACTICE */
    int mode;
    int level; /* MODE_JOURNEY: its number. MODE_PRACTICE: 0, or one whose tuning and hearts apply */
    int chunk; /* MODE_PRACTICE: an index into Content.chunks */
    int loop;  /* MODE_PRACTICE: the chunk repeats instead of finishing */
} RunSpec;

/* Where the dealing has got to. It depends on the RunSpec alone, never on how the run is played. */
typedef struct Dealer {
    Rng rng;
    double x;
    int serial;
    int ticks;                     /* what plain running takes to get here, up to a cap */
    int tier;                      /* of the latest deal */
    int strain;                    /* tiers dealt since the last breather */
    int step;                      /* how many of a level's chunks are dealt */
    int rested;                    /* flat ground was dealt last */
    int recent[MAX_RECENT_CHUNKS]; /* latest first */
    unsigned met;                  /* a BIT(ItemKind) for all that the chunks which introduce have held */
    int introduced;                /* one of those was dealt last */
} Dealer;

typedef struct Sprint {
    double first_gem_x, gem_gap, altitude;
    double offset; /* how far it is steered from the altitude */
    double from_y;
    uint64_t pattern, taken;
    int gem_count;
    int gems_taken;
} Sprint;

typedef struct Tally {
    int64_t score;
    int distance_m, coins, gems, smashed, felled, board_points, hearts_lost;
    int streak;             /* board centres in a row */
    int chain, chain_ticks; /* coins in quick succession */
    int meter;
    int stage;      /* how many score thresholds are crossed: it picks the scarf and the light */
    int multiplier; /* of all points; 0 where the files have none */
    int heat;       /* towards the next, out of HEAT_PER_STEP */
    int calm_ticks; /* until it drains */
    int feats, best_multiplier;
    int slide_ticks; /* on end */
    int surcharge;   /* percent, on each unit of the meter, for the specials so far */
    int part_paid;   /* hundredths, towards the next unit */
    double close_x;  /* a near miss counts once the hero is past here; 0 for none */
} Tally;

enum { STRETCH_BEHIND, STRETCH_HERE, STRETCH_AHEAD, STRETCH_COUNT };

typedef struct SimState {
    RunSpec spec;
    uint64_t path; /* a hash of all the way that the hero has come, so that runs which differed never hash alike */
    int tick;      /* how many have been stepped */
    int cause;     /* of the latest harm */
    int finished;
    int handover_ticks; /* entering a clearing, the hero slows to a halt by itself */
    Hero hero;
    Tally tally;
    Sprint sprint;
    Shot shots[MAX_SHOTS];
    Dealer dealer; /* ready to deal what follows STRETCH_AHEAD */
    Stretch stretches[STRETCH_COUNT];
    Boss boss;
} SimState;

#pragma GCC diagnostic pop

/* Indexed by their enums. CAUSE_NONE has NULL. */
extern const char *const action_names[ACTION_COUNT];
extern const char *const cause_names[CAUSE_COUNT];

static inline bool stretch_has_taken(const Stretch *stretch, int item)
{
    return (stretch->taken[item / 64] >> (item % 64)) & 1U;
}

static inline void stretch_take(Stretch *stretch, int item)
{
    stretch->taken[item / 64] |= UINT64_C(1) << (item % 64);
}

#endif
