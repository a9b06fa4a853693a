/* A course that came in a link: what it holds, whether it is fair, and keeping it, editing it or passing it on. */
#include "facts.h"
#include "scurry/sharing.h"

typedef enum Fairness { FAIRNESS_PENDING, FAIRNESS_FAIR, FAIRNESS_UNDECIDED, FAIRNESS_UNFAIR } Fairness;

static const struct Look {
    const char *words;
    Icon icon;
    Colour colour;
} looks[] = {
    [FAIRNESS_PENDING] = {"Checking that it is fair…", ICON_GEAR, UI_BLUE},
    [FAIRNESS_FAIR] = {"Proved fair", ICON_TICK, UI_GREEN},
    [FAIRNESS_UNDECIDED] = {"Not proved fair", ICON_BELL, UI_ORANGE},
    [FAIRNESS_UNFAIR] = {"Not fair", ICON_CROSS, UI_RED},
};

static Fairness fairness_of(const Guest *guest)
{
    const Finding *trouble = guest_trouble(guest);
    if (trouble)
        return trouble->proof.refuted || trouble->proof.verdict != VERDICT_UNDECIDED ? FAIRNESS_UNFAIR
                                                                                     : FAIRNESS_UNDECIDED;
    return inquiry_is_final(guest->inquiry) ? FAIRNESS_FAIR : FAIRNESS_PENDING;
}

void course_draw_badge(const Context *context, double x, double y)
{
    const struct Look *look = &looks[fairness_of(context->guest)];
    Rect pill = rect_around(x, y, ui_text_width(context->ui, 14, look->words) + 44, 26);
    ui_box(context->ui, pill, 13, colour_faded(UI_INK, 0.85));
    draw_badge(context, look->icon, pill.x + 13, y, 12, look->colour);
    ui_text(context->ui, pill.x + 31, y, (TextStyle){14, UI_CREAM}, look->words);
}

static Caption reason(const Guest *guest)
{
    const Finding *trouble = guest_trouble(guest);
    if (!trouble)
        return caption("%s", inquiry_is_final(guest->inquiry)
                                 ? "There is a way through, with time enough for every move."
                                 : "The game is trying every way through it.");
    const Proof *proof = &trouble->proof;
    const Chunk *chunk = &guest->content->chunks[proof->chunk];
    Excerpt name = text_excerpt(span_of(chunk->name));
    if (fairness_of(guest) == FAIRNESS_UNDECIDED)
        return caption(chunk->kind == CHUNK_CLEARING ? "The autopilot loses the fight in “%s”. You may do better."
                                                     : "“%s” has too many ways through to try them all.",
                       name.text);
    if (!trouble->stuck)
        return caption("No way through “%s” leaves time enough for every move.", name.text);
    return caption(proof->verdict == VERDICT_NO_ROUTE && !proof->unseen
                       ? "Nothing gets past column %d of “%s”."
                       : "There is too little time to react at column %d of “%s”.",
                   chunk_column(chunk, proof->x) + 1, name.text);
}

static int count_files(const Bundle *files, const char *suffix)
{
    int count = 0;
    for (int i = 0; i < files->count; i++)
        count += text_ends_with(files->files[i].name, suffix);
    return count;
}

static Request ask(const Context *context, const Entry *entry)
{
    return (Request){entry->asks, .text = context->guest->name, .bundle = &context->guest->files};
}

static void list(const Context *context, Menu *menu)
{
    static const Entry bar[] = {
        {{"Edit", ICON_PENCIL, UI_ORANGE}, .asks = REQUEST_EDIT, .act = ask, .width = 140},
        {{"Keep", ICON_TICK, UI_GREEN}, .asks = REQUEST_KEEP, .act = ask, .preferred = true, .width = 180},
        {{"Send on", ICON_SHARE, UI_PLUM}, .asks = REQUEST_SEND, .act = ask, .width = 140},
    };
    if (context->guest->files.count) /* or else it only lacks some of the game's */
        menu_add_bar(menu, &menu->body, 52, bar, COUNT_OF(bar));
    menu->notices = rect_padded(menu->body, 0, 2);
}

static void draw_verdict(const Context *context, Rect area)
{
    const struct Look *look = &looks[fairness_of(context->guest)];
    draw_card(context, area, (ButtonLook){.colour = UI_SAND});
    area = rect_padded(area, 10, 8);
    Rect badge = cut_left(&area, 50, 8);
    if (rect_is_upright(context->safe))
        area = rect_centred(area, area.width,
                            28 + ui_paragraph_height(context->ui, area.width, 14, reason(context->guest).text));
    Rect line = cut_top(&area, 24, 0);
    draw_badge(context, look->icon, rect_mid_x(badge), rect_mid_y(badge), 24, look->colour);
    ui_text(context->ui, line.x, rect_mid_y(line), style_within(style_ink(19, ALIGN_LEFT), line.width), look->words);
    draw_wrapped(context, area, style_note(14, ALIGN_LEFT), reason(context->guest).text);
}

static void draw_contents(const Context *context, Rect row)
{
    const Bundle *files = &context->guest->files;
    int levels = count_files(files, ".level"), chunks = count_files(files, ".chunk"), count = 0;
    Fact facts[3];
    if (levels)
        facts[count++] = fact_count(ICON_MAP, levels, "level");
    if (chunks)
        facts[count++] = fact_count(ICON_FLAG, chunks, "chunk");
    const char *others = count ? "more" : "of rules or looks";
    if (files->count > levels + chunks)
        facts[count++] = (Fact){ICON_GEAR, caption("%d %s", files->count - levels - chunks, others)};
    facts_draw(context, row, facts, count);
}

static void draw(const Context *context, const Menu *menu)
{
    const Guest *guest = context->guest;
    Rect body = menu->body;
    if (menu->upright)
        draw_hero(context, rect_centred(cut_top(&body, body.height - 226, 0), 190, 190), NULL);
    Rect name = cut_top(&body, menu->upright ? 60 : 44, 2);
    ui_text_in(context->ui, name, style_ink(26, ALIGN_CENTRE), text_excerpt(span_of(guest->name)).text);
    draw_contents(context, cut_top(&body, 42, 8));
    draw_verdict(context, cut_top(&body, menu->upright ? 110 : 78, 0));
}

const Page course_page = {"course", "Course", UI_ORANGE, .list = list, .draw = draw, .shade = 0.35};
