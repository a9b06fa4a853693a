/* The editor's home: what the player has made. */
#include "scurry/workshop_pages.h"

Request request_editing(const Draft *draft)
{
    return (Request){REQUEST_NONE, .text = draft->name};
}

static Request edit(const Context *context, const Entry *entry)
{
    return request_editing(workshop_draft(context->workshop, entry->value));
}

static Request new_chunk(const Context *context, const Entry *entry)
{
    (void)entry;
    const Draft *draft = workshop_new_chunk(context->workshop, context->content);
    return draft ? request_editing(draft) : (Request){0};
}

static void list(const Context *context, Menu *menu)
{
    menu_add(menu, cut_bottom(&menu->body, 46, 8),
             (Entry){{"New chunk", ICON_NONE, UI_GREEN}, .act = new_chunk, .preferred = true});
    for (int i = 0; i < workshop_count(context->workshop) && i < 6; i++)
        menu_add(menu, grid_cell(menu->body, (Grid){2, 3, 8, 8}, i),
                 (Entry){{workshop_draft(context->workshop, i)->name, ICON_NONE, UI_BLUE}, .act = edit, i});
}

const Page workshop_page = {"workshop", "Workshop", UI_ORANGE, .list = list, .shade = 0.35};
