#include "scurry/writing.h"

#include <utf8proc.h>

enum { FIRST_ACCENT = 0x300, IDEOGRAPHIC_SPACE = 0x3000, ZERO_WIDTH_SPACE = 0x200B };

static const utf8proc_property_t *about(uint32_t character)
{
    return utf8proc_get_property((utf8proc_int32_t)character);
}

uint32_t writing_next(Span *rest)
{
    uint32_t character = text_next_character(&rest->start, rest->end);
    for (const char *next = rest->start; next < rest->end; rest->start = next) {
        utf8proc_int32_t pair[] = {(utf8proc_int32_t)character,
                                   (utf8proc_int32_t)text_next_character(&next, rest->end)};
        if (pair[1] < FIRST_ACCENT || utf8proc_normalize_utf32(pair, 2, UTF8PROC_COMPOSE | UTF8PROC_STABLE) != 1)
            break;
        character = (uint32_t)pair[0];
    }
    return character;
}

WritingKind writing_kind(uint32_t character)
{
    const utf8proc_property_t *property = about(character);
    int category = property->category;
    if (property->ignorable && category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CN &&
        category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP)
        return WRITING_UNSEEN;
    if (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC)
        return WRITING_BLANK;
    if (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME)
        return WRITING_MARK;
    return property->charwidth == 2 ? WRITING_SQUARE : WRITING_PLAIN;
}

bool writing_needs_shaping(uint32_t character)
{
    int direction = about(character)->bidi_class;
    bool indian = character >= 0x900 && character < 0xE00,
         tibetan_or_burmese = character >= 0xF00 && character < 0x10A0;
    bool khmer_or_mongolian = character >= 0x1780 && character < 0x18B0;
    return direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL || indian || tibetan_or_burmese ||
           khmer_or_mongolian;
}

/* Korean has spaces between its words. */
static bool stands_alone(uint32_t character)
{
    int part = about(character)->boundclass;
    return writing_kind(character) == WRITING_SQUARE && part != UTF8PROC_BOUNDCLASS_LV &&
           part != UTF8PROC_BOUNDCLASS_LVT;
}

static bool opens(uint32_t character)
{
    int category = about(character)->category;
    return category == UTF8PROC_CATEGORY_PS || category == UTF8PROC_CATEGORY_PI;
}

static bool is_small_kana(uint32_t character)
{
    for (Span rest = span_of("ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"); rest.start < rest.end;)
        if (text_next_character(&rest.start, rest.end) == character)
            return true;
    return false;
}

static bool may_start_line(uint32_t character)
{
    int category = about(character)->category;
    bool punctuation = category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
    return writing_kind(character) <= WRITING_SQUARE && (!punctuation || opens(character)) &&
           category != UTF8PROC_CATEGORY_LM && !is_small_kana(character);
}

static bool is_gap(uint32_t character)
{
    return character == ' ' || character == IDEOGRAPHIC_SPACE || character == ZERO_WIDTH_SPACE;
}

Span writing_next_word(Span *rest)
{
    Span word = {rest->start, rest->start};
    for (uint32_t last = 0; rest->start < rest->end; word.end = rest->start) {
        Span after = *rest;
        uint32_t character = writing_next(&after);
        if (last && (stands_alone(last) || stands_alone(character)) && !opens(last) && may_start_line(character))
            break;
        *rest = after;
        if (is_gap(character))
            break;
        last = character;
    }
    return word;
}
