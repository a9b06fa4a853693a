/* Rebinding: choose a control, then press the key or the pad's button for it. */
#include "pages.h"

enum { PER_COLUMN = 5 };

static void set_rebinding(App *app, Control control)
{
    app->pages->rebinding = control;
    input_capture(app->input, control != CONTROL_NONE);
}

static ScreenId choose(App *app, const Entry *entry)
{
    set_rebinding(app, (Control)entry->value);
    return app->screen;
}

static ScreenId reset(App *app, const Entry *entry)
{
    (void)entry;
    Bindings bindings = bindings_default();
    app_set_bindings(app, &bindings);
    app_notice(app, NOTICE_INFO, "The controls are as they first were.");
    return app->screen;
}

static void rebind(App *app, BindingKind kind, int code)
{
    Bindings bindings = *input_bindings(app->input);
    Control control = app->pages->rebinding;
    Rebinding outcome = bindings_bind(&bindings, kind, control, code);
    if (!outcome.done) {
        app_notice(app, NOTICE_WARNING, "That one cannot be bound.");
        return;
    }
    app_set_bindings(app, &bindings);
    Control other = outcome.taken_from;
    if (other != CONTROL_NONE && other != control)
        app_notice(app, NOTICE_INFO, "%s was for %s, which is now on %s.", binding_name(kind, code).text,
                   control_names[other], binding_name(kind, bindings.codes[kind][other][0]).text);
}

static bool capture(App *app)
{
    const Presses *presses = &app->presses;
    if (app->pages->rebinding == CONTROL_NONE)
        return false;
    if (presses->key)
        rebind(app, BINDING_KEY, presses->key);
    else if (presses->pad_button >= 0)
        rebind(app, BINDING_PAD, presses->pad_button);
    else if (!(presses->fresh & BIT(NAV_BACK)) && !presses->touch.pressed)
        return true;
    set_rebinding(app, CONTROL_NONE);
    return true;
}

/* The first binding, which is the newest, always shows; the others do while there is room. */
static void draw_bindings(App *app, Rect area, Control control)
{
    BindingKind kind = input_device(app->input) == DEVICE_PAD ? BINDING_PAD : BINDING_KEY;
    const int *codes = input_bindings(app->input)->codes[kind][control];
    double x = area.x;
    for (int slot = 0; slot < BINDING_SLOTS && codes[slot] != UNBOUND; slot++) {
        BindingText name = binding_name(kind, codes[slot]);
        Hint hint = {kind == BINDING_PAD ? HINT_PAD : HINT_KEY, name.text};
        double width = ui_hint_width(app->ui, area.height, hint);
        if (slot > 0 && x + width > area.x + area.width)
            return;
        ui_hint(app->ui, x + width / 2, area.y + area.height / 2, area.height, hint, 0);
        x += width + 4;
    }
}

static void paint(App *app, const Entry *entry)
{
    Rect area = entry->area;
    double y = area.y + area.height / 2 - 1;
    Control control = (Control)entry->value;
    draw_card(app, area, entry->look);
    ui_text(app->ui, area.x + 14, y, style_ink(16, ALIGN_LEFT), caption_capitalised(control_names[control]).text);
    if (app->pages->rebinding == control)
        ui_text(app->ui, area.x + 96, y, (TextStyle){14, 0xB82A25FFU}, "Press a key or a button");
    else
        draw_bindings(app, (Rect){area.x + 96, y - 14, area.width - 104, 28}, control);
}

static void list(App *app, Menu *menu)
{
    (void)app;
    for (int i = 0; i <= CONTROL_COUNT; i++) {
        Rect area = {i < PER_COLUMN ? 40 : 324, 61 + 50.5 * (i % PER_COLUMN), 276, 46};
        if (i < CONTROL_COUNT)
            menu_add(menu, area, (Entry){{.colour = UI_SAND}, choose, i, .paint = paint, .preferred = i == 0});
        else
            menu_add(menu, area, (Entry){{"Reset all", ICON_RETRY, UI_ORANGE}, reset});
    }
}

static void enter(App *app)
{
    set_rebinding(app, CONTROL_NONE);
}

const Page page_controls = {
    PAGE_SCREEN("controls"), "Controls",          UI_BLUE, FLOW_LIST, .shade = 0.5, .enter = enter, .list = list,
    .back = page_opener,     .intercept = capture};
