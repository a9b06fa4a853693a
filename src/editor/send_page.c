/* Stands between Send and the link for as long as the course is not proved fair. */
#include "gallery.h"

#include "scurry/layout.h"
#include "scurry/parts.h"
#include "scurry/workshop_pages.h"

typedef struct SendPage {
    const Draft *draft; /* NULL for the whole workshop, */
    int next;           /* whose drafts are appraised in turn until one is not fair */
    Appraisal appraisal;
    Bundle files;
    Caption name;
    bool sent;
} SendPage;

static void appraise_next(const Context *context)
{
    SendPage *page = context->state;
    const Draft *draft = page->draft ? page->draft : workshop_draft(context->workshop, page->next++);
    appraisal_follow(&page->appraisal, context->workshop, context->content, draft);
}

static void enter(const Context *context, const char *text)
{
    SendPage *page = context->state;
    const Draft *left_out;
    page->draft = text ? workshop_find(context->workshop, text) : NULL;
    page->name = page->draft ? caption_of_draft(page->draft) : caption("My workshop");
    page->files = page->draft ? workshop_bundle(context->workshop, page->draft)
                              : workshop_sound_files(context->workshop, context->content, &left_out);
    page->sent = !page->draft && (text || !workshop_count(context->workshop)); /* another window has deleted it */
    if (!page->sent)
        appraise_next(context);
}

static void leave(void *state)
{
    SendPage *page = state;
    appraisal_free(&page->appraisal);
    bundle_free(&page->files);
}

static Request send(const Context *context, const Entry *entry)
{
    (void)entry;
    SendPage *page = context->state;
    page->sent = true;
    appraisal_free(&page->appraisal);
    return (Request){REQUEST_SEND, .text = page->name.text, .bundle = &page->files};
}

static Request update(const Context *context)
{
    SendPage *page = context->state;
    if (page->sent)
        return (Request){REQUEST_BACK};
    bool working = grade_work(context, &page->appraisal);
    if (appraisal_grade(&page->appraisal) != GRADE_FAIR)
        return (Request){working ? REQUEST_WAKE : REQUEST_NONE};
    if (page->draft || page->next >= workshop_count(context->workshop))
        return send(context, NULL);
    appraise_next(context);
    return (Request){REQUEST_WAKE};
}

static bool can_send(const SendPage *page)
{
    return page->draft ? !page->appraisal.mistake : page->files.count > 0;
}

static void list(const Context *context, Menu *menu)
{
    const SendPage *page = context->state;
    const Entry bar[] = {
        {{"Keep editing", ICON_PENCIL, UI_GREEN}, .asks = REQUEST_BACK, .preferred = true, .width = 200},
        {{page->appraisal.mistake ? "Send the rest" : "Send anyway", ICON_SHARE, UI_ORANGE}, .act = send, .width = 200},
    };
    menu_add_bar(menu, &menu->body, GALLERY_BAR, bar, can_send(page) ? COUNT_OF(bar) : 1);
}

static void draw(const Context *context, const Menu *menu)
{
    const SendPage *page = context->state;
    if (!page->appraisal.draft)
        return;
    Exhibit exhibit = exhibit_of(&page->appraisal);
    const char *state = exhibit.grade == GRADE_BROKEN    ? "cannot be played"
                        : exhibit.grade == GRADE_PENDING ? "is not proved fair yet"
                        : exhibit.grade > GRADE_PENDING  ? "is not fair"
                                                         : "is not proved fair";
    Rect body = menu->body, heading = cut_top(&body, menu->upright ? 70 : 32, 2),
         words = cut_bottom(&body, menu->upright ? 76 : 40, 4);
    draw_wrapped(context, heading, style_ink(20, ALIGN_CENTRE),
                 caption("“%s” %s", caption_of_draft(page->appraisal.draft).text, state).text);
    exhibit_draw_picture(context, rect_centred(body, body.width, 190), &exhibit);
    grade_draw_line(context, words, &page->appraisal);
}

const Page send_page = {"send",           "Send", UI_ORANGE, sizeof(SendPage), enter, .leave = leave,
                        .update = update, list,   draw,      .shade = 0.35};
