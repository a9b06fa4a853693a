/* Stringing chunks into a level. */
#include "gallery.h"
#include "picker_page.h"

#include "scurry/file.h"
#include "scurry/layout.h"
#include "scurry/parts.h"
#include "scurry/workshop_pages.h"

#include <math.h>
#include <stdlib.h>

extern const Page level_page;

typedef struct LevelPage {
    Stringing stringing;
    Appraisal appraisal;
} LevelPage;

Request request_editing(const Draft *draft)
{
    return (Request){REQUEST_OPEN, .page = draft_is_level(draft) ? &level_page : &chunk_page, draft->name};
}

static void follow(const Context *context)
{
    LevelPage *page = context->state;
    appraisal_follow(&page->appraisal, context->workshop, context->content, page->stringing.level);
    gallery_hold(&page->stringing.gallery, page->appraisal.count);
    if (page->stringing.chosen >= page->appraisal.count || page->stringing.chosen < 0)
        page->stringing.chosen = page->appraisal.count - 1;
}

static void show_chosen(const Context *context)
{
    LevelPage *page = context->state;
    follow(context);
    page->stringing.gallery.sheet = page->appraisal.count ? page->stringing.chosen / GALLERY_SHEET : 0;
}

static void enter(const Context *context, const char *text)
{
    ((LevelPage *)context->state)->stringing.level = workshop_find(context->workshop, text);
    show_chosen(context);
}

static void leave(void *state)
{
    appraisal_free(&((LevelPage *)state)->appraisal);
}

static Request update(const Context *context)
{
    follow(context);
    return (Request){grade_work(context, &((LevelPage *)context->state)->appraisal) ? REQUEST_WAKE : REQUEST_NONE};
}

/* One of the game's own is painted as a copy, which takes its place wherever the level lists it. */
static Request paint(const Context *context)
{
    LevelPage *page = context->state;
    const char *name = page->appraisal.lineup.names[page->stringing.chosen];
    const Draft *draft = workshop_find_chunk(context->workshop, span_of(name));
    int index = content_find_chunk(context->content, span_of(name));
    if (draft)
        return request_editing(draft);
    if (index < 0)
        return (Request){REQUEST_STAY, .notice = caption("There is no such chunk. Remove it from the level."),
                         .warns = true};
    if (!(draft = workshop_copy_chunk(context->workshop, context->content, &context->content->chunks[index])))
        return (Request){REQUEST_STAY};
    char *stem = path_stem(draft->name);
    lineup_rename(page->stringing.level, name, stem);
    free(stem);
    Request request = request_editing(draft);
    request.notice = caption("The level has a copy of your own, “%s”.", caption_of_draft(draft).text);
    return request;
}

static Request play(const Context *context)
{
    const LevelPage *page = context->state;
    if (page->appraisal.mistake)
        return (Request){REQUEST_STAY, .notice = grade_caption(&page->appraisal), .warns = true};
    return (Request){REQUEST_TRY, .tryout = {.level = workshop_content(context->workshop, context->content,
                                                                       page->stringing.level, DIAG_IGNORED)}};
}

typedef enum Deed { EARLIER = -1, REMOVE, LATER, PAINT, UNDO, REDO, ADD, SETTINGS, SEND, PLAY } Deed;

static bool can_do(const LevelPage *page, Deed deed)
{
    int count = page->appraisal.count, chosen = page->stringing.chosen;
    if (deed == UNDO || deed == REDO)
        return (deed == UNDO ? draft_can_undo : draft_can_redo)(page->stringing.level);
    return deed == EARLIER ? chosen > 0 : deed == LATER ? chosen < count - 1 : deed > PAINT || count;
}

static Request act(const Context *context, const Entry *entry)
{
    LevelPage *page = context->state;
    Draft *level = page->stringing.level;
    Deed deed = (Deed)entry->value;
    follow(context);
    if (!can_do(page, deed))
        return (Request){REQUEST_STAY};
    if (deed == PAINT || deed == PLAY)
        return deed == PAINT ? paint(context) : play(context);
    if (deed >= ADD)
        return (Request){REQUEST_OPEN,
                         .page = deed == ADD    ? &picker_page
                                 : deed == SEND ? &send_page
                                                : &form_page,
                         level->name};
    if (deed == UNDO || deed == REDO) {
        (deed == UNDO ? draft_undo : draft_redo)(level);
    } else if (deed == REMOVE) {
        lineup_remove(level, page->stringing.chosen);
    } else {
        lineup_move(level, page->stringing.chosen, page->stringing.chosen + deed);
        page->stringing.chosen += deed;
    }
    show_chosen(context);
    return (Request){REQUEST_STAY};
}

static Request choose(const Context *context, const Entry *entry)
{
    ((LevelPage *)context->state)->stringing.chosen = entry->value;
    return (Request){REQUEST_STAY};
}

static void paint_card(const Context *context, const Entry *entry)
{
    const LevelPage *page = context->state;
    const Trial *trial = &page->appraisal.trials[entry->value];
    const char *name = page->appraisal.lineup.names[entry->value];
    Caption title = caption_of_chunk(name), number = caption("%d", entry->value + 1);
    bool chosen = entry->value == page->stringing.chosen;
    exhibit_draw(context, entry,
                 &(Exhibit){title.text, trial, trial->chunk != NULL,
                            trial->chunk ? NULL : workshop_find_chunk(context->workshop, span_of(name)), true,
                            trial->grade, number.text, chosen ? UI_BLUE : UI_BARK, chosen});
}

/* Of the level's name and of its verdict, beside the badge and the gear. Upright each takes the lines that it needs. */
typedef struct Heading {
    double name, verdict;
} Heading;

static Heading heading_of(const Context *context, double width)
{
    const LevelPage *page = context->state;
    if (!rect_is_upright(context->safe))
        return (Heading){20, 18};
    width -= 78;
    return (Heading){
        fmax(ui_paragraph_height(context->ui, width, 14, caption_of_draft(page->stringing.level).text), 20),
        fmin(ui_paragraph_height(context->ui, width, 14, grade_caption(&page->appraisal).text), 53)};
}

static void paint_heading(const Context *context, const Entry *entry)
{
    const LevelPage *page = context->state;
    Rect words = rect_padded(entry->area, 8, 0), badge = cut_left(&words, 26, 6), gear = cut_right(&words, 26, 4);
    double y = rect_mid_y(words);
    draw_card(context, entry->area, entry->look);
    grade_draw(context, rect_mid_x(badge), y, 13, appraisal_grade(&page->appraisal));
    ui_icon(context->ui, ICON_GEAR, rect_mid_x(gear), y, (IconStyle){24, UI_BARK});
    Heading heading = heading_of(context, entry->area.width);
    cut_top(&words, 3, 0);
    ui_text_in(context->ui, cut_top(&words, heading.name, 0), style_ink(17, ALIGN_LEFT),
               caption_of_draft(page->stringing.level).text);
    TextStyle style = {14, page->appraisal.mistake ? MISTAKE_INK : UI_BARK};
    ui_text_in(context->ui, cut_top(&words, heading.verdict, 0), style, grade_caption(&page->appraisal).text);
}

static void list(const Context *context, Menu *menu)
{
    const LevelPage *page = context->state;
    Entry bar[] = {
        {{"Add", ICON_PLUS, UI_PLUM}, .value = ADD},
        {{"Earlier", ICON_LEFT, UI_BLUE}, .value = EARLIER},
        {{"Later", ICON_RIGHT, UI_BLUE}, .value = LATER},
        {{"Paint", ICON_PENCIL, UI_BLUE}, .value = PAINT},
        {{"Remove", ICON_BIN, UI_RED}, .value = REMOVE},
        {{"Undo", ICON_UNDO, UI_BLUE}, .value = UNDO},
        {{"Redo", ICON_REDO, UI_BLUE}, .value = REDO},
        {{"Play", ICON_PLAY, page->appraisal.mistake ? UI_STONE : UI_GREEN}, .value = PLAY},
    };
    for (Entry *entry = bar; entry < bar + COUNT_OF(bar); entry++) {
        entry->act = act;
        entry->preferred = entry->value == (page->stringing.gallery.count ? PLAY : ADD);
        entry->look.colour = can_do(page, (Deed)entry->value) ? entry->look.colour : UI_STONE;
        entry->look.stacked = !menu->upright;
        entry->width = entry->value == PLAY ? 92 : 60;
    }
    if (menu->upright) {
        Rect rows = cut_bottom(&menu->body, 3 * UI_THUMB + 12, GALLERY_GAP);
        for (int i = 0; i < COUNT_OF(bar); i++) {
            Rect cell = grid_cell(rows, (Grid){3, 3, 6, 6}, i);
            cell.width = bar[i].value == PLAY ? rows.x + rows.width - cell.x : cell.width;
            menu_add(menu, cell, bar[i]);
        }
    } else {
        menu_add_bar(menu, &menu->body, GALLERY_BAR, bar, COUNT_OF(bar));
    }
    menu_add(menu, menu_corner(menu, 50), (Entry){{"Send", ICON_SHARE, UI_ORANGE, .stacked = true}, .act = act, SEND});
    Heading heading = heading_of(context, menu->body.width);
    menu_add(menu, cut_top(&menu->body, heading.name + heading.verdict + 8, GALLERY_GAP),
             (Entry){{"Settings", .colour = UI_SAND}, .act = act, SETTINGS, paint_heading});
    gallery_list(&page->stringing.gallery, menu, menu->body, (Entry){.act = choose, .paint = paint_card});
}

static void draw(const Context *context, const Menu *menu)
{
    if (!((const LevelPage *)context->state)->stringing.gallery.count)
        draw_wrapped(context, rect_padded(menu->body, 20, 0), style_note(17, ALIGN_CENTRE),
                     "A level is a row of chunks, your own or the game's. Press Add to pick the first.");
}

const Page level_page = {"level", "Level", UI_PLUM, sizeof(LevelPage), enter, show_chosen, leave, gallery_handle,
                         update,  list,    draw,    .shade = 0.35};
