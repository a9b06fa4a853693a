#include "cue.h"

#include <math.h>

#define HARD_LANDING_PX_S 900.0
#define PAN_PX 900.0 /* this far from the hero would be wholly to one side */
#define WIDEST_PAN 0.6

/* Tuned effects keep to the pentatonic scale on C, which lies within the key of every biome's music. */
static const Ladder chain = {9, {0, 2, 4, 7, 9, 12, 14, 16, 19}};
static const Ladder scale = {6, {0, 2, 4, 7, 9, 12}};
static const Ladder triad = {3, {0, 4, 7}};
static const Ladder combo = {5, {0, 2, 5, 7, 9}};

const SoundStyle sound_styles[SOUND_COUNT] = {
    [SOUND_STEP] = {"step", 0.07, 1.5},
    [SOUND_JUMP] = {"jump", 0.04, 0.5},
    [SOUND_LAND] = {"land", 0.06, 1},
    [SOUND_BUMP] = {"bump", 0.1, 1},
    [SOUND_CROUCH] = {"crouch", 0.1, 1},
    [SOUND_FAST_FALL] = {"fast-fall", 0.1},
    [SOUND_CLEAR] = {"clear", 0.15, 1.5},
    [SOUND_COIN] = {"coin", 0.03, 0, &chain},
    [SOUND_GEM] = {"gem", 0.03, 0, &scale},
    [SOUND_METER_FULL] = {"meter-full", 0.1},
    [SOUND_SPECIAL] = {"special", 0.1},
    [SOUND_SPECIAL_WARNING] = {"special-warning", 0.1},
    [SOUND_SPECIAL_END] = {"special-end", 0.1},
    [SOUND_SMASH] = {"smash", 0.05, 2},
    [SOUND_SPEED_UP] = {"speed-up", 0.1},
    [SOUND_STAGE] = {"stage", 0.1},
    [SOUND_BOARD] = {"board", 0.05, 0, &triad},
    [SOUND_SPRING] = {"spring", 0.1},
    [SOUND_STREAK] = {"streak", 0.05, 0, &scale},
    [SOUND_SPRINT] = {"sprint", 0.1},
    [SOUND_SPRINT_END] = {"sprint-end", 0.1},
    [SOUND_DASH] = {"dash", 0.05, 0.7},
    [SOUND_DODGE] = {"dodge", 0.05, 0.7},
    [SOUND_EVADE] = {"evade", 0.5},
    [SOUND_SWING] = {"swing", 0.04, 0.3, &combo},
    [SOUND_HIT] = {"hit", 0.04, 0, &combo},
    [SOUND_ARMOUR] = {"armour", 0.05, 1},
    [SOUND_FELL] = {"fell", 0.05, 1},
    [SOUND_ENEMY_WAKE] = {"enemy-wake", 0.25, 2},
    [SOUND_ENEMY_WINDUP] = {"enemy-windup", 0.1, 1},
    [SOUND_ENEMY_SWING] = {"enemy-swing", 0.06, 1},
    [SOUND_SHOT] = {"shot", 0.06, 1},
    [SOUND_SHOT_END] = {"shot-end", 0.06, 2},
    [SOUND_HURT] = {"hurt", 0.1},
    [SOUND_RESTART] = {"restart", 0.1},
    [SOUND_DEATH] = {"death", 0.1},
    [SOUND_PIT] = {"pit", 0.1},
    [SOUND_CLEARING] = {"clearing", 0.1},
    [SOUND_GATE_OPEN] = {"gate-open", 0.1},
    [SOUND_TRAIL] = {"trail", 0.1},
    [SOUND_FINISH] = {"finish", 0.1},
    [SOUND_WARN_JUMP] = {"warn-jump", 0.1},
    [SOUND_WARN_CROUCH] = {"warn-crouch", 0.1},
    [SOUND_MENU_MOVE] = {"menu-move", 0.04},
    [SOUND_MENU_ACCEPT] = {"menu-accept", 0.1},
    [SOUND_MENU_BACK] = {"menu-back", 0.1},
    [SOUND_MISSION] = {"mission", 0.5},
    [SOUND_BEST] = {"best", 1},
    [SOUND_STAR] = {"star", 0.1, 0, &triad},
};

/* An event's `value` picks the rung. EVENT_STRETCH is silent: a player cannot tell where one chunk meets the next. */
static const struct {
    Sound sound;
    int first_value;
} event_sounds[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {SOUND_JUMP},
    [EVENT_LAND] = {SOUND_LAND},
    [EVENT_BUMP] = {SOUND_BUMP},
    [EVENT_CROUCH] = {SOUND_CROUCH},
    [EVENT_FAST_FALL] = {SOUND_FAST_FALL},
    [EVENT_CLEAR] = {SOUND_CLEAR},
    [EVENT_COIN] = {SOUND_COIN, 1},
    [EVENT_GEM] = {SOUND_GEM, 1},
    [EVENT_METER_FULL] = {SOUND_METER_FULL},
    [EVENT_SPECIAL] = {SOUND_SPECIAL},
    [EVENT_SPECIAL_WARNING] = {SOUND_SPECIAL_WARNING},
    [EVENT_SPECIAL_END] = {SOUND_SPECIAL_END},
    [EVENT_SMASH] = {SOUND_SMASH},
    [EVENT_SPEED_UP] = {SOUND_SPEED_UP},
    [EVENT_STAGE] = {SOUND_STAGE},
    [EVENT_BOARD] = {SOUND_BOARD, 1},
    [EVENT_STREAK] = {SOUND_STREAK, 2},
    [EVENT_SPRINT] = {SOUND_SPRINT},
    [EVENT_SPRINT_END] = {SOUND_SPRINT_END},
    [EVENT_DASH] = {SOUND_DASH},
    [EVENT_DODGE] = {SOUND_DODGE},
    [EVENT_EVADE] = {SOUND_EVADE},
    [EVENT_SWING] = {SOUND_SWING},
    [EVENT_HIT] = {SOUND_HIT},
    [EVENT_ARMOUR] = {SOUND_ARMOUR},
    [EVENT_FELL] = {SOUND_FELL},
    [EVENT_ENEMY_WAKE] = {SOUND_ENEMY_WAKE},
    [EVENT_ENEMY_WINDUP] = {SOUND_ENEMY_WINDUP},
    [EVENT_ENEMY_SWING] = {SOUND_ENEMY_SWING},
    [EVENT_SHOT] = {SOUND_SHOT},
    [EVENT_SHOT_END] = {SOUND_SHOT_END},
    [EVENT_HURT] = {SOUND_HURT},
    [EVENT_RESTART] = {SOUND_RESTART},
    [EVENT_DEATH] = {SOUND_DEATH},
    [EVENT_CLEARING] = {SOUND_CLEARING},
    [EVENT_GATE_OPEN] = {SOUND_GATE_OPEN},
    [EVENT_TRAIL] = {SOUND_TRAIL},
    [EVENT_FINISH] = {SOUND_FINISH},
};

const char *sound_name(Sound sound)
{
    return sound_styles[sound].name;
}

Cue cue_of_event(const Event *event, double hero_x)
{
    Cue cue = {event_sounds[event->kind].sound, event->value - event_sounds[event->kind].first_value, 1,
               fmin(fmax((event->x - hero_x) / PAN_PX, -WIDEST_PAN), WIDEST_PAN)};
    if (event->kind == EVENT_LAND)
        cue.gain = fmin(0.3 + 0.7 * event->value / HARD_LANDING_PX_S, 1);
    if (event->kind == EVENT_BOARD && event->detail == ITEM_SPRING_BOARD)
        cue.sound = SOUND_SPRING;
    if ((event->kind == EVENT_DEATH || event->kind == EVENT_HURT) && event->value == CAUSE_PIT)
        cue.sound = SOUND_PIT;
    return cue;
}

int cue_semitones(Cue cue)
{
    const Ladder *ladder = sound_styles[cue.sound].ladder;
    if (!ladder || cue.rung < 0)
        return 0;
    return ladder->semitones[cue.rung < ladder->count ? cue.rung : ladder->count - 1];
}
