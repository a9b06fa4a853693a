/* Which keys and pad buttons do what in a run. Menus keep their own keys, so no rebinding can lock a player out. */
#ifndef SCURRY_BINDINGS_H
#define SCURRY_BINDINGS_H

#include <stdbool.h>

#include "scurry/command.h"
#include "scurry/diag.h"

/* Numbered as SDL's game controller buttons are, and then the triggers. */
typedef enum PadButton {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_BUTTON_COUNT
} PadButton;

/* Numbered as SDL's axes are. */
typedef enum PadAxis {
    AXIS_LEFT_X,
    AXIS_LEFT_Y,
    AXIS_RIGHT_X,
    AXIS_RIGHT_Y,
    AXIS_LEFT_TRIGGER,
    AXIS_RIGHT_TRIGGER,
    AXIS_COUNT
} PadAxis;

/* The first six are the Buttons. Left and right walk in a clearing, and dodge and dash on the trail. */
typedef enum Control {
    CONTROL_JUMP,
    CONTROL_CROUCH,
    CONTROL_SPECIAL,
    CONTROL_DASH,
    CONTROL_DODGE,
    CONTROL_STRIKE,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_PAUSE,
    CONTROL_COUNT,
    CONTROL_NONE = CONTROL_COUNT
} Control;

typedef enum BindingKind { BINDING_KEY, BINDING_PAD, BINDING_KIND_COUNT } BindingKind;

enum { BINDING_SLOTS = 3, UNBOUND = -1, SCANCODE_COUNT = 512 };

/* Scancodes and PadButtons. The used slots come first, every control has one, and no code appears twice. */
typedef struct Bindings {
    int codes[BINDING_KIND_COUNT][CONTROL_COUNT][BINDING_SLOTS];
} Bindings;

/* Indexed by Control, and ended by NULL. */
extern const char *const control_names[CONTROL_COUNT + 1];

Bindings bindings_default(void);
Control bindings_find(const Bindings *bindings, BindingKind kind, int code);

typedef struct Rebinding {
    bool done;          /* false for a code that cannot be bound, such as Escape */
    Control taken_from; /* what the code did before, or CONTROL_NONE */
    bool swapped;       /* that would have had nothing left, so it got this control's former first code */
} Rebinding;

/* Makes `code` the control's first. Its others move along, and the last drops out if there is no room. */
Rebinding bindings_bind(Bindings *bindings, BindingKind kind, Control control, int code);

typedef struct BindingText {
    char text[64];
} BindingText;

/* As in the settings: "Up", "W", "Space" or "LShift" (by its place on a US keyboard), and "A", "RB" or "Down". Empty if
 * UNBOUND. */
BindingText binding_name(BindingKind kind, int code);

/* As settings: a name such as "key_jump", and a value such as "Up W Space". */
BindingText bindings_setting_name(BindingKind kind, Control control);
BindingText bindings_setting_value(const Bindings *bindings, BindingKind kind, Control control);

/* The defaults, overlaid with what `get` gives for each name (NULL if it is not set). A value that makes no sense
 * gets a warning about `file`, and is passed over. */
typedef const char *SettingGetter(const void *context, const char *name);
Bindings bindings_from_settings(SettingGetter *get, const void *context, const char *file, Diag *diag);

#endif
