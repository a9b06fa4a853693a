#include "pack_card.h"

#include <string.h>

Caption pack_mistake(const Shelved *item, const Diagnostic *mistake)
{
    size_t length = strlen(item->path);
    bool inside = strncmp(mistake->file, item->path, length) == 0 && mistake->file[length] == '/';
    return caption("%s%s: %s", inside ? mistake->file + length + 1 : path_name(mistake->file),
                   mistake->line ? caption(":%d", mistake->line).text : "", mistake->message);
}

/* The first that a file's name starts with tells what it is. Those with no word for one of them are not counted. */
static const struct Holding {
    const char *start, *also, *one, *many;
} holdings[] = {
    {"levels/", NULL, "level", "levels"},       {"chunks/", "clearings/", "chunk", "chunks"},
    {"enemies/", NULL, "enemy", "enemies"},     {"tuning.ini", "moves.ini", NULL, "tuning"},
    {"modes.ini", NULL, NULL, "modes"},         {"sound/", NULL, NULL, "sounds"},
    {"input.ini", "shapes/", NULL, "controls"}, {"missions.ini", NULL, NULL, "missions"},
    {"fonts/", "font.otf", "font", "fonts"},    {"", NULL, NULL, "looks"},
};

static int holding_of(const char *key)
{
    const struct Holding *holding = holdings;
    while (!span_starts_with(span_of(key), holding->start) &&
           !(holding->also && span_starts_with(span_of(key), holding->also)))
        holding++;
    return (int)(holding - holdings);
}

Caption pack_summary(const Shelved *item)
{
    for (int i = 0; i < item->mistakes.count; i++)
        if (item->mistakes.items[i].severity == SEVERITY_ERROR)
            return pack_mistake(item, &item->mistakes.items[i]);
    int counts[COUNT_OF(holdings)] = {0};
    for (int i = 0; item->pack && i < item->pack->file_count; i++)
        counts[holding_of(item->pack->files[i].key)] += !text_is(item->pack->files[i].key, "pack.ini");
    Caption list = {0};
    for (int i = 0; i < COUNT_OF(holdings); i++)
        if (counts[i])
            list = caption("%s%s%s%s", list.text, *list.text ? ", " : "",
                           holdings[i].one ? caption("%d ", counts[i]).text : "",
                           holdings[i].one && counts[i] == 1 ? holdings[i].one : holdings[i].many);
    return caption_capitalised(*list.text ? list.text : "nothing yet");
}

Caption pack_byline(const Shelved *item)
{
    const char *author = item->pack ? item->pack->about.author : "";
    const char *standing = item->mistakes.errors ? "Not in use" : item->given ? "Until you quit (--pack)" : "";
    return caption("%s%s%s%s", standing, *standing && *author ? "  •  " : "", *author ? "by " : "", author);
}

void pack_draw_badge(const Context *context, const Shelved *item, double x, double y, double radius)
{
    if (item->mistakes.errors)
        draw_badge(context, ICON_CROSS, x, y, radius, UI_RED);
    else if (item->level_count)
        draw_badge(context, ICON_MAP, x, y, radius, UI_ORANGE);
    else if (item->likeness == PLAYS_ALIKE)
        draw_badge(context, ICON_SHIRT, x, y, radius, UI_PLUM);
    else
        draw_badge(context, ICON_BOLT, x, y, radius, UI_BLUE);
}

double pack_draw_stars(const Context *context, const Shelved *item, double x, double y)
{
    if (!item->level_count || item->mistakes.errors)
        return 0;
    double width = ui_text(context->ui, x, y, style_ink(15, ALIGN_RIGHT),
                           caption("%d/%d", item->stars, 3 * item->level_count).text);
    draw_icon(context, ICON_STAR, x - width - 13, y - 1, 21);
    return width + 30;
}

bool pack_can_be_played(const Shelved *item)
{
    return !item->mistakes.errors &&
           (item->level_count || shelved_is_course(item) || item->likeness == PLAYS_OTHERWISE);
}

static Request play(const Context *context, const Entry *entry)
{
    return (Request){REQUEST_PACK, SHELF_PLAY, .text = context->shelf->items[entry->value].id.text};
}

Entry pack_play_entry(int index)
{
    return (Entry){{"Play", ICON_PLAY, UI_GREEN}, .act = play, index};
}

static Request flip(const Context *context, const Entry *entry)
{
    return (Request){REQUEST_PACK, SHELF_SWITCH, .text = context->shelf->items[entry->value].id.text};
}

static void paint_switch(const Context *context, const Entry *entry)
{
    Rect area = rect_padded(entry->area, 8, 0);
    draw_card(context, entry->area, entry->look);
    ui_toggle(context->ui, rect_centred(cut_right(&area, 46, 0), 46, 26), context->shelf->items[entry->value].on);
    ui_text(context->ui, rect_mid_x(area) - 1, rect_mid_y(area) - 1, style_ink(15, ALIGN_CENTRE), entry->look.label);
}

Entry pack_switch_entry(const Shelved *item, int index, Colour colour)
{
    return (Entry){{item->on ? "On" : "Off", .colour = colour}, .act = flip, index, paint_switch};
}
