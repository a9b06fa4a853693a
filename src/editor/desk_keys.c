/* Drawing with keys alone, or with a pad. What is typed paints, so every other key needs Ctrl or types nothing. */
#include "deeds.h"
#include "glyphs_on_offer.h"

static void move_cursor(Desk *desk, Cell to, bool selects)
{
    if (selects && !desk->selection.columns)
        desk->anchor = desk->cursor;
    desk_go_to(desk, to);
    desk->selection = selects ? block_between(desk->anchor, desk->cursor) : (Block){0};
}

static void nudge(Desk *desk, const Context *context, int across, int up)
{
    if (!desk->selection.columns)
        desk->selection = sketch_thing(&desk->sketch, &context->content->rules, desk->cursor);
    Block from = desk->selection = desk_block(desk);
    desk_carry(desk, (Cell){from.column + across, from.row + up});
    desk_go_to(desk, (Cell){desk->cursor.column + desk->selection.column - from.column,
                            desk->cursor.row + desk->selection.row - from.row});
    desk_set_down(desk, context);
}

static bool follow_arrows(Desk *desk, const Context *context, Chord chord)
{
    int key = chord.key, screen = (int)(desk->easel.area.width / desk->easel.cell * 0.75);
    int across = (key == NAMED_RIGHT) - (key == NAMED_LEFT), up = (key == NAMED_UP) - (key == NAMED_DOWN);
    Cell to = {desk->cursor.column + across + screen * ((key == NAMED_PAGE_DOWN) - (key == NAMED_PAGE_UP)),
               desk->cursor.row + up};
    if (key == NAMED_HOME || key == NAMED_END)
        to.column = key == NAMED_HOME ? 0 : desk->sketch.columns - 1;
    if (key < NAMED_LEFT || key > NAMED_PAGE_DOWN)
        return false;
    if ((chord.held & HELD_CTRL) && (across || up))
        nudge(desk, context, across, up);
    else
        move_cursor(desk, to, chord.held & HELD_SHIFT);
    return true;
}

/* As in typing, the cursor moves on. */
static void paint(Desk *desk, const Context *context, bool erases)
{
    bool selected = desk->selection.columns;
    deed_fill(desk, context, erases);
    move_cursor(desk, (Cell){desk->cursor.column + !selected, desk->cursor.row}, false);
}

static void take_next_glyph(Desk *desk, const Context *context, int step)
{
    uint32_t glyphs[MAX_GLYPHS];
    int count = glyphs_on_offer(&context->content->rules, glyphs), at = 0;
    while (glyphs[at] != desk->glyph)
        at++;
    desk_take_glyph(desk, context, glyphs[(at + step + count) % count]);
}

static Request type(Desk *desk, const Context *context, Span text)
{
    while (text.start < text.end) {
        const char *start = text.start;
        uint32_t glyph = text_next_character(&text.start, text.end);
        bool erases = glyph == GLYPH_AIR;
        if (glyph_is_known(&context->content->rules, glyph)) {
            if (!erases)
                desk_take_glyph(desk, context, glyph);
            paint(desk, context, erases);
        } else if (glyph == '[' || glyph == ']') {
            take_next_glyph(desk, context, glyph == '[' ? -1 : 1);
        } else if (glyph == '?') {
            return deed_do(DEED_HELP, desk, context);
        } else if (glyph != ' ') {
            desk_tell(desk, context,
                      caption("'%s' is no glyph. Ctrl+P shows them all, and F1 the keys",
                              text_excerpt((Span){start, text.start}).text));
        }
    }
    return DONE;
}

/* Shift is needed to type some keys, so it counts only where a deed asks for it. */
static Deed deed_of(Chord chord)
{
    Deed found = DEED_NONE;
    for (Deed deed = 0; deed < DEED_COUNT; deed++)
        for (const Chord *own = deeds[deed].chords; own < deeds[deed].chords + COUNT_OF(deeds[deed].chords); own++) {
            if (own->key == chord.key && own->held == chord.held)
                return deed;
            found = own->key == chord.key && own->held == (chord.held & HELD_CTRL) ? deed : found;
        }
    return found;
}

static Request press(Desk *desk, const Context *context, Chord chord)
{
    if (!chord.key || follow_arrows(desk, context, chord))
        return DONE;
    if (chord.key == NAMED_TAB)
        return (Request){REQUEST_OPEN, .page = &deeds_page};
    if (chord.key == NAMED_ESCAPE && !desk->selection.columns)
        return (Request){REQUEST_BACK, .sound = SOUND_MENU_BACK};
    if (chord.key == NAMED_ESCAPE)
        desk->selection = (Block){0};
    if (chord.key == ' ')
        paint(desk, context, desk->tool == TOOL_ERASE);
    if (chord.key == NAMED_BACKSPACE && !desk->selection.columns)
        desk_go_to(desk, (Cell){desk->cursor.column - 1, desk->cursor.row});
    Deed deed = chord.key == NAMED_BACKSPACE ? DEED_DELETE : deed_of(chord);
    return deed ? deed_do(deed, desk, context) : DONE;
}

static Chord chord_of_pad(unsigned fresh)
{
    static const int keys[NAV_COUNT] = {
        [NAV_UP] = NAMED_UP, [NAV_DOWN] = NAMED_DOWN,   [NAV_LEFT] = NAMED_LEFT, [NAV_RIGHT] = NAMED_RIGHT,
        [NAV_ACCEPT] = ' ',  [NAV_BACK] = NAMED_ESCAPE, [NAV_PAUSE] = NAMED_TAB};
    for (int nav = 0; nav < NAV_COUNT; nav++)
        if (fresh & BIT(nav))
            return (Chord){keys[nav]};
    return (Chord){0};
}

Request desk_follow_keys(Desk *desk, const Context *context, const Presses *presses)
{
    Chord chord = presses->dabs.chord.key ? presses->dabs.chord : chord_of_pad(presses->fresh);
    if (desk->drag.kind) {
        if (chord.key == NAMED_ESCAPE)
            desk_drop_drag(desk, context);
        return DONE;
    }
    if (context->time_s < desk->deaf_s && chord.key != NAMED_ENTER)
        return DONE;
    Request request = type(desk, context, span_of(presses->pasted ? "" : presses->typed));
    return request.kind == REQUEST_STAY ? press(desk, context, chord) : request;
}
