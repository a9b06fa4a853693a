/* Rebinding: choose a control, then press the key or the pad's button for it. */
#include "scurry/page.h"

typedef struct ControlsPage {
    bool rebinding;
    Control control;
} ControlsPage;

static Request choose(const Context *context, const Entry *entry)
{
    *(ControlsPage *)context->state = (ControlsPage){true, (Control)entry->value};
    return (Request){REQUEST_CAPTURE, true};
}

static Request reset(const Context *context, const Entry *entry)
{
    (void)context, (void)entry;
    return (Request){REQUEST_BINDINGS, .bindings = bindings_default(),
                     .notice = {"The controls are as they first were."}};
}

/* The control that had the code, and the code that there was no more room for. Empty if nothing was lost. */
static Caption describe_losses(const Input *input, const Bindings *after, BindingKind kind, Control control,
                               Rebinding outcome)
{
    Caption taken = {""}, dropped = {""};
    Control other = outcome.taken_from;
    if (other != CONTROL_NONE)
        taken = caption("%s was for %s, which is now on %s.",
                        input_binding_name(input, kind, after->codes[kind][control][0]).text, control_names[other],
                        input_binding_name(input, kind, after->codes[kind][other][0]).text);
    int last = input_bindings(input)->codes[kind][control][BINDING_SLOTS - 1];
    if (last != UNBOUND && bindings_find(after, kind, last) == CONTROL_NONE)
        dropped = caption("%s is no longer for %s, which has room for %d.", input_binding_name(input, kind, last).text,
                          control_names[control], BINDING_SLOTS);
    return caption("%s%s%s", taken.text, taken.text[0] && dropped.text[0] ? " " : "", dropped.text);
}

static Request rebind(const Context *context, Control control, BindingKind kind, int code)
{
    Request request = {REQUEST_BINDINGS, .bindings = *input_bindings(context->input)};
    Rebinding outcome = bindings_bind(&request.bindings, kind, control, code);
    if (!outcome.done)
        return (Request){REQUEST_STAY, .notice = {"That one cannot be bound."}, .warns = true};
    request.notice = describe_losses(context->input, &request.bindings, kind, control, outcome);
    request.warns = true;
    return request;
}

static Request handle(const Context *context, const Presses *presses)
{
    ControlsPage *page = context->state;
    if (!page->rebinding)
        return (Request){0};
    bool cancelled = (presses->fresh & BIT(NAV_BACK)) || presses->touch.pressed;
    page->rebinding = !presses->key && presses->pad_button < 0 && !cancelled;
    if (presses->key)
        return rebind(context, page->control, BINDING_KEY, presses->key);
    if (presses->pad_button >= 0)
        return rebind(context, page->control, BINDING_PAD, presses->pad_button);
    return (Request){cancelled ? REQUEST_CAPTURE : REQUEST_STAY, false};
}

/* The first binding, which is the newest, always shows; the others do while there is room. */
static void draw_bindings(const Context *context, Rect area, Control control)
{
    BindingKind kind = input_device(context->input) == DEVICE_PAD ? BINDING_PAD : BINDING_KEY;
    const int *codes = input_bindings(context->input)->codes[kind][control];
    double x = area.x;
    for (int slot = 0; slot < BINDING_SLOTS && codes[slot] != UNBOUND; slot++) {
        BindingText name = input_binding_name(context->input, kind, codes[slot]);
        Hint hint = {kind == BINDING_PAD ? HINT_PAD : HINT_KEY, name.text};
        double width = ui_hint_width(context->ui, area.height, hint);
        if (slot > 0 && x + width > area.x + area.width)
            return;
        ui_hint(context->ui, x + width / 2, area.y + area.height / 2, area.height, hint, 0);
        x += width + 4;
    }
}

static void paint(const Context *context, const Entry *entry)
{
    Rect area = entry->area;
    double y = area.y + area.height / 2 - 1;
    Control control = (Control)entry->value;
    draw_card(context, area, entry->look);
    ui_text(context->ui, area.x + 14, y, style_ink(16, ALIGN_LEFT), caption_capitalised(control_names[control]).text);
    const ControlsPage *page = context->state;
    if (page->rebinding && page->control == control)
        ui_text(context->ui, area.x + 96, y, (TextStyle){14, 0xB82A25FFU}, "Press a key or a button");
    else
        draw_bindings(context, (Rect){area.x + 96, y - 14, area.width - 104, 28}, control);
}

static void list(const Context *context, Menu *menu)
{
    (void)context;
    Grid grid = {menu->upright ? 1 : 2, menu->upright ? 10 : 5, 8, 4.5, .downwards = true};
    for (int i = 0; i < CONTROL_COUNT; i++)
        menu_add(menu, grid_cell(menu->body, grid, i),
                 (Entry){{.colour = UI_SAND}, .act = choose, i, paint, .preferred = i == 0});
    menu_add(menu, grid_cell(menu->body, grid, CONTROL_COUNT),
             (Entry){{"Reset all", ICON_RETRY, UI_ORANGE}, .act = reset});
}

const Page controls_page = {"controls",       "Controls",   UI_BLUE,           sizeof(ControlsPage),
                            .handle = handle, .list = list, .flow = FLOW_LIST, .shade = 0.5};
