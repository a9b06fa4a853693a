/* Turning a file's bytes into UTF-8 with LF line ends, and walking its characters. */
#include <string.h>
#include <utf8proc.h>

#include "scurry/file.h"
#include "scurry/text.h"

enum { REPLACEMENT = 0xFFFD, BYTE_ORDER_MARK = 0xFEFF, END_OF_FILE_MARK = 0x1A };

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

/* U+FFFD stands for half of a pair. */
static void append_character(Buffer *text, uint32_t character)
{
    utf8proc_uint8_t bytes[4];
    utf8proc_int32_t fit =
        utf8proc_codepoint_valid((utf8proc_int32_t)character) ? (utf8proc_int32_t)character : REPLACEMENT;
    buffer_append(text, bytes, (size_t)utf8proc_encode_char(fit, bytes));
}

/* `high` is 0 or 1: which byte of each two is the high one. */
static void narrow(const unsigned char *bytes, size_t size, size_t high, Buffer *text)
{
    for (size_t at = 0; at < size; at += 2) {
        uint32_t units[2] = {REPLACEMENT, 0};
        for (size_t i = 0; i < 2 && at + 2 * i + 1 < size; i++)
            units[i] = (uint32_t)bytes[at + 2 * i + high] << 8 | bytes[at + 2 * i + 1 - high];
        bool pair = (units[0] & 0xFC00) == 0xD800 && (units[1] & 0xFC00) == 0xDC00;
        append_character(text, pair ? 0x10000 + ((units[0] & 0x3FF) << 10 | (units[1] & 0x3FF)) : units[0]);
        at += pair ? 2 : 0;
    }
}

/* Windows-1252 is Latin-1 but for the 32 bytes from 0x80. */
static uint32_t from_windows_1252(unsigned char byte)
{
    static const uint_least16_t others[] = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    return byte >= 0x80 && byte < 0xA0 ? others[byte - 0x80] : byte;
}

static bool is_accent(char byte)
{
    static const char punctuation[] = "\x85\x91\x92\x93\x94\x95\x96\x97\xA0\xAB\xBB";
    return (unsigned char)byte >= 0x80 && !strchr(punctuation, byte);
}

/* Western words seldom have three accents in a row, and those of other code pages have little else. */
static bool is_other_alphabet(Span all, const char *at)
{
    int accents = 0;
    for (const char *byte = at - all.start < 2 ? all.start : at - 2; accents < 3 && byte < all.end && byte - at <= 2;
         byte++)
        accents = is_accent(*byte) ? accents + 1 : 0;
    return accents == 3;
}

/* UTF-16 begins with a byte order mark, or else with a Latin letter, one of whose bytes is zero. Returns which byte of
 * each two is the high one, or -1 for other text. */
static int utf_16_high_byte(const unsigned char *bytes, size_t size)
{
    if (size < 2)
        return -1;
    bool unmarked = size % 2 == 0 && (bytes[0] == 0) != (bytes[1] == 0);
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (unmarked && bytes[0]))
        return 1;
    return (bytes[0] == 0xFE && bytes[1] == 0xFF) || unmarked ? 0 : -1;
}

/* Drops the marks that editors add, and makes each line end an LF. A byte that is not UTF-8 is taken for Windows-1252,
 * which is what Notepad calls ANSI in the West. `garbled` gets the first place where that looks wrong. */
static bool tidy(Span all, Buffer *text, const char *file, Place *garbled, Diag *diag)
{
    Span rest = all;
    Place place = {file, 1, 1};
    for (uint32_t last = 0, character; rest.start < rest.end; last = character) {
        const char *start = rest.start;
        character = text_next_character(&rest.start, rest.end);
        if (character == 0) {
            diag_error(diag, place, "this is not a text file (it holds a zero byte); save it as plain text");
            return false;
        }
        if (character == BYTE_ORDER_MARK || (character == '\n' && last == '\r') ||
            (character == END_OF_FILE_MARK && rest.start == rest.end))
            continue;
        bool line_end = character == '\r' || character == '\n';
        place = line_end ? (Place){file, place.line + 1, 1} : (Place){file, place.line, place.column + 1};
        if (character == REPLACEMENT && rest.start - start == 1) {
            if (!garbled->line && is_other_alphabet(all, start))
                *garbled = (Place){file, place.line, place.column - 1};
            append_character(text, from_windows_1252((unsigned char)*start));
            continue;
        }
        for (; !line_end && rest.start < rest.end && *rest.start >= ' ' && *rest.start <= '~'; rest.start++)
            place.column++; /* printable ASCII, which is most of any file, is copied in one piece */
        buffer_append(text, line_end ? "\n" : start, (size_t)(rest.start - start));
    }
    return true;
}

static char *decode(const void *bytes, size_t size, const char *file, Place *garbled, Diag *diag)
{
    if (size == 0)
        return mem_string("");
    int high = utf_16_high_byte(bytes, size);
    Span all = {bytes, (const char *)bytes + size};
    Buffer narrowed = {0}, text = {0};
    if (high >= 0)
        narrow(bytes, size, (size_t)high, &narrowed);
    bool ok = tidy(high >= 0 ? (Span){narrowed.data, narrowed.data + narrowed.size} : all, &text, file, garbled, diag);
    buffer_free(&narrowed);
    if (!ok)
        buffer_free(&text);
    return ok ? buffer_take(&text) : NULL;
}

char *text_decode(const void *bytes, size_t size, const char *file, Diag *diag)
{
    return decode(bytes, size, file, &(Place){0}, diag);
}

char *text_read(const char *path, size_t limit, Diag *diag)
{
    Buffer bytes = {0};
    Place garbled = {0};
    char *text = file_read(path, limit, &bytes, diag) ? decode(bytes.data, bytes.size, path, &garbled, diag) : NULL;
    if (text && garbled.line)
        diag_warning(diag, garbled,
                     "these letters are not UTF-8, so they are read as Western ones; save the file as UTF-8");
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
    Excerpt excerpt = {0};
    char *end = excerpt.text;
    for (int i = 0; i < MAX_CHARACTERS && span.start < span.end; i++) {
        const char *start = span.start;
        uint32_t character = text_next_character(&span.start, span.end);
        bool unfit = character < ' ' || (character >= 0x7F && character < 0xA0) || character == REPLACEMENT;
        Span shown = character == '\t' ? span_of(" ") : unfit ? span_of(TEXT_REPLACEMENT) : (Span){start, span.start};
        memcpy(end, shown.start, span_size(shown));
        end += span_size(shown);
    }
    if (span.start < span.end)
        memcpy(end, "...", sizeof "...");
    return excerpt;
}
