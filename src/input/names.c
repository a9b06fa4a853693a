/* What keys and pad buttons are called, on screen and in the settings. Settings files hold these names, so they must
 * never change. */
#include "devices.h"

static const char *const pad_names[PAD_BUTTON_COUNT] = {
    "A", "B", "X", "Y", "Back", "Guide", "Start", "LS", "RS", "LB", "RB", "Up", "Down", "Left", "Right", "LT", "RT",
};

/* Each lists the names of consecutive USB usages. */
static const struct KeyRange {
    int first;
    const char *names;
} key_ranges[] = {
    {SCAN_A, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0"},
    {SCAN_ENTER, "Enter Escape Backspace Tab Space Minus Equals LBracket RBracket Backslash Hash Semicolon Quote"
                 " Grave Comma Period Slash CapsLock"},
    {SCAN_F1, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Print ScrollLock Pause Insert Home PageUp Delete End PageDown"},
    {SCAN_RIGHT, "Right Left Down Up NumLock Num/ Num* Num- Num+ NumEnter Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8"
                 " Num9 Num0 Num."},
    {SCAN_LEFT_SHIFT - 1, "LCtrl LShift LAlt LSuper RCtrl RShift RAlt RSuper"},
};

static bool find_key_name(int code, Span *name)
{
    for (int i = 0; i < COUNT_OF(key_ranges); i++) {
        Span rest = span_of(key_ranges[i].names);
        for (int at = key_ranges[i].first; span_next_word(&rest, "", name); at++)
            if (at == code)
                return true;
    }
    return false;
}

BindingText binding_name(BindingKind kind, int code)
{
    BindingText name = {{0}};
    Span known;
    if (kind == BINDING_PAD && code >= 0 && code < PAD_BUTTON_COUNT)
        snprintf(name.text, sizeof name.text, "%s", pad_names[code]);
    else if (kind == BINDING_KEY && find_key_name(code, &known))
        snprintf(name.text, sizeof name.text, "%.*s", (int)span_size(known), known.start);
    else if (kind == BINDING_KEY && code > 0)
        snprintf(name.text, sizeof name.text, "Key%d", code);
    return name;
}

void input_set_layout(Input *input, KeyLayout *layout)
{
    input->layout = layout;
}

/* Keys are printed in capitals. */
static uint32_t capital(uint32_t c)
{
    if ((c >= 'a' && c <= 'z') || (c >= 0xE0 && c <= 0xFE && c != 0xF7))
        return c - 0x20;
    bool odd_is_small = c >= 0x100 && c != 0x131 && (c < 0x138 || (c > 0x149 && c < 0x178));
    bool even_is_small = (c > 0x138 && c < 0x149) || (c > 0x178 && c < 0x17F);
    return c % 2 ? c - odd_is_small : c - even_is_small;
}

/* A keyboard of another script has the US letters printed on it too. */
BindingText input_binding_name(const Input *input, BindingKind kind, int code)
{
    bool types = kind == BINDING_KEY && ((code >= SCAN_A && code <= SCAN_SLASH) || code == SCAN_BESIDE_LEFT_SHIFT);
    uint32_t c = types && input->layout ? capital(input->layout(code)) : 0;
    if (c > ' ' && c < 0x7F)
        return (BindingText){{(char)c}};
    if (c > 0xA0 && c < 0x17F)
        return (BindingText){{(char)(0xC0 | c >> 6), (char)(0x80 | (c & 0x3F))}};
    return binding_name(kind, code);
}

int binding_code(BindingKind kind, Span name)
{
    for (int code = 0; code < SCANCODE_COUNT; code++)
        if (span_is(name, binding_name(kind, code).text))
            return code;
    return UNBOUND;
}
