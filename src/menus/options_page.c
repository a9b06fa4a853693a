/* The options, as one table. */
#include <math.h>

#include "scurry/page.h"

extern const Page controls_page;

typedef enum OptionKind { OPTION_PERCENT, OPTION_SWITCH, OPTION_CONTROLS } OptionKind;

typedef struct OptionRow {
    OptionKind kind;
    size_t offset; /* in Settings */
    Icon icon;
    const char *label, *help;
} OptionRow;

#define AT(member) offsetof(Settings, member)

static const OptionRow options[] = {
    {OPTION_PERCENT, AT(music_percent), ICON_MUSIC, "Music", "How loud the music is."},
    {OPTION_PERCENT, AT(effects_percent), ICON_SPEAKER, "Effects", "How loud jumps, coins and crashes are."},
    {OPTION_SWITCH, AT(fullscreen), ICON_EXPAND, "Fullscreen", "Fill the whole screen."},
    {OPTION_CONTROLS, 0, ICON_KEYBOARD, "Controls", "Choose your own keys and pad buttons."},
    {OPTION_SWITCH, AT(reduced_motion), ICON_LEAF, "Reduced motion", "No shaking, sliding or bobbing."},
    {OPTION_SWITCH, AT(high_contrast), ICON_CONTRAST, "High contrast",
     "Make all that you can touch stand out from the backdrop."},
    {OPTION_SWITCH, AT(warning_sound), ICON_BELL, "Warning sound",
     "Hear hazards coming: one sound for a jump, another for a crouch."},
    {OPTION_SWITCH, AT(assist), ICON_SNAIL, "Assist",
     "Play at 70% speed from the next run on, with records of its own."},
};

enum { PER_COLUMN = 4, PERCENT_STEP = 5 };

static void *member(Settings *settings, const OptionRow *option)
{
    return (char *)settings + option->offset;
}

static Request change(const Context *context, const Entry *entry)
{
    const OptionRow *option = &options[entry->value];
    if (option->offset == AT(fullscreen))
        return (Request){REQUEST_FULLSCREEN, !context->fullscreen};
    Settings settings = *context->settings;
    if (option->kind == OPTION_PERCENT) {
        int *percent = member(&settings, option);
        int chosen = PERCENT_STEP * (int)lround(entry->level * 100 / PERCENT_STEP);
        if (chosen == *percent)
            return (Request){0};
        *percent = chosen;
    } else {
        bool *on = member(&settings, option);
        *on = !*on;
    }
    return (Request){REQUEST_SETTINGS, .settings = settings};
}

static void paint(const Context *context, const Entry *entry)
{
    Rect area = entry->area;
    double y = area.y + area.height / 2 - 1;
    double right = area.x + area.width - 12;
    draw_card(context, area, entry->look);
    draw_badge(context, entry->look.icon, area.x + 25, y, 17, entry->value < PER_COLUMN ? UI_BLUE : UI_PLUM);
    ui_text(context->ui, area.x + 49, y, style_ink(rect_is_upright(context->safe) ? 18 : 16, ALIGN_LEFT),
            entry->look.label);
    switch (options[entry->value].kind) {
    case OPTION_PERCENT:
        ui_slider(context->ui, entry->track, entry->level);
        break;
    case OPTION_SWITCH:
        ui_toggle(context->ui, (Rect){right - 54, y - 14, 54, 28}, entry->level > 0);
        break;
    default:
        draw_badge(context, ICON_RIGHT, right - 14, y, 14, UI_ORANGE);
    }
}

static void list(const Context *context, Menu *menu)
{
    Settings settings = *context->settings;
    settings.fullscreen = context->fullscreen;
    Rect cells = menu->body;
    menu->body = cut_bottom(&cells, menu->upright ? 40 : 24, 6);
    Grid grid = {menu->upright ? 1 : 2, menu->upright ? 2 * PER_COLUMN : PER_COLUMN, 8, 6, .downwards = true};
    for (int i = 0; i < COUNT_OF(options); i++) {
        const OptionRow *option = &options[i];
        Rect area = grid_cell(cells, grid, i);
        Entry entry = {{option->label, option->icon, UI_SAND}, .act = change, i, paint, .preferred = i == 0};
        if (option->kind == OPTION_PERCENT) {
            entry.track = (Rect){area.x + 128, area.y - 1, area.width - 150, area.height};
            entry.level = *(int *)member(&settings, option) / 100.0;
            entry.step = 0.1;
        } else if (option->kind == OPTION_SWITCH) {
            entry.level = *(bool *)member(&settings, option);
        } else {
            entry.opens = &controls_page;
            entry.act = NULL;
        }
        menu_add(menu, area, entry);
    }
}

static void draw(const Context *context, const Menu *menu)
{
    const Entry *entry = &menu->entries[menu->focus];
    if (entry->paint != paint)
        return;
    const OptionRow *option = &options[entry->value];
    Caption help = option->kind == OPTION_PERCENT ? caption("%s  %ld%%", option->help, lround(entry->level * 100))
                                                  : caption("%s", option->help);
    draw_wrapped(context, menu->body, style_note(menu->upright ? 15 : 13, ALIGN_CENTRE), help.text);
}

const Page options_page = {"options", "Options", UI_BLUE, .list = list, .draw = draw, .flow = FLOW_LIST, .shade = 0.5};
