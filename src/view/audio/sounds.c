#include "sounds.h"

#include <math.h>

#include "../scene/item_looks.h"

#define HARD_LANDING_PX_S 900.0
#define HARD_THUD_PX_S 500.0
#define PAN_PX 900.0 /* this far from the hero would be wholly to one side */
#define WIDEST_PAN 0.6

/* They keep to the pentatonic scale on C, which lies within the key of every biome's music. */
static const struct {
    int count, semitones[12];
} ladders[] = {
    [LADDER_NONE] = {1, {0}},
    [LADDER_LONG] = {9, {0, 2, 4, 7, 9, 12, 14, 16, 19}},
    [LADDER_OCTAVE] = {6, {0, 2, 4, 7, 9, 12}},
    [LADDER_TRIAD] = {3, {0, 4, 7}},
    [LADDER_COMBO] = {5, {0, 2, 5, 7, 9}},
};

static const SoundStyle named_sounds[SOUND_COUNT] = {
    [SOUND_STEP] = {"step", 0.07, 1.5},
    [SOUND_PIT] = {"pit", 0.1},
    [SOUND_WARN_JUMP] = {"warn-jump", 0.1},
    [SOUND_WARN_CROUCH] = {"warn-crouch", 0.1},
    [SOUND_MENU_MOVE] = {"menu-move", 0.04},
    [SOUND_MENU_ACCEPT] = {"menu-accept", 0.1},
    [SOUND_MENU_BACK] = {"menu-back", 0.1},
    [SOUND_MISSION] = {"mission", 0.5},
    [SOUND_BEST] = {"best", 1},
    [SOUND_MULTIPLIER_LOST] = {"multiplier-lost", 0.2},
    [SOUND_STAR] = {"star", 0.1, 0, LADDER_TRIAD},
    [SOUND_SLIDE] = {"slide", 0.09, 0.8},
    [SOUND_CREAK] = {"creak", 0.26, 1},
    [SOUND_WIND] = {"wind", 0.16, 0.8},
    [SOUND_RATCHET] = {"ratchet", 0.075, 0.4},
    [SOUND_RUMBLE] = {"rumble", 0.14, 1.5},
    [SOUND_SKID] = {"skid", 0.3, 1},
    [SOUND_CATCH] = {"catch", 0.1, 1},
    [SOUND_RELEASE] = {"release", 0.1, 0.5},
    [SOUND_GUST] = {"gust", 0.4, 1},
    [SOUND_LIFT] = {"lift", 0.2},
    [SOUND_CRACK] = {"crack", 0.08, 2},
};

/* How each begins and ends. */
static const Sound ride_sounds[RIDE_COUNT][2] = {
    [RIDE_SLIDE] = {SOUND_SKID},    [RIDE_SWING] = {SOUND_CATCH, SOUND_RELEASE},
    [RIDE_GLIDE] = {SOUND_GUST},    [RIDE_LIFT] = {SOUND_LIFT},
    [RIDE_CRUMBLE] = {SOUND_CRACK},
};

/* Events about an item take theirs from its row of item_looks.c. EVENT_STRETCH is silent, so that a player cannot
 * tell where one chunk meets the next. */
static const SoundStyle event_sounds[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {"jump", 0.04, 0.5},
    [EVENT_LAND] = {"land", 0.06, 1},
    [EVENT_BUMP] = {"bump", 0.1, 1},
    [EVENT_CROUCH] = {"crouch", 0.1, 1},
    [EVENT_FAST_FALL] = {"fast-fall", 0.1},
    [EVENT_CLEAR] = {"clear", 0.15, 1.5},
    [EVENT_METER_FULL] = {"meter-full", 0.1},
    [EVENT_SPECIAL] = {"special", 0.1},
    [EVENT_SPECIAL_WARNING] = {"special-warning", 0.1},
    [EVENT_SPECIAL_END] = {"special-end", 0.1},
    [EVENT_SPEED_UP] = {"speed-up", 0.1},
    [EVENT_STAGE] = {"stage", 0.1},
    [EVENT_STREAK] = {"streak", 0.05, 0, LADDER_OCTAVE},
    [EVENT_SPRINT] = {"sprint", 0.1},
    [EVENT_SPRINT_END] = {"sprint-end", 0.1},
    [EVENT_DASH] = {"dash", 0.05, 0.7},
    [EVENT_DODGE] = {"dodge", 0.05, 0.7},
    [EVENT_EVADE] = {"evade", 0.5},
    [EVENT_SWING] = {"swing", 0.04, 0.3, LADDER_COMBO},
    [EVENT_HIT] = {"hit", 0.04, 0, LADDER_COMBO},
    [EVENT_ARMOUR] = {"armour", 0.05, 1},
    [EVENT_FELL] = {"fell", 0.05, 1},
    [EVENT_ENEMY_WAKE] = {"enemy-wake", 0.25, 2},
    [EVENT_ENEMY_WINDUP] = {"enemy-windup", 0.1, 1},
    [EVENT_ENEMY_SWING] = {"enemy-swing", 0.06, 1},
    [EVENT_SHOT] = {"shot", 0.06, 1},
    [EVENT_SHOT_END] = {"shot-end", 0.06, 2},
    [EVENT_GUARD] = {"guard", 0.05, 1},
    [EVENT_OPENING] = {"opening", 0.2},
    [EVENT_ROAR] = {"roar", 0.5, 0, LADDER_COMBO},
    [EVENT_BOSS_WINDUP] = {"boss-windup", 0.1, 0, LADDER_COMBO},
    [EVENT_BOSS_SWING] = {"boss-swing", 0.1, 0, LADDER_COMBO},
    [EVENT_QUAKE] = {"quake", 0.1, 1},
    [EVENT_BOSS_BEATEN] = {"boss-beaten", 0.5},
    [EVENT_BOSS_BURST] = {"boss-burst", 0.05, 0, LADDER_LONG},
    [EVENT_BOSS_FELL] = {"boss-fell", 0.5},
    [EVENT_HURT] = {"hurt", 0.1},
    [EVENT_RESTART] = {"restart", 0.1},
    [EVENT_DEATH] = {"death", 0.1},
    [EVENT_CLEARING] = {"clearing", 0.1},
    [EVENT_GATE_OPEN] = {"gate-open", 0.1},
    [EVENT_TRAIL] = {"trail", 0.1},
    [EVENT_FINISH] = {"finish", 0.1},
    [EVENT_FEAT] = {"feat", 0.05, 0, LADDER_LONG},
    [EVENT_MULTIPLIER] = {"multiplier", 0.05, 0, LADDER_LONG},
    [EVENT_LAUNCH] = {"launch", 0.2, 0.5},
    [EVENT_THUD] = {"thud", 0.08, 1.5},
    [EVENT_OUTRUN] = {"outrun", 0.15, 1},
};

const SoundStyle *sound_style(int index)
{
    if (index < SOUND_COUNT)
        return &named_sounds[index];
    index -= SOUND_COUNT;
    return index < EVENT_KIND_COUNT ? &event_sounds[index] : &item_looks[index - EVENT_KIND_COUNT].sound;
}

static int rung_of(const Event *event)
{
    static const int first_values[EVENT_KIND_COUNT] = {
        [EVENT_COIN] = 1, [EVENT_GEM] = 1, [EVENT_BOARD] = 1, [EVENT_STREAK] = 2, [EVENT_MULTIPLIER] = 2};
    bool value_is_kind = event->kind == EVENT_ITEM || event->kind == EVENT_SMASH || event->kind == EVENT_BREAK;
    return value_is_kind ? 0 : event->value - first_values[event->kind];
}

double sound_pan(double ahead_px)
{
    return fmin(fmax(ahead_px / PAN_PX, -WIDEST_PAN), WIDEST_PAN);
}

SoundRequest sound_of_event(const Event *event, double hero_x)
{
    const ItemLooks *looks = item_looks_of_event(event);
    SoundRequest request = {looks ? &looks->sound : &event_sounds[event->kind], rung_of(event), 1,
                            sound_pan(event->x - hero_x)};
    if (event->kind == EVENT_LAND)
        request.gain = fmin(0.3 + 0.7 * event->value / HARD_LANDING_PX_S, 1);
    if (event->kind == EVENT_THUD)
        request.gain = fmin(0.3 + 0.7 * event->value / HARD_THUD_PX_S, 1) / (1 + fabs(event->x - hero_x) / PAN_PX);
    if (event->kind == EVENT_RIDE || event->kind == EVENT_RIDE_END)
        request.style = &named_sounds[ride_sounds[event->value][event->kind == EVENT_RIDE_END]];
    if ((event->kind == EVENT_DEATH || event->kind == EVENT_HURT) && event->value == CAUSE_PIT)
        request.style = &named_sounds[SOUND_PIT];
    if (event->kind == EVENT_MULTIPLIER && event->value < event->detail) /* a step that drains away is silent */
        request.style = &named_sounds[event->detail - event->value > 1 ? SOUND_MULTIPLIER_LOST : SOUND_NONE];
    return request;
}

int sound_semitones(SoundRequest request)
{
    int top = ladders[request.style->ladder].count - 1;
    return ladders[request.style->ladder].semitones[request.rung < 0 ? 0 : request.rung > top ? top : request.rung];
}
