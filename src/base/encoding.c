/* Bytes to characters and back. */
#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"
#include "scurry/text.h"

enum { REPLACEMENT = 0xFFFD, BYTE_ORDER_MARK = 0xFEFF, END_OF_FILE_MARK = 0x1A };

typedef enum Encoding { UTF_8, UTF_16_LE, UTF_16_BE } Encoding;

uint32_t text_next_character(const char **cursor, const char *end)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *at = (const unsigned char *)(*cursor)++;
    if (at[0] < 0x80)
        return at[0];
    int more = at[0] >= 0xF0 ? 3 : at[0] >= 0xE0 ? 2 : 1;
    if (at[0] < 0xC0 || at[0] > 0xF4 || end - *cursor < more)
        return REPLACEMENT;
    uint32_t character = at[0] & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return REPLACEMENT;
        character = character << 6 | (at[i] & 0x3FU);
    }
    if (character < smallest[more] || character > 0x10FFFF || (character >= 0xD800 && character < 0xE000))
        return REPLACEMENT;
    *cursor += more;
    return character;
}

void text_append_character(Buffer *buffer, uint32_t character)
{
    static const unsigned leads[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    unsigned char bytes[4] = {(unsigned char)(leads[more] | character >> (6 * more))};
    for (int i = 1; i <= more; i++)
        bytes[i] = (unsigned char)(0x80 | ((character >> (6 * (more - i))) & 0x3F));
    buffer_append(buffer, bytes, (size_t)more + 1);
}

/* A byte that is not UTF-8 is taken for Windows-1252, which is what Notepad calls ANSI. */
static uint32_t next_narrow(const char **cursor, const char *end)
{
    static const uint16_t windows[32] = {0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                         0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD,
                                         0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                         0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    const char *start = *cursor;
    uint32_t character = text_next_character(cursor, end);
    if (character != REPLACEMENT || *cursor - start > 1)
        return character;
    unsigned char byte = (unsigned char)*start;
    return byte < 0xA0 ? windows[byte & 31] : byte;
}

static uint32_t next_unit(const char **cursor, const char *end, Encoding encoding)
{
    const unsigned char *at = (const unsigned char *)*cursor;
    if (end - *cursor < 2) {
        *cursor = end;
        return REPLACEMENT;
    }
    *cursor += 2;
    return encoding == UTF_16_LE ? at[0] | (uint32_t)at[1] << 8 : at[1] | (uint32_t)at[0] << 8;
}

static uint32_t next_wide(const char **cursor, const char *end, Encoding encoding)
{
    uint32_t high = next_unit(cursor, end, encoding);
    if (high < 0xD800 || high >= 0xE000)
        return high;
    const char *after = *cursor;
    uint32_t low = next_unit(&after, end, encoding);
    if (high >= 0xDC00 || low < 0xDC00 || low >= 0xE000)
        return REPLACEMENT;
    *cursor = after;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

static Encoding detect(const unsigned char *bytes, size_t size)
{
    if (size < 2)
        return UTF_8;
    bool unmarked = size % 2 == 0 && (bytes[0] == 0) != (bytes[1] == 0);
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (unmarked && bytes[0]))
        return UTF_16_LE;
    return (bytes[0] == 0xFE && bytes[1] == 0xFF) || unmarked ? UTF_16_BE : UTF_8;
}

/* Printable ASCII, which is most of any file, is copied in one piece. Returns how much there was. */
static int copy_plain(const char **cursor, const char *end, Buffer *text)
{
    const char *start = *cursor;
    while (*cursor < end && **cursor >= ' ' && **cursor <= '~')
        ++*cursor;
    buffer_append(text, start, (size_t)(*cursor - start));
    return (int)(*cursor - start);
}

char *text_decode(const void *bytes, size_t size, const char *file, Diag *diag)
{
    if (size == 0)
        return mem_string("");
    Encoding encoding = detect(bytes, size);
    const char *cursor = bytes, *end = cursor + size;
    Buffer text = {0};
    Place place = {file, 1, 1};
    for (uint32_t last = 0, character; cursor < end; last = character) {
        character = encoding == UTF_8 ? next_narrow(&cursor, end) : next_wide(&cursor, end, encoding);
        if (character == 0) {
            diag_error(diag, place, "this is not a text file (it holds a zero byte); save it as plain text");
            buffer_free(&text);
            return NULL;
        }
        if (character == BYTE_ORDER_MARK || (character == '\n' && last == '\r') ||
            (character == END_OF_FILE_MARK && cursor == end))
            continue;
        bool line_end = character == '\r' || character == '\n';
        text_append_character(&text, line_end ? '\n' : character);
        place.line += line_end;
        place.column = line_end ? 1 : place.column + 1;
        if (encoding == UTF_8 && !line_end)
            place.column += copy_plain(&cursor, end, &text);
    }
    return buffer_take(&text);
}

char *text_read(const char *path, size_t limit, Diag *diag)
{
    Buffer bytes = {0};
    char *text = file_read(path, limit, &bytes, diag) ? text_decode(bytes.data, bytes.size, path, diag) : NULL;
    buffer_free(&bytes);
    return text;
}

int text_column(const char *line, const char *at)
{
    int column = 1;
    for (; line < at; line++)
        column += (*line & 0xC0) != 0x80;
    return column;
}

Excerpt text_excerpt(Span span)
{
    enum { MAX_CHARACTERS = 40 };
    Buffer text = {0};
    for (int i = 0; i < MAX_CHARACTERS && span.start < span.end; i++) {
        uint32_t character = text_next_character(&span.start, span.end);
        bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        text_append_character(&text, character == '\t' ? ' ' : control ? REPLACEMENT : character);
    }
    buffer_format(&text, "%s", span.start < span.end ? "..." : "");
    Excerpt excerpt = {0};
    memcpy(excerpt.text, text.data, text.size);
    buffer_free(&text);
    return excerpt;
}

void text_append_json(Buffer *buffer, const char *text)
{
    const char *end = text + strlen(text);
    buffer_append(buffer, "\"", 1);
    while (text < end) {
        uint32_t character = text_next_character(&text, end);
        if (character == '"' || character == '\\')
            buffer_format(buffer, "\\%c", (char)character);
        else if (character < ' ')
            buffer_format(buffer, "\\u%04x", (unsigned)character);
        else
            text_append_character(buffer, character);
    }
    buffer_append(buffer, "\"", 1);
}
