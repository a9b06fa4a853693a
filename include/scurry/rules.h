/* The numbers of play, as read from tuning.ini, moves.ini, modes.ini and enemies/. Those files explain
 * each one. Lengths are world pixels, y is up, and times are ticks unless a name says otherwise. */
#ifndef SCURRY_RULES_H
#define SCURRY_RULES_H

#include "scurry/item.h"

enum {
    RULES_LATEST = 2, /* the highest `rules` of tuning.ini that this release plays */
    CELL_PX = 32,
    SPEED_MIN_PX_S = 50,
    SPEED_MAX_PX_S = 2000,
    SIGHT_AHEAD_PX = 683, /* every window shows at least this much in front of the hero, */
    SIGHT_ABOVE_PX = 384, /* this much over the base ground, */
    SIGHT_BELOW_PX = 256, /* and this much under the ground that it stands on */
    NOTICE_TICKS = 96,    /* every hazard is in view for this long before the hero meets it */
    TIER_COUNT = 5,
    COMBO_LINKS = 4,
    MAX_ENEMY_KINDS = 32,
    MAX_BOSS_ATTACKS = 8,
    MAX_BOSS_PHASES = 4,
    LOB_GRAVITY_PX_S2 = 1100,
    TELL_TICKS = 48, /* an attack that nothing interrupts winds up for at least this long */
    NAME_SIZE = 256,
};

/* Daring play, which raises the multiplier. */
typedef enum Feat { FEAT_CLOSE, FEAT_EDGE, FEAT_LINE, FEAT_CENTRE, FEAT_SLIDE, FEAT_VINE, FEAT_COUNT } Feat;

typedef struct Tuning {
    int format;
    int rules; /* corrections that would alter a recorded run apply from a version on */
    struct RunTuning {
        NumberList speeds_px_s;
        NumberList speed_times_s; /* when each after the first begins; with none, after every step_ticks */
        int step_ticks, safe_ticks;
    } run;
    struct CourseTuning {
        int tier_ticks, no_repeat, strain, older_percent;
        double gate_inset_px;
        NameList biomes; /* with none, the biome follows the score and chooses nothing */
        int biome_ticks;
        NumberList tier_times_s;      /* as speed_times_s */
        int late_percent, ramp_ticks; /* what older_percent falls to, over that long after the last tier has joined */
    } course;
    struct HeroTuning {
        double width_px, height_px, crouch_height_px, step_up_px, max_fall_px_s, pit_depth_px;
    } hero;
    struct JumpTuning {
        double height_px, apex_s, release_gravity;
        int buffer_ticks, coyote_ticks, cooldown_ticks;
    } jump;
    struct CrouchTuning {
        int swipe_ticks, min_ticks, fixed_ticks, most_ticks;
        double fast_fall_px_s;
    } crouch;
    struct BoxTuning {
        double rock_inset_px, coin_px, gem_px, board_height_px;
    } boxes;
    struct ScoreTuning {
        int metre, coin, gem, smash, enemy, board_point, chain_ticks;
        NumberList stages;
    } score;
    struct SkillTuning {
        int most; /* of the multiplier; 0 for no multiplier and no feats */
        int gains[FEAT_COUNT], points;
        int calm_ticks, drain_percent_s, line_coins, slide_ticks;
        double close_s, vine_from, vine_to;
    } skill;
    struct MeterTuning {
        int full, coin, gem, streak, dearer_percent;
    } meter;
    struct SpecialTuning {
        int min_ticks, warning_ticks;
        double speed_factor, size_factor, climb_px_s;
    } special;
    ItemTuning items[ITEM_KIND_COUNT];
    struct SprintTuning {
        int min_ticks, climb_ticks, gem_ticks, gems_per_bend;
        double speed_factor, altitude_px, range_px, steer_px_s;
    } sprint;
    struct SlideTuning {
        double most_px_s, top_px_s, decay_px_s2, throw_factor;
    } slide;
    struct VineTuning {
        double grip_px, least_px_s, let_go_px_s, jump_share;
    } vine;
    struct BoulderTuning {
        double size_px, speed_px_s, top_px_s, bounce, wake_px;
    } boulder;
    struct LiftTuning {
        double rise_px, throw_factor;
        int round_ticks, lead_ticks;
    } lift;
    struct CrumbleTuning {
        int ticks;
    } crumble;
    struct UpdraftTuning {
        double speed_px_s, acceleration_px_s2;
    } updraft;
    struct HeartTuning {
        double size_px;
        int spare, points;
    } heart;
    struct WalkTuning {
        double speed_px_s, run_from_px_s, acceleration_px_s2, braking_px_s2;
        int handover_ticks;
    } walk;
    struct HurtTuning {
        int stun_ticks, safe_ticks, restart_ticks;
    } hurt;
    struct FairTuning {
        int window_ticks, first_window_ticks, gap_ticks, lead_in_columns;
    } fair;
} Tuning;

/* Gravity follows from the jump: it is what stops a held one at its height and at its time. */
static inline double gravity_of(const Tuning *tuning)
{
    return 2 * tuning->jump.height_px / (tuning->jump.apex_s * tuning->jump.apex_s);
}

typedef enum Reaction {
    REACTION_FLINCH,
    REACTION_STAGGER,
    REACTION_LAUNCH,
    REACTION_KNOCKOUT,
    REACTION_COUNT
} Reaction;

/* One attack, the hero's or an enemy's. Its hit box is measured from the middle of the feet. */
typedef struct Swing {
    int windup_ticks, active_ticks, recovery_ticks, window_ticks, cooldown_ticks;
    int damage, hit_stop_ticks, reaction;
    double front_px, behind_px, bottom_px, top_px, lunge_px_s, knockback_px_s;
} Swing;

/* A dash or a dodge. */
typedef struct Burst {
    int ticks, cooldown_ticks;
    double trail_factor, clearing_px_s;
} Burst;

typedef struct Moves {
    int format;
    Burst dash, dodge;
    struct ComboMoves {
        int buffer_ticks;
        double drag_px_s2;
    } combo;
    Swing links[COMBO_LINKS];
    struct ReactionMoves {
        int ticks, safe_ticks;
        double lift_px_s;
    } reactions[REACTION_COUNT];
} Moves;

typedef enum Behaviour { BEHAVIOUR_WALKER, BEHAVIOUR_FLYER, BEHAVIOUR_HEAVY, BEHAVIOUR_BOSS } Behaviour;

typedef enum BossMove { MOVE_STAND, MOVE_CHARGE, MOVE_LEAP } BossMove;
typedef enum ShotPath { SHOTS_NONE, SHOTS_WAVE, SHOTS_ROLL, SHOTS_LOB, SHOTS_AIMED, SHOTS_RAIN } ShotPath;

typedef struct BossAttack {
    char section[FIELD_NAME_SIZE + 8]; /* its heading in the file */
    char clip[FIELD_NAME_SIZE], shot_rig[FIELD_NAME_SIZE];
    Swing swing;
    int move, leap_ticks, opening_ticks;
    double range_px, overrun_px, height_px;
    bool quakes;
    int shots, shot_count;
    double shot_px_s, shot_px, shot_gap_px;
} BossAttack;

typedef struct BossPhase {
    int life; /* at which it begins */
    int rest_ticks;
    int attacks[FIELD_MAX_NAMES], count; /* indices into BossKind.attacks, in the order of use */
} BossPhase;

typedef struct BossKind {
    char title[FIELD_NAME_SIZE];
    double hover_px;
    int roar_ticks, defeat_ticks, special_damage, points;
    BossAttack attacks[MAX_BOSS_ATTACKS];
    BossPhase phases[MAX_BOSS_PHASES];
    int attack_count, phase_count;
} BossKind;

typedef struct EnemyKind {
    int format;
    char name[NAME_SIZE]; /* the file's, without its extension */
    char glyph[8];        /* a boss has none */
    char rig[NAME_SIZE];  /* a folder of rigs/ */
    uint32_t tint;
    double scale, offset_x_px, offset_y_px; /* of its picture, as are the next two */
    bool fit, mirror;
    int behaviour, life, hesitation_ticks;
    double width_px, height_px, speed_px_s, trail_px_s, spacing_px;
    Swing attack;
    struct Flight {
        double hover_px, swoop_px, distance_px, bob_px, shot_px_s, shot_px, climb_factor;
        int bob_ticks;
    } flight;
    int opening_ticks; /* 0 for one that has no guard */
    BossKind boss;
} EnemyKind;

typedef enum Mode { MODE_ENDLESS, MODE_DAILY, MODE_JOURNEY, MODE_PRACTICE, MODE_COUNT } Mode;

typedef struct ModeRules {
    int hearts;
    unsigned moves; /* the buttons that a dealt chunk may need */
} ModeRules;

typedef struct Rules {
    Tuning tuning;
    Moves moves;
    int modes_format;
    ModeRules modes[MODE_COUNT];
    EnemyKind enemies[MAX_ENEMY_KINDS];
    int enemy_count;
} Rules;

/* An index into `enemies`, or -1. */
int rules_enemy_of_glyph(const Rules *rules, char glyph);

/* Each is indexed by its enum, and ended by NULL. */
extern const char *const mode_names[MODE_COUNT + 1];
extern const char *const reaction_names[REACTION_COUNT + 1];

#endif
