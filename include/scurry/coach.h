/* Teaches moves. A prompt shows only while its move works, the clock slows so that this lasts a second, and the button
 * is then held for as long as the move needs: whoever obeys a prompt succeeds.
 *
 * Jump, crouch and the special are taught until they are learned, once and for all, and so is a move that a chunk
 * `needs`. A level teaches its `teaches` each time it is played.
 * The fights of a level teach the strike, the combo, the dodge and the guard, and a sprint how to steer.
 * An item with a `goal` is taught when it is first met. */
#ifndef SCURRY_COACH_H
#define SCURRY_COACH_H

#include "scurry/advice.h"
#include "scurry/store.h"

/* There is a lesson for each Button, with that number, and then these. */
enum {
    LESSON_WALK = BUTTON_COUNT,
    LESSON_TIP,
    LESSON_STEER,
    LESSON_OPENING, /* that a guard drops after a miss; its prompts are tips */
    LESSON_COMBO,   /* this and the next are prompted as their buttons are, but learned apart from them, in fights */
    LESSON_EVADE,
    LESSON_COUNT
};

typedef struct Prompt {
    bool shown;
    int lesson;
    const ItemType *item; /* that it teaches, or NULL */
    const char *goal;     /* then, its words */
    int end_tick;         /* from which it is too late; 0 if there is no hurry */
    double clock;         /* how fast the run may go */
    bool again;           /* it is for the next strike of a combo */
} Prompt;

/* With {0}, it teaches nothing. */
typedef struct Coach {
    Adviser *adviser;
    Prompt prompt;
    unsigned known;   /* a BIT() for each lesson that was learned before this run */
    unsigned learned; /* and in it */
    int uses[LESSON_COUNT];
    unsigned items_known, items_learned; /* the same, with a BIT(ItemKind) */
    int showings[ITEM_KIND_COUNT];
    const ItemType *tip; /* which gives way to other prompts, and then goes on */
    int tip_ticks;       /* left to it */
    Button asked;        /* for by the last prompt */
    int rest_ticks;      /* until the adviser is asked again */
    int calm_until;      /* the tick before which it has nothing to say */
    bool following;      /* the last prompt was for the first of several moves, so the next is prompted too */
    Button held;
    int hold_ticks;
    int8_t stick;
    bool opened; /* a guard has dropped since the hero's last hit */
    bool walked; /* in this clearing */
} Coach;

Coach coach_new(const Content *content, const Store *store);
void coach_free(Coach *coach);

/* Before a tick: the player's command, with the button of an obeyed prompt held. */
Command coach_command(Coach *coach, const Content *content, Command player);

/* After it. True if a prompt that slows the clock has just come up. */
bool coach_watch(Coach *coach, const Content *content, const SimState *state, const EventList *events);

double coach_clock(const Coach *coach);

/* Keeps what has been learned. */
void coach_commit(const Coach *coach, Store *store);

#endif
