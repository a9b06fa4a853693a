/* Devices in, one Command a tick out. The platform passes on its events as they come, and says before each batch and
 * each tick what is going on; keys, pads and strokes become commands in a run and MenuEvents elsewhere. Positions are
 * pixels of the drawn picture, y down. Times are milliseconds of one real clock. */
#ifndef SCURRY_INPUT_H
#define SCURRY_INPUT_H

#include "scurry/bindings.h"
#include "scurry/gesture.h"
#include "scurry/res.h"

/* res/input.ini, which explains each. */
typedef struct InputTuning {
    int format;
    GestureTuning gesture;
    struct ClockTuning {
        double factor, max_s;
    } clock;
    struct StickTuning {
        double radius_mm, zone_percent, dead_percent, spring_s, steer_mm;
    } stick;
    struct PadTuning {
        double dead_percent, press_percent;
    } pad;
    struct KeyTuning {
        double double_tap_s;
    } keys;
    struct ScreenTuning {
        double fallback_mm, min_dpi, max_dpi;
    } screen;
} InputTuning;

/* Reads input.ini, and the shape file that it may name, from `res`. NULL if they hold a mistake. */
InputTuning *input_tuning_load(const Res *res, Diag *diag);
void input_tuning_free(InputTuning *tuning);

typedef struct Input Input;

/* Both take over `tuning`. */
Input *input_new(InputTuning *tuning);
void input_retune(Input *input, InputTuning *tuning);
void input_free(Input *input);

/* What is going on. */

typedef enum InputPlace { INPUT_MENU, INPUT_TRAIL, INPUT_CLEARING, INPUT_SPRINT } InputPlace;

typedef struct InputArea {
    double x, y, width, height;
} InputArea;

typedef struct InputContext {
    InputPlace place;
    bool meter_full, airborne;
    int swipe_jump_ticks;   /* how long a swipe up holds jump: the buffer and the time to the apex */
    int swipe_crouch_ticks; /* and a swipe down, crouch */
    double width, height;   /* of the window */
    double px_per_mm;       /* as the display has it; 0 or a silly value is replaced from the window's size */
    InputArea meter, pause; /* a tap on the full meter is the special; a press on the other is MENU_PAUSE */
    ArrowMoves arrows;      /* see input_fights_by_arrows() */
} InputContext;

/* A stay in INPUT_MENU changes nothing in a move under way. What is held throughout stays held, and a jump or a crouch
 * whose key is let go meanwhile lasts as a swiped one does. Nothing that is pressed in the menu reaches the run. */
void input_set_context(Input *input, InputContext context);

/* Forgets all that is held or waiting, so that only fresh presses count in a new run. */
void input_begin_run(Input *input);

/* Events. */

typedef enum Device { DEVICE_KEYS, DEVICE_MOUSE, DEVICE_TOUCH, DEVICE_PAD } Device;
typedef enum PointerPhase { POINTER_DOWN, POINTER_MOVE, POINTER_UP, POINTER_CANCEL } PointerPhase;

typedef struct PointerEvent {
    PointerPhase phase;
    Device device; /* DEVICE_MOUSE or DEVICE_TOUCH. Mouse events that merely echo a finger are dropped */
    int64_t id;    /* of the finger */
    double x, y, time_ms;
} PointerEvent;

/* `scancode` is the key's USB usage, which is SDL's scancode. */
void input_key(Input *input, int scancode, bool down, bool repeat, double time_ms);
void input_pointer(Input *input, PointerEvent event);
void input_pad_button(Input *input, PadButton button, bool down, double time_ms);
void input_pad_axis(Input *input, PadAxis axis, double value, double time_ms); /* -1 to 1; down and right are above 0 */

/* Each lets go of the devices that can report no more, and the move under way goes on as it does after a menu. */
void input_lose_focus(Input *input); /* the keys and the pointers, whose strokes fire nothing */
void input_lose_pad(Input *input);

/* How long ago a key, a button or a pointer last went down. Those that began or resumed the run do not count. */
double input_quiet_s(const Input *input, double now_ms);

/* In a run. */

/* Call once for each tick. A press is given once, to the first tick after it, even if it is already over. */
Command input_tick(Input *input);

/* How fast the game's clock should run: 1, or less while the special is being drawn. */
double input_clock_factor(const Input *input, double now_ms);

/* In menus. MENU_PAUSE also comes in a run, and nothing else does. */

typedef enum MenuAction {
    MENU_UP, /* these four: arrows, W A S D, the d-pad and the left stick */
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_ACCEPT,  /* Enter, Space, A */
    MENU_BACK,    /* Escape, Backspace, B */
    MENU_PAUSE,   /* what is bound to pause; in a run, Escape and the on-screen button too */
    MENU_PRESS,   /* a pointer went down, */
    MENU_DRAG,    /* moved while down, */
    MENU_TAP,     /* and came up near where it began, */
    MENU_RELEASE, /* or further away, */
    MENU_CANCEL,  /* or was taken away */
    MENU_HOVER,   /* the mouse moved with no button down */
    MENU_CAPTURED /* see input_capture() */
} MenuAction;

typedef struct MenuEvent {
    MenuAction action;
    Device device;
    double x, y, start_x, start_y; /* of a pointer: where it is, and where it went down */
    Gesture swipe;                 /* MENU_RELEASE: which way it swiped, if it did */
    int code;                      /* the scancode or the PadButton */
} MenuEvent;

/* Takes the oldest that is waiting. Key repeats give none. */
bool input_next_menu(Input *input, MenuEvent *event);

/* For rebinding: the next key or pad button to go down comes as MENU_CAPTURED and does nothing else. Escape gives
 * MENU_BACK instead. Either ends the capture; pointers work as usual. */
void input_capture(Input *input, bool on);

const Bindings *input_bindings(const Input *input);
void input_set_bindings(Input *input, const Bindings *bindings);

/* The character that the key in that place types, without Shift, or 0 if that is not known. */
typedef uint32_t KeyLayout(int scancode);
void input_set_layout(Input *input, KeyLayout *layout);

/* For showing: as binding_name(), but a key that types a character is named as it is printed on this keyboard. */
BindingText input_binding_name(const Input *input, BindingKind kind, int code);

/* For authors: from now on, each stroke that is neither a tap nor a swipe is added to `lines` as a template. */
void input_record_shapes(Input *input, Buffer *lines);

/* For drawing. */

Device input_device(const Input *input); /* the one last used */

/* Whether the keys for left and right fight too, as they do until the key for strike is first pressed. */
bool input_fights_by_arrows(const Input *input);

void input_assume_device(Input *input, Device device); /* a first guess, such as touch on a phone */

enum { INPUT_MAX_POINTERS = 4 };

typedef struct StrokeView {
    StrokePoint points[STROKE_MAX_POINTS]; /* in pixels */
    int count;
    bool down;       /* it is still being drawn */
    bool charging;   /* it may become the special */
    Gesture verdict; /* what it was last taken for */
    double verdict_ms, ended_ms;
} StrokeView;

/* The latest stroke in each `slot` below INPUT_MAX_POINTERS; it stays after it ends, to fade out. False if none. */
bool input_stroke(const Input *input, int slot, StrokeView *out);

/* A level track at the foot of the window, which is where the soil is. */
typedef struct StickView {
    bool shown; /* in a clearing, played by touch or mouse */
    bool held;
    double x, y, radius;
    double knob_x, knob_radius; /* never further than `radius` from `x` */
} StickView;

StickView input_stick(const Input *input, double now_ms);

#endif
