#include "picker_page.h"
#include "setting.h"

#include "scurry/file.h"
#include "scurry/layout.h"
#include "scurry/name.h"
#include "scurry/parts.h"
#include "scurry/workshop_pages.h"

#include <stdlib.h>
#include <string.h>

/* Between the first and the last two are the tiers. */
enum { SHOW_ALL, SHOW_FIGHTS = TIER_COUNT + 1, SHOW_OWN, SHOW_COUNT };

/* One of the workshop's, or else an index into the content's chunks. */
typedef struct Offer {
    const Draft *draft;
    int chunk;
} Offer;

typedef struct Picker {
    Asker asker;
    Stringing *stringing; /* NULL if it copies */
    int show;
    char search[SETTING_TEXT_SIZE];
    Offer *offers;
    bool copied;
} Picker;

static bool matches(const Picker *picker, const char *name)
{
    char *title = name_in_form(span_of(caption_of_chunk(name).text), NAME_FOLDED);
    char *wanted = name_in_form(span_of(caption_of_chunk(picker->search).text), NAME_FOLDED);
    bool found = strstr(title, wanted);
    free(wanted);
    free(title);
    return found;
}

/* The player's own, and then the game's from the easiest on. */
static void gather(const Context *context)
{
    Picker *picker = context->state;
    int count = 0;
    free(picker->offers);
    picker->offers = NULL;
    for (int i = 0; picker->stringing && i < workshop_count(context->workshop); i++) {
        const Draft *draft = workshop_draft(context->workshop, i);
        if (!draft_is_level(draft) && (picker->show == SHOW_ALL || picker->show == SHOW_OWN) &&
            matches(picker, caption_of_draft(draft).text))
            *MEM_PUSH(picker->offers, count) = (Offer){draft};
    }
    for (int group = 1; group <= SHOW_FIGHTS; group++)
        for (int i = 0; i < context->content->chunk_count && (picker->show == SHOW_ALL || picker->show == group); i++) {
            const Chunk *chunk = &context->content->chunks[i];
            if ((chunk->kind == CHUNK_CLEARING ? SHOW_FIGHTS : chunk->tier) == group && matches(picker, chunk->name) &&
                !workshop_find_chunk(context->workshop, span_of(chunk->name)))
                *MEM_PUSH(picker->offers, count) = (Offer){NULL, i};
        }
    picker->asker.gallery = (Gallery){count};
}

static void enter_adding(const Context *context, const char *text)
{
    (void)text;
    ((Picker *)context->state)->stringing = context->under;
    gather(context);
}

static void enter_copying(const Context *context, const char *text)
{
    (void)text;
    gather(context);
}

static void leave(void *state)
{
    free(((Picker *)state)->offers);
}

static Request update(const Context *context)
{
    return (Request){((Picker *)context->state)->copied ? REQUEST_BACK : REQUEST_NONE};
}

/* NULL for one of the workshop's, and if the files were loaded again with fewer. */
static const Chunk *chunk_of(const Context *context, Offer offer)
{
    return !offer.draft && offer.chunk < context->content->chunk_count ? &context->content->chunks[offer.chunk] : NULL;
}

static Request add(Stringing *stringing, const char *name)
{
    Lineup lineup = lineup_read(stringing->level);
    int count = lineup.count;
    lineup_free(&lineup);
    if (count >= LEVEL_MAX_CHUNKS)
        return (Request){REQUEST_STAY, .notice = caption("A level holds at most %d chunks.", LEVEL_MAX_CHUNKS),
                         .warns = true};
    stringing->chosen = stringing->chosen < count ? stringing->chosen + 1 : count;
    lineup_insert(stringing->level, stringing->chosen, name);
    return (Request){REQUEST_STAY};
}

static Request pick(const Context *context, const Entry *entry)
{
    Picker *picker = context->state;
    Offer offer = picker->offers[entry->value];
    const Chunk *chunk = chunk_of(context, offer);
    if (!chunk && !offer.draft)
        return (Request){REQUEST_STAY};
    if (!picker->stringing) {
        const Draft *copy = workshop_copy_chunk(context->workshop, context->content, chunk);
        picker->copied = copy;
        return copy ? (Request){REQUEST_OPEN, .page = &chunk_page, copy->name} : (Request){REQUEST_STAY};
    }
    char *name = chunk ? mem_string(chunk->name) : path_stem(offer.draft->name);
    Request request = add(picker->stringing, name);
    free(name);
    return request;
}

static Request filter(const Context *context, const Entry *entry)
{
    (void)entry;
    Picker *picker = context->state;
    picker->show = (picker->show + 1) % (picker->stringing ? SHOW_COUNT : SHOW_OWN);
    gather(context);
    return (Request){REQUEST_STAY};
}

static Request search(const Context *context, const Entry *entry)
{
    (void)entry;
    Picker *picker = context->state;
    picker->asker.setting = (Setting){.label = "Search",
                                      "Part of a chunk's name, such as vine or pit. Leave it empty to see them all.",
                                      .answer = picker->search};
    return setting_request(context, &picker->asker.setting);
}

static int times_listed(const Picker *picker, const char *title)
{
    Lineup lineup = picker->stringing ? lineup_read(picker->stringing->level) : (Lineup){0};
    int times = 0;
    for (int i = 0; i < lineup.count; i++)
        times += text_is(caption_of_chunk(lineup.names[i]).text, title);
    lineup_free(&lineup);
    return times;
}

static void paint_card(const Context *context, const Entry *entry)
{
    const Picker *picker = context->state;
    Offer offer = picker->offers[entry->value];
    const Chunk *chunk = chunk_of(context, offer);
    Caption title = offer.draft ? caption_of_draft(offer.draft) : caption_of_chunk(chunk ? chunk->name : "");
    int times = times_listed(picker, title.text);
    Caption tag = times > 1                       ? caption("Added ×%d", times)
                  : times                         ? caption("Added")
                  : !chunk                        ? caption("Yours")
                  : chunk->kind == CHUNK_CLEARING ? caption("Fight")
                                                  : caption("Tier %d", chunk->tier);
    exhibit_draw(context, entry,
                 &(Exhibit){title.text, &(Trial){chunk}, chunk != NULL, offer.draft, .tag = tag.text,
                            times   ? UI_GREEN
                            : chunk ? UI_BARK
                                    : UI_ORANGE});
}

static void list(const Context *context, Menu *menu)
{
    static const char *const shows[SHOW_COUNT] = {"All",    "Tier 1", "Tier 2", "Tier 3",
                                                  "Tier 4", "Tier 5", "Fights", "Yours"};
    const Picker *picker = context->state;
    const Entry bar[] = {
        {{shows[picker->show], ICON_TILES, UI_BLUE}, .act = filter, .width = 150},
        {{picker->stringing ? "Done" : "Cancel", picker->stringing ? ICON_TICK : ICON_CROSS,
          picker->stringing ? UI_GREEN : UI_STONE},
         .asks = REQUEST_BACK,
         .preferred = true,
         .width = 170},
        {{picker->search[0] ? picker->search : "Search", ICON_KEYBOARD, picker->search[0] ? UI_ORANGE : UI_BLUE},
         .act = search,
         .width = 150},
    };
    menu_add_bar(menu, &menu->body, UI_THUMB, bar, COUNT_OF(bar));
    gallery_list(&picker->asker.gallery, menu, menu->body, (Entry){.act = pick, .paint = paint_card});
}

static void draw(const Context *context, const Menu *menu)
{
    if (!((const Picker *)context->state)->asker.gallery.count)
        draw_wrapped(context, menu->body, style_note(17, ALIGN_CENTRE), "No chunk is like that.");
}

const Page picker_page = {"picker", "Add chunks",   UI_PLUM,      sizeof(Picker), enter_adding, gather,
                          leave,    gallery_handle, .list = list, draw,           .shade = 0.35};
const Page copy_picker_page = {"remix", "Remix",        UI_BLUE, sizeof(Picker), enter_copying, gather,
                               leave,   gallery_handle, update,  list,           draw,          .shade = 0.35};
