/* What was just shared: the message as a friend will get it, and the other ways to hand it over. */
#include <math.h>
#include <string.h>

#include "scurry/link.h"
#include "scurry/sharing.h"

enum { BUBBLE_HEIGHT = 74, UPRIGHT_BUBBLE_HEIGHT = 124, NOTE_HEIGHT = 40, UPRIGHT_NOTE_HEIGHT = 84, LINK_SHOWN = 30 };

/* Upright, the hero stands over the message, in what that and two notices leave. */
static double hero_height(const Menu *menu)
{
    return fmin(fmax(menu->body.height - UPRIGHT_BUBBLE_HEIGHT - UPRIGHT_NOTE_HEIGHT - 120, 90), 190);
}

static void list(const Context *context, Menu *menu)
{
    const Sending *sending = context->sending;
    int mode = context->run->state.spec.mode, count = 0;
    bool run = !sending->of_course, phone = context->in_browser && input_device(context->input) == DEVICE_TOUCH;
    Entry bar[4];
    if (run)
        bar[count++] = (Entry){{"Picture", ICON_TROPHY, UI_PLUM, .stacked = true}, .value = SHARE_CARD, .width = 88};
    bar[count++] =
        (Entry){{run ? "Replay file" : "File", ICON_FILM, UI_PLUM, .stacked = true}, .value = SHARE_FILE, .width = 88};
    if (sending->link)
        bar[count++] =
            (Entry){{phone ? "Send link" : "Copy link", ICON_SHARE, UI_GREEN}, .value = SHARE_LINK, .width = 200};
    bar[count - 1].preferred = true;
    if (run && !context->run->guest && (mode == MODE_ENDLESS || mode == MODE_DAILY))
        bar[count++] = (Entry){{"Seed only", ICON_SEED, UI_ORANGE, .stacked = true}, .value = SHARE_SEED, .width = 88};
    for (int i = 0; i < count; i++)
        bar[i].asks = REQUEST_SHARE;
    menu_add_bar(menu, &menu->body, 54, bar, count);
    menu->notices = menu->body;
    menu->notices.height += 8; /* which makes room for two */
    cut_top(&menu->notices,
            menu->upright ? hero_height(menu) + UPRIGHT_BUBBLE_HEIGHT + UPRIGHT_NOTE_HEIGHT + 10
                          : BUBBLE_HEIGHT + NOTE_HEIGHT + 4,
            0);
}

static void draw_bubble(const Context *context, Rect area)
{
    const Sending *sending = context->sending;
    ui_box(context->ui, rect_inset(area, -2), 18, UI_INK);
    ui_box(context->ui, area, 16, COLOUR_WHITE);
    area = rect_padded(area, 14, 7);
    if (sending->link) {
        const char *link = sending->link, *cut = link;
        for (int i = 0; i < LINK_SHOWN && *cut; i++)
            text_next_character(&cut, link + strlen(link));
        Rect line = cut_bottom(&area, 22, 0);
        ui_text(context->ui, rect_mid_x(line), rect_mid_y(line),
                (TextStyle){14, 0x1678B0FFU, ALIGN_CENTRE, 0, line.width},
                caption("%.*s…", (int)(cut - link), link).text);
    }
    draw_wrapped(context, area, style_ink(18, ALIGN_CENTRE), sending->message.text);
}

static void draw_note(const Context *context, Rect area)
{
    const Sending *sending = context->sending;
    size_t length = sending->link ? strlen(sending->link) : 0;
    TextStyle warning = {14, 0xB82A25FFU, ALIGN_CENTRE};
    if (!length)
        draw_wrapped(context, area, warning, "This run is too long for a link. Send the replay file.");
    else if (length > LINK_CHAT_CHARACTERS)
        draw_wrapped(
            context, area, warning,
            caption("This link has %s characters, and some chats cut it at %s. If it does not open, send the file.",
                    ui_count((int64_t)length).text, ui_count(LINK_CHAT_CHARACTERS).text)
                .text);
    else
        draw_wrapped(context, area, style_note(14, ALIGN_CENTRE),
                     caption("%s %s",
                             sending->of_course ? "The whole course is in the link."
                                                : "The link holds your run, so a friend races your ghost.",
                             span_starts_with(span_of(sending->link), "http") ? "Paste it into any chat."
                                                                              : "They paste it into Scurry.")
                         .text);
}

static void draw(const Context *context, const Menu *menu)
{
    Rect body = menu->body;
    cut_top(&body, 4, 0);
    Rect hero = menu->upright ? cut_top(&body, hero_height(menu), 8) : (Rect){0};
    Rect bubble = cut_top(&body, menu->upright ? UPRIGHT_BUBBLE_HEIGHT : BUBBLE_HEIGHT, 2);
    if (!menu->upright)
        hero = cut_left(&bubble, 76, 8);
    draw_hero(context, hero, "victory");
    draw_bubble(context, rect_padded(bubble, 4, 0));
    draw_note(context, cut_top(&body, menu->upright ? UPRIGHT_NOTE_HEIGHT : NOTE_HEIGHT, 0));
}

const Page share_page = {"share", "Share", UI_PLUM, .list = list, .draw = draw, .shade = 0.35};
