/* The state that the parts of the input layer share. */
#ifndef SCURRY_INPUT_DEVICES_H
#define SCURRY_INPUT_DEVICES_H

#include "scurry/input.h"

enum { MENU_QUEUE_SIZE = 64 };

/* Keys, by their USB usage codes, which are SDL's scancodes. */
enum {
    SCAN_A = 4,
    SCAN_ENTER = 40,
    SCAN_ESCAPE = 41,
    SCAN_BACKSPACE = 42,
    SCAN_SPACE = 44,
    SCAN_SLASH = 56,
    SCAN_F1 = 58,
    SCAN_RIGHT = 79,
    SCAN_LEFT = 80,
    SCAN_DOWN = 81,
    SCAN_UP = 82,
    SCAN_KEYPAD_ENTER = 88,
    SCAN_BESIDE_LEFT_SHIFT = 100,
    SCAN_LEFT_SHIFT = 225,
    SCAN_RIGHT_SHIFT = 229,
    SCAN_PHONE_BACK = 270,
};

#define SCAN_LETTER(letter) (SCAN_A + (letter) - 'A')

/* What a finger is for is settled when it lands, and again when the place changes. A cancelled one does nothing. */
typedef enum Role { ROLE_FREE, ROLE_CANCELLED, ROLE_MENU, ROLE_STROKE, ROLE_STICK, ROLE_STEER } Role;

typedef struct Pointer {
    Role role;
    PointerEvent first, latest;
    double px_per_mm;
    double anchor_y; /* ROLE_STEER: where it steers straight */
    Stroke stroke;
    bool drawn; /* its stroke is for showing */
    Gesture verdict;
    double verdict_ms, curved_ms;
} Pointer;

/* Where the on-screen stick was last held, in pixels. */
typedef struct Stick {
    bool held;
    double x, knob_dx;
    double released_ms;
} Stick;

/* What the player's hands keep up from tick to tick. */
typedef struct Hold {
    unsigned buttons;
    double walk;
} Hold;

struct Input {
    InputTuning *tuning;
    InputContext context;
    InputPlace run_place; /* the latest that was not INPUT_MENU */
    Bindings bindings;
    KeyLayout *layout; /* or NULL */
    Device device;
    bool capturing;
    double pressed_ms; /* when anything last went down */

    bool held[BINDING_KIND_COUNT][SCANCODE_COUNT]; /* since a press in this run */
    double axes[AXIS_COUNT];
    bool pulled[AXIS_COUNT]; /* a trigger is in */
    int stick_direction;     /* the MenuAction of the way that the left stick is pushed, or -1 */
    bool stick_crouches;
    bool has_strike_key;  /* the player has found it */
    bool dodged_by_arrow; /* since the last tick */
    Control last_side;    /* of left and right, the later one pressed */
    double right_ms;      /* when right was last pressed on the trail */

    Pointer pointers[INPUT_MAX_POINTERS];
    Stick stick;
    Buffer *recording; /* or NULL */
    double touch_ms;   /* of the latest event from a finger */

    unsigned pressed;              /* Buttons that wait for the next tick */
    int swipe_ticks[BUTTON_COUNT]; /* how much longer a swipe holds each */
    Hold hold;                     /* at the last tick, or as a menu opened */
    double carried_walk;           /* of an interrupted jump, until it lands */
    Command last;
    MenuEvent menu[MENU_QUEUE_SIZE];
    int menu_count;
};

/* device_common.c */
void input_press(Input *input, Button button);
void input_hold_as_swipe(Input *input, Button button);
void input_queue(Input *input, MenuEvent event);
double input_px_per_mm(const Input *input);

/* 0 within the dead zone, and from there evenly up to -1 or 1. */
double input_tilt(double value, double dead_percent);

/* buttons.c: keys and pads. */
void buttons_forget(Input *input);
void buttons_release(Input *input, BindingKind kind); /* as if nothing of that kind were down */
unsigned buttons_held(const Input *input);
double buttons_walk(const Input *input);
double buttons_steer(const Input *input);

/* pointers.c */
void pointers_cancel(Input *input);
void pointers_drop(Input *input); /* for when their lifts may never come */
void pointers_change_place(Input *input);
double pointers_steer(const Input *input);

/* stick.c */
/* False if it is taken, or this is not its part of the window. Only a thumb that is `landing` may begin off centre. */
bool stick_grab(Input *input, double x, double y, bool landing);
void stick_drag(Input *input, double x);
void stick_release(Input *input, double time_ms);
double stick_walk(const Input *input);

/* names.c: the code that binding_name() calls `name`, or UNBOUND. */
int binding_code(BindingKind kind, Span name);

#endif
