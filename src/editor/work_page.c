/* One chunk or level of the workshop, and all that can be done with it. */
#include "gallery.h"
#include "setting.h"

#include "scurry/layout.h"
#include "scurry/parts.h"
#include "scurry/workshop_pages.h"

#define HASTY_S 0.4 /* a press sooner than this after the question was meant for what asked it */

typedef struct WorkPage {
    Asker asker; /* for its title */
    Appraisal appraisal;
    double asked_s; /* when it asked whether to delete, or 0 */
} WorkPage;

static void follow(const Context *context)
{
    WorkPage *page = context->state;
    appraisal_follow(&page->appraisal, context->workshop, context->content, page->asker.setting.draft);
}

static void enter(const Context *context, const char *text)
{
    ((WorkPage *)context->state)->asker.setting = setting_of_title(workshop_find(context->workshop, text));
    follow(context);
}

static void leave(void *state)
{
    appraisal_free(&((WorkPage *)state)->appraisal);
}

static Request update(const Context *context)
{
    WorkPage *page = context->state;
    if (workshop_find(context->workshop, page->asker.setting.draft->name) !=
        page->asker.setting.draft) /* another window has deleted it */
        return (Request){REQUEST_BACK};
    follow(context);
    return (Request){grade_work(context, &page->appraisal) ? REQUEST_WAKE : REQUEST_NONE};
}

typedef enum Deed { EDIT, RENAME, DUPLICATE, EXPORT, SEND, ASK, KEEP, DELETE } Deed;

static Request duplicate(const Context *context)
{
    WorkPage *page = context->state;
    Draft *copy = workshop_duplicate(context->workshop, context->content, page->asker.setting.draft);
    if (!copy)
        return (Request){REQUEST_STAY};
    page->asker.setting = setting_of_title(copy);
    return (Request){REQUEST_STAY, .notice = caption("This is the copy, “%s”.", caption_of_draft(copy).text)};
}

static Request act(const Context *context, const Entry *entry)
{
    WorkPage *page = context->state;
    const Draft *draft = page->asker.setting.draft;
    if (workshop_find(context->workshop, draft->name) != draft)
        return (Request){REQUEST_BACK};
    switch ((Deed)entry->value) {
    case EDIT:
        appraisal_free(&page->appraisal);
        return request_editing(draft);
    case RENAME:
        return setting_request(context, &page->asker.setting);
    case DUPLICATE:
        return duplicate(context);
    case EXPORT:
        return (Request){REQUEST_EXPORT, .text = draft->name};
    case SEND:
        appraisal_free(&page->appraisal);
        return (Request){REQUEST_OPEN, .page = &send_page, draft->name};
    case DELETE:
        return (Request){context->time_s > page->asked_s + HASTY_S && workshop_delete(context->workshop, draft)
                             ? REQUEST_BACK
                             : REQUEST_STAY};
    default:
        page->asked_s = entry->value == ASK ? context->time_s : 0;
        return (Request){REQUEST_SHEET}; /* the focus goes back to the preferred entry */
    }
}

static void list(const Context *context, Menu *menu)
{
    const WorkPage *page = context->state;
    Entry bar[] = {
        {{"Rename", ICON_KEYBOARD, UI_BLUE}, .act = act, RENAME},
        {{"Duplicate", ICON_COPY, UI_BLUE}, .act = act, DUPLICATE},
        {{"Export", ICON_UP, UI_BLUE}, .act = act, EXPORT},
        {{"Edit", ICON_PENCIL, UI_GREEN}, .act = act, EDIT, .preferred = true},
        {{"Send", ICON_SHARE, UI_ORANGE}, .act = act, SEND},
        {{"Delete", ICON_BIN, UI_RED}, .act = act, ASK},
    };
    const Entry question[] = {
        {{"Delete it", ICON_BIN, UI_RED}, .act = act, DELETE, .width = 170},
        {{"Keep it", ICON_TICK, UI_GREEN}, .act = act, KEEP, .preferred = true, .width = 170},
    };
    if (page->asked_s > 0)
        menu_add_bar(menu, &menu->body, GALLERY_BAR, question, COUNT_OF(question));
    else
        gallery_add_bar(menu, bar, COUNT_OF(bar) - workshop_is_outside(context->workshop, page->asker.setting.draft));
}

static Caption warning(const Context *context, const Draft *draft)
{
    int uses = draft_is_level(draft) ? 0 : workshop_uses(context->workshop, draft);
    if (uses)
        return caption("Delete it for good? %d of your levels %s it.", uses, uses == 1 ? "needs" : "need");
    return caption("Delete it for good?%s", draft_is_level(draft) ? " Its chunks stay." : "");
}

static void draw(const Context *context, const Menu *menu)
{
    const WorkPage *page = context->state;
    if (!page->appraisal.draft)
        return;
    Rect body = menu->body, name = cut_top(&body, menu->upright ? 64 : 30, 2),
         words = cut_bottom(&body, menu->upright ? 76 : 40, 4);
    Exhibit exhibit = exhibit_of(&page->appraisal);
    ui_text_in(context->ui, name, style_ink(22, ALIGN_CENTRE), caption_of_draft(page->asker.setting.draft).text);
    exhibit_draw_picture(context, rect_centred(body, body.width, 190), &exhibit);
    if (page->asked_s > 0)
        draw_wrapped(context, words, (TextStyle){18, MISTAKE_INK, ALIGN_CENTRE},
                     warning(context, page->asker.setting.draft).text);
    else
        grade_draw_line(context, words, &page->appraisal);
}

const Page work_page = {"work",           "Workshop", UI_ORANGE, sizeof(WorkPage), enter, follow, leave,
                        .update = update, list,       draw,      .shade = 0.35};
