/* Bindings: the defaults, rebinding, and their form in the settings. */
#include <string.h>

#include "devices.h"

const char *const control_names[CONTROL_COUNT + 1] = {"jump",   "crouch", "special", "dash",  "dodge",
                                                      "strike", "left",   "right",   "pause", NULL};

static const char *const kind_names[BINDING_KIND_COUNT] = {"key", "pad"};

static const Bindings defaults = {{
    [BINDING_KEY] =
        {
            [CONTROL_JUMP] = {SCAN_UP, SCAN_LETTER('W'), SCAN_SPACE},
            [CONTROL_CROUCH] = {SCAN_DOWN, SCAN_LETTER('S'), UNBOUND},
            [CONTROL_SPECIAL] = {SCAN_LETTER('C'), SCAN_ENTER, SCAN_KEYPAD_ENTER},
            [CONTROL_DASH] = {SCAN_LEFT_SHIFT, SCAN_RIGHT_SHIFT, UNBOUND},
            [CONTROL_DODGE] = {SCAN_LETTER('Z'), UNBOUND, UNBOUND},
            [CONTROL_STRIKE] = {SCAN_LETTER('X'), UNBOUND, UNBOUND},
            [CONTROL_LEFT] = {SCAN_LEFT, SCAN_LETTER('A'), UNBOUND},
            [CONTROL_RIGHT] = {SCAN_RIGHT, SCAN_LETTER('D'), UNBOUND},
            [CONTROL_PAUSE] = {SCAN_LETTER('P'), UNBOUND, UNBOUND},
        },
    [BINDING_PAD] =
        {
            [CONTROL_JUMP] = {PAD_A, PAD_UP, UNBOUND},
            [CONTROL_CROUCH] = {PAD_DOWN, PAD_B, UNBOUND},
            [CONTROL_SPECIAL] = {PAD_Y, UNBOUND, UNBOUND},
            [CONTROL_DASH] = {PAD_RIGHT_SHOULDER, PAD_RIGHT_TRIGGER, UNBOUND},
            [CONTROL_DODGE] = {PAD_LEFT_SHOULDER, PAD_LEFT_TRIGGER, UNBOUND},
            [CONTROL_STRIKE] = {PAD_X, UNBOUND, UNBOUND},
            [CONTROL_LEFT] = {PAD_LEFT, UNBOUND, UNBOUND},
            [CONTROL_RIGHT] = {PAD_RIGHT, UNBOUND, UNBOUND},
            [CONTROL_PAUSE] = {PAD_START, UNBOUND, UNBOUND},
        },
}};

Bindings bindings_default(void)
{
    return defaults;
}

Control bindings_find(const Bindings *bindings, BindingKind kind, int code)
{
    for (int control = 0; control < CONTROL_COUNT && code != UNBOUND; control++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++)
            if (bindings->codes[kind][control][slot] == code)
                return (Control)control;
    return CONTROL_NONE;
}

static bool can_bind(BindingKind kind, int code)
{
    if (kind == BINDING_PAD)
        return code >= 0 && code < PAD_BUTTON_COUNT && code != PAD_GUIDE;
    return code >= SCAN_A && code < SCANCODE_COUNT && code != SCAN_ESCAPE && code != SCAN_PHONE_BACK;
}

static void take_out(int slots[BINDING_SLOTS], int code)
{
    int kept = 0;
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        if (slots[slot] != code)
            slots[kept++] = slots[slot];
    while (kept < BINDING_SLOTS)
        slots[kept++] = UNBOUND;
}

static void put_first(int slots[BINDING_SLOTS], int code)
{
    memmove(slots + 1, slots, (BINDING_SLOTS - 1) * sizeof *slots);
    slots[0] = code;
}

Rebinding bindings_bind(Bindings *bindings, BindingKind kind, Control control, int code)
{
    if (!can_bind(kind, code))
        return (Rebinding){.taken_from = CONTROL_NONE};
    Control former = bindings_find(bindings, kind, code);
    Rebinding result = {.done = true, .taken_from = former == control ? CONTROL_NONE : former};
    int *slots = bindings->codes[kind][control];
    if (former != CONTROL_NONE) {
        int *others = bindings->codes[kind][former];
        take_out(others, code);
        result.swapped = former != control && others[0] == UNBOUND;
        if (result.swapped) {
            others[0] = slots[0];
            take_out(slots, slots[0]);
        }
    }
    put_first(slots, code);
    return result;
}

BindingText bindings_setting_name(BindingKind kind, Control control)
{
    BindingText name;
    snprintf(name.text, sizeof name.text, "%s_%s", kind_names[kind], control_names[control]);
    return name;
}

BindingText bindings_setting_value(const Bindings *bindings, BindingKind kind, Control control)
{
    BindingText value = {{0}};
    const int *slots = bindings->codes[kind][control];
    for (int slot = 0; slot < BINDING_SLOTS && slots[slot] != UNBOUND; slot++) {
        size_t used = strlen(value.text);
        snprintf(value.text + used, sizeof value.text - used, "%s%.16s", slot ? " " : "",
                 binding_name(kind, slots[slot]).text);
    }
    return value;
}

/* Fills the control's empty slots from `value`. Gives what is wrong with that, if anything, and the word at fault. */
static const char *read_setting(Bindings *bindings, BindingKind kind, Control control, const char *value, Span *word)
{
    Bindings read = *bindings;
    Span rest = span_of(value);
    int count = 0;
    while (span_next_word(&rest, ",", word)) {
        int code = binding_code(kind, *word);
        if (!can_bind(kind, code))
            return "is not the name of anything that can be bound";
        if (bindings_find(&read, kind, code) != CONTROL_NONE)
            return "is bound twice";
        if (count == BINDING_SLOTS)
            return "is one more than the three that a control can have";
        read.codes[kind][control][count++] = code;
    }
    *bindings = read;
    return NULL;
}

/* Gives each control that has nothing those of its defaults that are free. False if that leaves one with nothing. */
static bool fill_gaps(Bindings *bindings, BindingKind kind)
{
    for (int control = 0; control < CONTROL_COUNT; control++) {
        int *slots = bindings->codes[kind][control];
        if (slots[0] != UNBOUND)
            continue;
        for (int slot = BINDING_SLOTS - 1; slot >= 0; slot--) {
            int code = defaults.codes[kind][control][slot];
            if (code != UNBOUND && bindings_find(bindings, kind, code) == CONTROL_NONE)
                put_first(slots, code);
        }
        if (slots[0] == UNBOUND)
            return false;
    }
    return true;
}

Bindings bindings_from_settings(SettingGetter *get, const void *context, const char *file, Diag *diag)
{
    Bindings bindings;
    memset(&bindings, UNBOUND, sizeof bindings);
    for (BindingKind kind = 0; kind < BINDING_KIND_COUNT; kind++) {
        for (Control control = 0; control < CONTROL_COUNT; control++) {
            BindingText name = bindings_setting_name(kind, control);
            const char *value = get(context, name.text);
            Span word;
            const char *mistake = value ? read_setting(&bindings, kind, control, value, &word) : NULL;
            if (mistake)
                diag_warning(diag, WHOLE_FILE(file), "'%s' in '%s' %s, so the default is used", text_excerpt(word).text,
                             name.text, mistake);
        }
        if (!fill_gaps(&bindings, kind)) {
            diag_warning(diag, WHOLE_FILE(file),
                         "the %s bindings leave a control with nothing, so the defaults are used", kind_names[kind]);
            memcpy(bindings.codes[kind], defaults.codes[kind], sizeof bindings.codes[kind]);
        }
    }
    return bindings;
}
