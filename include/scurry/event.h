/* What happened in a tick, for those who watch: picture, sound and missions. The rules never read these. */
#ifndef SCURRY_EVENT_H
#define SCURRY_EVENT_H

/* The comments say what `value` and `detail` hold. */
typedef enum EventKind {
    EVENT_JUMP,
    EVENT_LAND, /* speed of the fall in px/s */
    EVENT_BUMP, /* the hero's head met a ceiling */
    EVENT_CROUCH,
    EVENT_FAST_FALL,
    EVENT_CLEAR, /* an item that hurts is safely behind: its Answer */
    EVENT_COIN,  /* place in the chain, from 1 */
    EVENT_GEM,   /* place in the chain, from 1 */
    EVENT_ITEM,  /* the hero met an item that has no event of its own: ItemKind; height in cells */
    EVENT_METER_FULL,
    EVENT_SPECIAL,
    EVENT_SPECIAL_WARNING,
    EVENT_SPECIAL_END,
    EVENT_SMASH,    /* ItemKind; height in cells */
    EVENT_BREAK,    /* the same, but it broke in hurting the hero */
    EVENT_STRETCH,  /* the hero entered the next one: its chunk */
    EVENT_SPEED_UP, /* the new speed in px/s */
    EVENT_STAGE,    /* the new Tally.stage */
    EVENT_BOARD,    /* board points, 2 for the centre; ItemKind */
    EVENT_SPRING,   /* that board was a spring */
    EVENT_STREAK,   /* its length, from 2 */
    EVENT_SPRINT,
    EVENT_SPRINT_END,
    EVENT_DASH,
    EVENT_DODGE,
    EVENT_EVADE,        /* a dodge is making an attack miss; repeats while it does */
    EVENT_SWING,        /* the hero's strike turned active: its link, from 0 */
    EVENT_HIT,          /* it hit an enemy: the link; the enemy's slot */
    EVENT_ARMOUR,       /* the same, but the enemy shrugged it off */
    EVENT_FELL,         /* an enemy died: its kind; its slot */
    EVENT_ENEMY_WAKE,   /* in a clearing: its kind; its slot */
    EVENT_ENEMY_WINDUP, /* its kind; its slot */
    EVENT_ENEMY_SWING,  /* its kind; its slot */
    EVENT_SHOT,         /* the kind and the slot of the enemy that fired */
    EVENT_SHOT_END,     /* it hit something or was struck down: whether it was a boss's */
    EVENT_HURT,         /* Cause; hearts left */
    EVENT_RESTART,      /* the hero is back at the start of the chunk */
    EVENT_DEATH,        /* Cause */
    EVENT_CLEARING,     /* the hand-over to walking begins */
    EVENT_GATE_OPEN,
    EVENT_TRAIL, /* the hand-over back to running */
    EVENT_FINISH,
    EVENT_RIDE,        /* the hero began to make use of an item: the Ride */
    EVENT_RIDE_END,    /* the Ride */
    EVENT_LAUNCH,      /* off the lip of a slope: its speed upwards in px/s */
    EVENT_CRUMBLE,     /* a cell gave way: ItemKind; 1 */
    EVENT_THUD,        /* a boulder came down: its speed in px/s */
    EVENT_OUTRUN,      /* a boulder is safely behind */
    EVENT_HEART,       /* that item was a heart: how many the hero now has */
    EVENT_FEAT,        /* the Feat */
    EVENT_MULTIPLIER,  /* the new one; the old one */
    EVENT_GUARD,       /* an enemy turned a strike: its kind; its slot */
    EVENT_OPENING,     /* it missed, and its guard is down: its kind; its slot */
    EVENT_ROAR,        /* a boss begins a phase: that, from 0; its slot */
    EVENT_BOSS_WINDUP, /* its attack; its slot */
    EVENT_BOSS_SWING,  /* its attack; its slot */
    EVENT_QUAKE,       /* it shook the ground */
    EVENT_BOSS_BEATEN, /* it took the last blow */
    EVENT_BOSS_BURST,  /* one of many as it falls: how many came before */
    EVENT_BOSS_FELL,   /* with its EVENT_FELL */
    EVENT_KIND_COUNT
} EventKind;

typedef struct Event {
    EventKind kind;
    int value, detail;
    int points;  /* what it added to the score */
    double x, y; /* the hero's feet, or the middle of the thing that it is about */
} Event;

enum { MAX_EVENTS = 128 };

/* Ticks append to it, and its owner empties it. Events that do not fit are dropped. */
typedef struct EventList {
    Event items[MAX_EVENTS];
    int count;
} EventList;

#endif
