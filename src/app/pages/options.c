/* The options, as one table. */
#include <math.h>

#include "pages.h"

typedef enum OptionKind { OPTION_PERCENT, OPTION_SWITCH, OPTION_CONTROLS } OptionKind;

typedef struct Option {
    OptionKind kind;
    size_t offset; /* in Settings */
    Icon icon;
    const char *label, *help;
} Option;

#define AT(member) offsetof(Settings, member)

static const Option options[] = {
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

static void *member(Settings *settings, const Option *option)
{
    return (char *)settings + option->offset;
}

static ScreenId change(App *app, const Entry *entry)
{
    const Option *option = &options[entry->value];
    if (option->kind == OPTION_CONTROLS)
        return menu_go(app, &(Entry){.value = SCREEN_CONTROLS});
    Settings settings = *store_settings(app->store);
    if (option->kind == OPTION_PERCENT) {
        int *percent = member(&settings, option);
        int chosen = PERCENT_STEP * (int)lround(entry->level * 100 / PERCENT_STEP);
        if (chosen == *percent)
            return app->screen;
        *percent = chosen;
    } else {
        bool *on = member(&settings, option);
        *on = !*on;
    }
    app_set_settings(app, settings);
    return app->screen;
}

static void paint(App *app, const Entry *entry)
{
    Rect area = entry->area;
    double y = area.y + area.height / 2 - 1;
    double right = area.x + area.width - 12;
    draw_card(app, area, entry->look);
    draw_badge(app, entry->look.icon, area.x + 25, y, 17, entry->value < PER_COLUMN ? UI_BLUE : UI_PLUM);
    ui_text(app->ui, area.x + 49, y, style_ink(16, ALIGN_LEFT), entry->look.label);
    switch (options[entry->value].kind) {
    case OPTION_PERCENT:
        ui_slider(app->ui, entry->track, entry->level);
        break;
    case OPTION_SWITCH:
        ui_toggle(app->ui, (Rect){right - 54, y - 14, 54, 28}, entry->level > 0);
        break;
    default:
        draw_badge(app, ICON_RIGHT, right - 14, y, 14, UI_ORANGE);
    }
}

static void list(App *app, Menu *menu)
{
    Settings settings = *store_settings(app->store);
    for (int i = 0; i < COUNT_OF(options); i++) {
        const Option *option = &options[i];
        Rect area = {i < PER_COLUMN ? 40 : 324, 62 + 56 * (i % PER_COLUMN), 276, 50};
        Entry entry = {{option->label, option->icon, UI_SAND}, change, i, .paint = paint, .preferred = i == 0};
        if (option->kind == OPTION_PERCENT) {
            entry.track = (Rect){area.x + 128, area.y - 1, 126, area.height};
            entry.level = *(int *)member(&settings, option) / 100.0;
            entry.step = 0.1;
        } else if (option->kind == OPTION_SWITCH) {
            entry.level = *(bool *)member(&settings, option);
        }
        menu_add(menu, area, entry);
    }
}

static void draw(App *app, const Menu *menu)
{
    const Entry *entry = &menu->entries[menu->focus];
    if (entry->act != change)
        return;
    const Option *option = &options[entry->value];
    Caption help = option->kind == OPTION_PERCENT ? caption("%s  %ld%%", option->help, lround(entry->level * 100))
                                                  : caption("%s", option->help);
    ui_text(app->ui, menu->frame.x + 320, menu->frame.y + 298, style_within(style_note(13, ALIGN_CENTRE), 550),
            help.text);
}

const Page page_options = {PAGE_SCREEN("options"), "Options",    UI_BLUE,      FLOW_LIST,
                           .shade = 0.5,           .list = list, .draw = draw, .back = page_opener};
