/* A line that begins with '#' above or below a map's rows may be a comment or ground. One that is a comment stays
 * one in every release, so where it looks like a row, the author is told. */
#include "loaders.h"

static bool is_letter(char character)
{
    int small = character | 0x20;
    return (small >= 'a' && small <= 'z') || (character >= '0' && character <= '9') || (character & 0x80);
}

/* It holds no word, and has more ground or nothing but glyphs after its mark. */
static bool looks_like_row(Span line)
{
    while (line.start < line.end && *line.start == '#')
        line.start++;
    bool ground = false, glyphs = line.start < line.end && *line.start != ' ';
    for (const char *at = line.start; at < line.end; at++) {
        bool glyph = *at == ' ' || item_type_of_glyph(*at);
        if (is_letter(*at) && is_letter(at[-1]) && *at != at[-1] && !(glyph && item_type_of_glyph(at[-1])))
            return false;
        ground |= *at == '#';
        glyphs &= glyph;
    }
    return ground || glyphs;
}

void margins_review(const IniSection *section, const Chunk *chunk, Diag *diag)
{
    Place place = {chunk->file, section->place.line, 1};
    for (Span rest = section->body, line; span_next_line(&rest, &line);) {
        place.line++;
        line = span_trim(line);
        bool is_row = place.line <= chunk->bottom_line && place.line > chunk->bottom_line - chunk->rows;
        if (!is_row && span_starts_with(line, "#") && looks_like_row(line))
            diag_warning(diag, place,
                         "this line looks like a row but is read as a comment; begin a row with at least four '#', "
                         "or a comment with ';'");
    }
}
