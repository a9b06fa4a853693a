/* What a player asks for in one tick. Devices, scripts, replays and the autopilot all come down to this. */
#ifndef SCURRY_COMMAND_H
#define SCURRY_COMMAND_H

#include <stdint.h>

enum { TICKS_PER_SECOND = 120, STICK_FULL = 100 };

#define TICK_S (1.0 / TICKS_PER_SECOND)

/* Each rounds to the nearest. */
static inline int ticks_of_ms(int ms)
{
    return (ms * TICKS_PER_SECOND + (ms < 0 ? -500 : 500)) / 1000;
}

static inline int ms_of_ticks(int ticks)
{
    return (ticks * 1000 + (ticks < 0 ? -TICKS_PER_SECOND : TICKS_PER_SECOND) / 2) / TICKS_PER_SECOND;
}

typedef enum Button {
    BUTTON_JUMP,
    BUTTON_CROUCH,
    BUTTON_SPECIAL,
    BUTTON_DASH,
    BUTTON_DODGE,
    BUTTON_STRIKE,
    BUTTON_COUNT
} Button;

#define BIT(index) (1U << (unsigned)(index))

typedef struct Command {
    uint8_t held;    /* a BIT(Button) for each that is down at the end of the tick */
    uint8_t pressed; /* and for each that went down during it, even if it is up again */
    int8_t stick;    /* walking: -STICK_FULL (left) to STICK_FULL */
    int8_t steer;    /* in a sprint: -STICK_FULL (down) to STICK_FULL */
} Command;

/* Indexed by Button, and ended by NULL. */
extern const char *const button_names[BUTTON_COUNT + 1];

/* What Left and Right press in place of their usual jobs: a BIT(Button), or 0. */
typedef struct ArrowMoves {
    unsigned pressed[2];
} ArrowMoves;

#endif
