#include "recipes.h"

#define DUST FX_DUST
#define WHITE COLOUR_WHITE
#define FIRE 0xFF9A36FFU
#define ALARM 0xFF6B57FFU
#define STEEL 0xCFE0F5FFU
#define VENOM 0xC6F03AFFU

/* After the sprite, count and colour: life, first and last size; speed, heading and spread; dx, dy and scatter. */
/* clang-format off */
const Spray spray_footstep   = {SPRITE_PUFF,   2, DUST,  0.36, 0.2, 0.55,   70, 140,  25,  -6,  3,  2,
                                .drag = 4, .carry = 0.35, .traits = SPRAY_BEHIND};
const Spray spray_skid       = {SPRITE_PUFF,   1, DUST,  0.34, 0.25, 0.7,   90, 130,  30,  -8,  4,  3,
                                .drag = 4, .carry = 0.35, .traits = SPRAY_BEHIND};
const Spray spray_speed_line = {SPRITE_STREAK, 1, 0xFFFFFF70U, 0.3, 1, 1,  900, 180,   0,
                                .traits = SPRAY_BEHIND | SPRAY_AIMED | SPRAY_LIVELY};
const Spray spray_aura       = {SPRITE_SPARK,  1, FX_GOLD,  0.45, 0.8, 0.1,    90, 110,  40,   0, 40, 32,
                                .spin = 3, .carry = 0.6};
const Spray spray_flame      = {SPRITE_PUFF,   1, FIRE,  0.22, 0.9, 0.15,  160, 180,  14, -22, 20,  3,
                                .spin = 6, .carry = 0.7, .traits = SPRAY_BEHIND};
const Spray spray_smoke      = {SPRITE_PUFF,   1, DUST,  0.5,  0.3, 1.1,    60, 180,  60, -56, 20,  6,
                                .spin = 2, .carry = 0.7, .traits = SPRAY_BEHIND};
const Spray spray_turf       = {SPRITE_SPRAY,  1, WHITE, 0.5,  1.1, 0.6,  330, 115,  32,  10,  4,  4,
                                .gravity = 1100, .drag = 1, .spin = 12, .carry = 0.62, .traits = SPRAY_BEHIND};
const Spray spray_wake       = {SPRITE_DUST,   1, 0xFFFFFFE0U, 0.42, 0.4, 1.25, 130, 120, 35, -10, 5, 4,
                                .drag = 3, .spin = 2, .carry = 0.5, .traits = SPRAY_BEHIND};
const Spray spray_roll       = {SPRITE_DUST,   1, 0xFFFFFFD0U, 0.5,  0.3, 0.95, 70, 110,  40, -24, 3, 4,
                                .drag = 3, .spin = 2, .traits = SPRAY_BEHIND};
const Spray spray_grit       = {SPRITE_PUFF,   1, DUST,  0.45, 0.2, 0.1,   60, 270,  30,   0, -16, 8, .gravity = 900};
const Spray spray_lifted     = {SPRITE_STREAK, 1, FX_WIND, 0.25, 0.8, 0.5, 420, 90,   6,   0, -6, 20,
                                .carry = 0.9, .traits = SPRAY_AIMED | SPRAY_BEHIND | SPRAY_LIVELY};

static const Spray sod        = {SPRITE_SPRAY,   7, WHITE, 0.6,  1.2, 0.7,  420,  85,  55,   0,  4,  6,
                                 .gravity = 1100, .drag = 1, .spin = 12, .carry = 0.5};
static const Spray lip_cloud  = {SPRITE_DUST,    7, WHITE, 0.5,  0.5, 1.4,  260,  50,  60,   0,  4,  6,
                                 .drag = 5, .spin = 2, .carry = 0.25, .traits = SPRAY_BEHIND};
static const Spray quake      = {SPRITE_DUST,    6, WHITE, 0.5,  0.5, 1.2,  230,  14,  14,  12,  2,  3,
                                 .drag = 6, .spin = 2, .traits = SPRAY_MIRROR};
static const Spray clods      = {SPRITE_SPRAY,   5, WHITE, 0.55, 1.1, 0.7,  380,  90,  50,   0,  2,  8,
                                 .gravity = 1100, .spin = 12};
static const Spray grasp      = {SPRITE_RING,    1, FX_WIND, 0.25, 0.2, 0.9, .dy = 48, .carry = 1};
static const Spray shaken     = {SPRITE_LEAF,    5, 0xC9E88AFFU, 0.9, 1, 0.8, 160, 20, 90, 0, 110, 30,
                                 .gravity = 260, .drag = 2, .spin = 9, .carry = 0.4, .traits = SPRAY_FLUTTER};
static const Spray kick       = {SPRITE_PUFF,    5, DUST,  0.4,  0.3, 0.8,  130, 150,  35,   0,  4,  4,
                                 .drag = 5, .carry = 0.3, .traits = SPRAY_BEHIND};
static const Spray thud       = {SPRITE_PUFF,    6, DUST,  0.4,  0.3, 0.8,  190,  12,  12,   6,  4,  2,
                                 .drag = 7, .carry = 0.5, .traits = SPRAY_MIRROR};
const Spray spray_cloud       = {SPRITE_PUFF,    8, DUST,  0.55, 0.5, 1.3,  190,   0, 180,   0,  0,  8,
                                 .drag = 6, .spin = 2, .carry = 0.3};
static const Spray body_cloud = {SPRITE_PUFF,    8, DUST,  0.55, 0.5, 1.2,  190,   0, 180,   0, 26,  8,
                                 .drag = 6, .spin = 2, .carry = 0.6, .traits = SPRAY_BEHIND};
static const Spray gate_dust  = {SPRITE_PUFF,   10, DUST,  0.9,  0.5, 1.3,  170,  90,  90,  26,  4, 10,
                                 .drag = 4, .spin = 1};
const Spray spray_ripple      = {SPRITE_RING,    1, FX_WIND,  0.3,  0.3, 1.4,
                                 .carry = 0.4, .traits = SPRAY_FLAT | SPRAY_BEHIND};
static const Spray knock      = {SPRITE_STAR,    4, FX_GOLD,  0.4,  0.6, 0.3,  150, 270,  80,   0, 54,  3,
                                 .drag = 3, .spin = 8, .carry = 0.9};
static const Spray dive       = {SPRITE_STREAK,  4, FX_WIND,  0.25, 1,   0.6,  260,  90,   4,   0, 44, 16,
                                 .carry = 0.9, .traits = SPRAY_AIMED | SPRAY_BEHIND};
static const Spray whoosh     = {SPRITE_STREAK,  6, FX_WIND,  0.3,  1.4, 0.8,  260, 180,   3, -14, 28, 20,
                                 .carry = 0.7, .traits = SPRAY_AIMED | SPRAY_BEHIND};
static const Spray back_whoosh = {SPRITE_STREAK, 5, FX_WIND,  0.3,  1,   0.6,  240,   0,   4,  16, 28, 18,
                                  .carry = 0.9, .traits = SPRAY_AIMED};
static const Spray breeze     = {SPRITE_LEAF,    3, 0xC9E88AFFU, 0.6, 0.7, 0.6, 190, 55, 35, 0, 0,  8,
                                 .gravity = 260, .drag = 2, .spin = 9, .carry = 0.6, .traits = SPRAY_FLUTTER};
const Spray spray_gem_pop     = {SPRITE_RING,    1, FX_PINK,  0.3,  0.3, 0.95, .carry = 0.8};
static const Spray halo       = {SPRITE_RING,    1, FX_GOLD,  0.45, 0.5, 1.9,
                                 .dy = 28, .carry = 1, .traits = SPRAY_BEHIND};
static const Spray closing    = {SPRITE_RING,    1, ALARM, 0.6,  2.2, 0.7,
                                 .dy = 38, .carry = 1, .traits = SPRAY_BEHIND};
static const Spray stage_halo = {SPRITE_RING,    1, COLOUR_OF_STAGE, 0.6, 0.5, 2.2,
                                 .dy = 28, .carry = 1, .traits = SPRAY_BEHIND};
static const Spray stars      = {SPRITE_STAR,    9, FX_GOLD,  0.6,  0.8, 0.2,  300,  90, 180,   0, 28,
                                 .drag = 4, .spin = 6, .carry = 1, .traits = SPRAY_EVEN | SPRAY_BEHIND};
static const Spray stage_stars = {SPRITE_STAR,  12, COLOUR_OF_STAGE, 0.9, 0.9, 0.2, 330, 90, 180, 0, 28,
                                  .drag = 3.5, .spin = 5, .carry = 1, .traits = SPRAY_EVEN | SPRAY_BEHIND};
static const Spray rays       = {SPRITE_STREAK, 12, FX_GOLD,  0.4,  1.5, 0.5,  620,  90, 180,   0, 36,
                                 .drag = 4, .carry = 1, .traits = SPRAY_EVEN | SPRAY_AIMED | SPRAY_BEHIND};
const Spray spray_flash       = {SPRITE_BURST,   1, WHITE, 0.14, 0.5, 1.1,
                                 .spin = 4, .carry = 0.3, .traits = SPRAY_LIVELY};
static const Spray body_flash = {SPRITE_BURST,   1, WHITE, 0.2,  0.7, 1.6,
                                 .dx = 12, .dy = 26, .spin = 3, .carry = 0.8, .traits = SPRAY_LIVELY | SPRAY_BEHIND};
const Spray spray_sparks      = {SPRITE_STREAK,  7, FX_GOLD,  0.26, 0.7, 0.2,  560,  10,  70,
                                 .drag = 6, .traits = SPRAY_AIMED};
static const Spray clang      = {SPRITE_STREAK,  6, STEEL, 0.3,  0.6, 0.2,  440, 140,  45,
                                 .gravity = 900, .drag = 3, .traits = SPRAY_AIMED};
static const Spray shield     = {SPRITE_RING,    1, STEEL, 0.22, 0.9, 1.25};
static const Spray dizzy      = {SPRITE_STAR,    6, FX_GOLD,  0.7,  0.8, 0.4,  330,  90,  75,   0, 14,  6,
                                 .gravity = 700, .spin = 9, .carry = 0.7};
static const Spray onward     = {SPRITE_CHEVRON, 4, FX_WIND,  0.7,  0.9, 0.7,  520,   0,   0,  40, 30,
                                 .drag = 2, .carry = 1, .traits = SPRAY_AIMED | SPRAY_BEHIND};
static const Spray blast      = {SPRITE_PUFF,    9, FIRE,  0.4,  1.1, 0.2,  320, 215,  50,   0, 12,  6,
                                 .drag = 3, .spin = 5, .carry = 0.6, .traits = SPRAY_BEHIND};
static const Spray slash      = {SPRITE_SLASH,   1, WHITE, 0.17, 0.72, 0.86, 110,  0,   0,  26, 32,
                                 .spin = -2, .carry = 1};
static const Spray big_slash  = {SPRITE_SLASH,   1, FX_GOLD,  0.24, 0.9, 1.25, 110,   0,   0,  26, 48,
                                 .spin = -3, .carry = 1};
static const Spray claw       = {SPRITE_SLASH,   1, ALARM, 0.18, 0.6, 0.8,  110,   0,   0,  22,  0, .spin = -2};
static const Spray alert      = {SPRITE_RING,    1, ALARM, 0.25, 1.3, 0.4,  .traits = SPRAY_BEHIND};
static const Spray splash     = {SPRITE_PUFF,    5, VENOM, 0.3,  0.4, 0.1,  170,  90, 180, .gravity = 400, .drag = 2};
static const Spray muzzle     = {SPRITE_RING,    1, VENOM, 0.2,  0.15, 0.55, .dx = 14};
static const Spray heart      = {SPRITE_HEART,   1, WHITE, 0.9,  0.6, 1.15, 110,  90,   0,   0, 66,
                                 .drag = 3, .carry = 1};
static const Spray confetti   = {SPRITE_PAPER,  30, COLOUR_RANDOM, 1.7, 1.3, 1.1, 640, 85, 40, 20, 30, 8,
                                 .gravity = 420, .drag = 2.4, .spin = 10, .carry = 0.9, .traits = SPRAY_FLUTTER};
static const Spray fanfare    = {SPRITE_PAPER,  30, COLOUR_RANDOM, 1.7, 1.3, 1.1, 560, 90, 60, 26, 120, 8,
                                 .gravity = 420, .drag = 2.4, .spin = 10, .traits = SPRAY_FLUTTER};
static const Spray downpour   = {SPRITE_PAPER,  110, COLOUR_RANDOM, 3,  1.5, 1.3, 1200, 70, 50, 0, 20, 10,
                                 .gravity = 300, .drag = 2.6, .spin = 9, .traits = SPRAY_FLUTTER};
static const Spray bellow = {SPRITE_RING, 1, 0xFFFFFFB0U, 0.55, 1, 7, .traits = SPRAY_BEHIND};
static const Spray fury = {SPRITE_STREAK, 16, ALARM, 0.55, 2, 0.6, 900, 90, 180, .drag = 3, .traits = SPRAY_EVEN | SPRAY_AIMED | SPRAY_BEHIND};
static const Spray menace = {SPRITE_RING, 1, ALARM, 0.35, 3.6, 1.4, .traits = SPRAY_BEHIND};
static const Spray rush = {SPRITE_STREAK, 8, FX_WIND, 0.3, 1.6, 0.8, 420, 90, 180, .drag = 3, .traits = SPRAY_EVEN | SPRAY_AIMED | SPRAY_BEHIND};
static const Spray upheaval = {SPRITE_PUFF, 14, DUST, 0.6, 0.6, 1.5, 420, 14, 14, 30, 6, 6, .drag = 5, .spin = 2, .traits = SPRAY_MIRROR};
static const Spray tremor = {SPRITE_RING, 1, FX_WIND, 0.4, 1, 4.5, .traits = SPRAY_FLAT | SPRAY_BEHIND};
static const Spray glory = {SPRITE_STREAK, 18, FX_GOLD, 0.8, 3, 0.8, 1100, 90, 180, .drag = 2.5, .traits = SPRAY_EVEN | SPRAY_AIMED | SPRAY_BEHIND};
static const Spray big_cloud = {SPRITE_PUFF, 18, DUST, 0.9, 1, 2.2, 380, 0, 180, 0, 0, 24, .drag = 4, .spin = 2};
static const Spray star_burst = {SPRITE_STAR, 22, FX_GOLD, 1.3, 1.3, 0.5, 640, 90, 70, 0, 0, 16, .gravity = 800, .spin = 8};
/* clang-format on */

/* Events about an item take theirs from its row of item_looks.c. */
static const Recipe recipes[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {{&kick}},
    [EVENT_LAND] = {{&thud}},
    [EVENT_BUMP] = {{&knock}, 2},
    [EVENT_CROUCH] = {{&kick}},
    [EVENT_FAST_FALL] = {{&dive}},
    [EVENT_CLEAR] = {{&breeze}},
    [EVENT_METER_FULL] = {{&halo, &stars}},
    [EVENT_FEAT] = {{&stars}},
    [EVENT_MULTIPLIER] = {{&halo}},
    [EVENT_SPECIAL] = {{&rays, &halo, &stars}, 6},
    [EVENT_SPECIAL_WARNING] = {{&closing}},
    [EVENT_SPECIAL_END] = {{&body_cloud}},
    [EVENT_STRETCH] = {{&spray_footstep}}, /* no more than a footstep: where chunks join is not meant to show */
    [EVENT_SPEED_UP] = {{&whoosh, &onward}, 0, "FASTER!", UI_CREAM},
    [EVENT_STAGE] = {{&stage_halo, &stage_stars, &confetti}},
    [EVENT_STREAK] = {{&stars}, 0, "STREAK", UI_ORANGE},
    [EVENT_SPRINT] = {{&blast, &rays}, 6},
    [EVENT_SPRINT_END] = {{&thud, &spray_ripple, &body_cloud}, 4},
    [EVENT_DASH] = {{&whoosh, &kick}},
    [EVENT_DODGE] = {{&back_whoosh, &thud}},
    [EVENT_EVADE] = {{&back_whoosh}, 0, "DODGED", STEEL},
    [EVENT_SWING] = {{&slash}},
    [EVENT_HIT] = {{&spray_flash, &spray_sparks}, 3},
    [EVENT_ARMOUR] = {{&shield, &clang}, 2},
    [EVENT_FELL] = {{&spray_cloud, &dizzy}, 5, .colour = UI_CREAM},
    [EVENT_ENEMY_WAKE] = {{&spray_cloud}},
    [EVENT_ENEMY_WINDUP] = {{&alert}},
    [EVENT_ENEMY_SWING] = {{&claw}},
    [EVENT_SHOT] = {{&muzzle}},
    [EVENT_SHOT_END] = {{&splash}},
    [EVENT_GUARD] = {{&shield, &clang}, 2, "BLOCKED", STEEL},
    [EVENT_OPENING] = {{&spray_ripple}, 0, "STRIKE!", UI_GOLD},
    [EVENT_ROAR] = {{&bellow, &fury}, 10},
    [EVENT_BOSS_WINDUP] = {{&menace}},
    [EVENT_BOSS_SWING] = {{&rush}, 2},
    [EVENT_QUAKE] = {{&upheaval, &tremor}, 10},
    [EVENT_BOSS_BEATEN] = {{&bellow, &glory}, 11},
    [EVENT_BOSS_BURST] = {{&spray_flash, &spray_cloud, &dizzy}, 4},
    [EVENT_BOSS_FELL] = {{&big_cloud, &glory, &star_burst, &fanfare}, 11},
    [EVENT_HURT] = {{&body_flash, &dizzy, &heart}, 7},
    [EVENT_RESTART] = {{&body_cloud, &halo}},
    [EVENT_DEATH] = {{&body_flash, &body_cloud, &dizzy}, 11},
    [EVENT_CLEARING] = {{&kick, &whoosh}},
    [EVENT_GATE_OPEN] = {{&gate_dust, &fanfare}, 4},
    [EVENT_TRAIL] = {{&kick, &onward}},
    [EVENT_FINISH] = {{&downpour, &stars}},
    [EVENT_LAUNCH] = {{&lip_cloud, &sod}},
    [EVENT_THUD] = {{&quake}, 1.5},
    [EVENT_OUTRUN] = {{&breeze}},
};

/* How each begins and ends. */
static const Recipe rides[RIDE_COUNT][2] = {
    [RIDE_SLIDE] = {{{&sod}}},
    [RIDE_SWING] = {{{&grasp, &shaken}}, {{&whoosh}}},
    [RIDE_GLIDE] = {{{&spray_ripple, &breeze}}},
    [RIDE_LIFT] = {{{&spray_ripple}}},
    [RIDE_CRUMBLE] = {{{&thud}, 1}},
};

/* The stronger forms of an event. The last that fits wins. */
static const struct {
    EventKind kind;
    int least_value;
    Recipe recipe;
} variants[] = {
    {EVENT_THUD, 260, {{&quake, &clods}, 4}},
    {EVENT_LAND, 850, {{&thud, &spray_ripple, &kick}, 2.5}},
    {EVENT_SHOT_END, 1, {{&spray_cloud}}},
    {EVENT_SWING, COMBO_LINKS - 1, {{&big_slash, &kick}}},
    {EVENT_HIT, COMBO_LINKS - 1, {{&spray_flash, &spray_sparks, &spray_sparks, &spray_gem_pop}, 8}},
};

const Recipe *recipe_for(const Event *event)
{
    if (event->kind == EVENT_RIDE || event->kind == EVENT_RIDE_END)
        return &rides[event->value][event->kind == EVENT_RIDE_END];
    const Recipe *recipe = &recipes[event->kind];
    for (int i = 0; i < COUNT_OF(variants); i++)
        if (variants[i].kind == event->kind && event->value >= variants[i].least_value)
            recipe = &variants[i].recipe;
    return recipe;
}
