/* The editor's home: all that the player has made, and ways to make more. */
#include "picker_page.h"

#include "scurry/layout.h"
#include "scurry/parts.h"
#include "scurry/workshop_pages.h"

extern const Page work_page;

typedef struct Home {
    Gallery gallery;
    Appraisal cards[GALLERY_SHEET];
    const Draft *latest; /* its sheet is turned to when the page is on top again */
    Bundle campaign;
} Home;

static void follow(const Context *context)
{
    Home *home = context->state;
    gallery_hold(&home->gallery, workshop_count(context->workshop));
    for (int i = 0, index = home->gallery.sheet * GALLERY_SHEET; i < GALLERY_SHEET; i++, index++)
        appraisal_follow(&home->cards[i], context->workshop, context->content,
                         index < home->gallery.count ? workshop_draft(context->workshop, index) : NULL);
}

static void resume(const Context *context)
{
    Home *home = context->state;
    for (int i = 0; i < workshop_count(context->workshop); i++)
        if (workshop_draft(context->workshop, i) == home->latest)
            home->gallery.sheet = i / GALLERY_SHEET;
    home->latest = NULL;
    follow(context);
}

static void enter(const Context *context, const char *text)
{
    ((Home *)context->state)->latest = text ? workshop_find(context->workshop, text) : NULL;
    resume(context);
}

static void leave(void *state)
{
    Home *home = state;
    for (int i = 0; i < GALLERY_SHEET; i++)
        appraisal_free(&home->cards[i]);
    bundle_free(&home->campaign);
}

static Request update(const Context *context)
{
    Home *home = context->state;
    follow(context);
    for (int i = 0; i < GALLERY_SHEET; i++)
        if (grade_work(context, &home->cards[i]))
            return (Request){REQUEST_WAKE};
    return (Request){0};
}

/* A search holds much memory, so none is left half done under another page. */
static Request go_to(const Context *context, const Draft *draft, Request request)
{
    Home *home = context->state;
    home->latest = draft;
    for (int i = 0; i < GALLERY_SHEET; i++)
        appraisal_free(&home->cards[i]);
    return request;
}

static Request make(const Context *context, const Entry *entry)
{
    const Draft *draft =
        entry->value ? workshop_new_level(context->workshop) : workshop_new_chunk(context->workshop, context->content);
    return draft ? go_to(context, draft, request_editing(draft)) : (Request){REQUEST_STAY};
}

static Request open_card(const Context *context, const Entry *entry)
{
    const Draft *draft = ((Home *)context->state)->cards[entry->value % GALLERY_SHEET].draft;
    return draft ? go_to(context, draft, (Request){REQUEST_OPEN, .page = &work_page, draft->name})
                 : (Request){REQUEST_STAY};
}

static Request import(const Context *context, const Entry *entry)
{
    (void)entry;
    if (context->in_browser)
        return (Request){REQUEST_PICK_FILES};
    return (Request){
        REQUEST_STAY,
        .notice =
            caption("Drop a .chunk or a .level file on this window. A course from a link has its own Edit button.")};
}

static Request send_all(const Context *context, const Entry *entry)
{
    (void)entry;
    if (!workshop_count(context->workshop))
        return (Request){REQUEST_STAY, .notice = caption("Make a chunk first, and then send it.")};
    return go_to(context, NULL, (Request){REQUEST_OPEN, .page = &send_page});
}

static Request play(const Context *context, const Entry *entry)
{
    (void)entry;
    Home *home = context->state;
    const Draft *left_out;
    bundle_free(&home->campaign);
    home->campaign = workshop_sound_files(context->workshop, context->content, &left_out);
    const TextFile *last = home->campaign.count ? &home->campaign.files[home->campaign.count - 1] : NULL;
    if (!last || !text_ends_with(last->name, ".level"))
        return (Request){REQUEST_STAY,
                         .notice = caption("String some chunks into a level first. Your levels are then a campaign.")};
    Request request = {REQUEST_VISIT, .text = "My workshop", .bundle = &home->campaign, .warns = true};
    if (left_out)
        request.notice = caption("“%s” has a mistake, so it is left out.", caption_of_draft(left_out).text);
    return request;
}

static void paint_card(const Context *context, const Entry *entry)
{
    const Appraisal *appraisal = &((const Home *)context->state)->cards[entry->value % GALLERY_SHEET];
    if (!appraisal->draft)
        return;
    Caption title = caption_of_draft(appraisal->draft);
    Exhibit exhibit = exhibit_of(appraisal);
    exhibit.title = title.text;
    exhibit_draw(context, entry, &exhibit);
}

static void list(const Context *context, Menu *menu)
{
    const Home *home = context->state;
    bool any = home->gallery.count,
         levels = workshop_count(context->workshop) && draft_is_level(workshop_draft(context->workshop, 0));
    Entry bar[] = {
        {{"Import", ICON_DOWN, UI_BLUE}, .act = import},
        {{"Remix", ICON_COPY, UI_BLUE}, &copy_picker_page},
        {{"New level", ICON_MAP, UI_PLUM}, .act = make, true},
        {{"New chunk", ICON_PLUS, UI_GREEN}, .act = make, .preferred = true},
        {{"Campaign", ICON_FLAG, levels ? UI_ORANGE : UI_STONE}, .act = play},
        {{"Send all", ICON_SHARE, any ? UI_ORANGE : UI_STONE}, .act = send_all},
    };
    gallery_add_bar(menu, bar, COUNT_OF(bar));
    gallery_list(&home->gallery, menu, menu->body, (Entry){.act = open_card, .paint = paint_card});
}

static void draw(const Context *context, const Menu *menu)
{
    if (((const Home *)context->state)->gallery.count)
        return;
    Rect words = rect_centred(menu->body, 420, 190);
    Rect icon = cut_top(&words, 70, 0);
    draw_badge(context, ICON_PENCIL, rect_mid_x(icon), rect_mid_y(icon), 30, UI_ORANGE);
    draw_wrapped(context, cut_top(&words, 36, 0), style_ink(24, ALIGN_CENTRE), "Make a trail of your own");
    draw_wrapped(context, words, style_note(15, ALIGN_CENTRE),
                 "Paint a chunk, and the game tells you whether it is fair. String chunks into a level, and send it to "
                 "a friend as a link.");
}

const Page workshop_page = {"workshop", "Workshop",     UI_ORANGE, sizeof(Home), enter, resume,
                            leave,      gallery_handle, update,    list,         draw,  .shade = 0.35};
