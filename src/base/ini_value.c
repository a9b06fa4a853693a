/* The value of an entry: its quotes, its comment and its items. */
#include "ini_value.h"

#include <string.h>

/* Word processors and phones turn straight quotes into curly ones. */
static const struct {
    const char *open, *close;
} quotes[] = {{"\"", "\""}, {"'", "'"}, {"\xE2\x80\x9C", "\xE2\x80\x9D"}, {"\xE2\x80\x98", "\xE2\x80\x99"}};

bool ini_is_blank_or_comment(Span text)
{
    text = span_trim(text);
    return span_find_any(text, ";#") == text.start;
}

/* If `text` begins with a quoted piece, gives what is inside the quotes and what follows them. */
static bool split_quoted(Span text, Span *inside, Span *after)
{
    for (int i = 0; i < COUNT_OF(quotes); i++) {
        if (!span_starts_with(text, quotes[i].open))
            continue;
        const char *start = text.start + strlen(quotes[i].open);
        for (Span rest = {start, text.end}; rest.start < rest.end; rest.start++)
            if (span_starts_with(rest, quotes[i].close)) {
                *inside = (Span){start, rest.start};
                *after = (Span){rest.start + strlen(quotes[i].close), text.end};
                return true;
            }
    }
    return false;
}

/* "#ff8800" is a colour and not a comment. */
static bool starts_with_colour(Span text)
{
    if (!span_starts_with(text, "#"))
        return false;
    Span word = {text.start + 1, span_find_any((Span){text.start + 1, text.end}, " \t;#")};
    size_t digits = 0;
    while (digits < span_size(word) && strchr("0123456789abcdefABCDEF", word.start[digits]))
        digits++;
    return digits == span_size(word) && (digits == 6 || digits == 8);
}

Span ini_without_comment(Span text)
{
    text = span_trim(text);
    Span inside, after;
    if (!split_quoted(text, &inside, &after) || !ini_is_blank_or_comment(after))
        after = (Span){text.start + starts_with_colour(text), text.end};
    return span_trim((Span){text.start, span_find_any(after, ";#")});
}

void ini_take_value(IniEntry *entry, Span text)
{
    Span inside, after;
    entry->value = ini_without_comment(text);
    if (split_quoted(entry->value, &inside, &after) && after.start == after.end)
        entry->value = span_trim(inside);
    else
        entry->comment = span_trim((Span){entry->value.end, text.end});
}

Place ini_place_within(const IniEntry *entry, const char *at)
{
    Place place = entry->value_place;
    const char *line = entry->value.start;
    for (const char *end; (end = memchr(line, '\n', (size_t)(at - line))); line = end + 1)
        place = (Place){place.file, place.line + 1, 1};
    place.column += text_column(line, at) - 1;
    return place;
}

/* A comment has a blank before its mark. After a '#' it has one too, and then no number. */
void ini_warn_if_cut(const IniEntry *entry, Diag *diag)
{
    Span comment = entry->comment;
    if (span_size(comment) < 2 || entry->joined.size)
        return;
    Span words = span_trim((Span){comment.start + 1, comment.end});
    bool touches = comment.start == entry->value.end && span_size(entry->value);
    bool numbers = *comment.start == '#' && *words.start != '#' &&
                   (words.start == comment.start + 1 || span_find_any(words, "0123456789") == words.start);
    if (touches || numbers)
        diag_warning(diag, ini_place_within(entry, comment.start),
                     "'%s' is read as a comment, so '%s' is '%s'; to keep all of it, put the value in quotes",
                     text_excerpt(comment).text, text_excerpt(entry->key).text, text_excerpt(entry->value).text);
}

bool ini_next_item(Span *rest, Span *item)
{
    if (!span_next_word(rest, ",", item))
        return false;
    split_quoted((Span){item->start, rest->end}, item, rest);
    return true;
}
