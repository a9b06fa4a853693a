/* Lines, words and near misses. */
#include "scurry/text.h"

#include <string.h>

static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/* How many bytes the blank at `at` takes, or 0 if there is none. */
static int blank_size(const char *at, const char *end)
{
    if (*at == ' ' || *at == '\t')
        return 1;
    return end - at >= 2 && memcmp(at, "\xC2\xA0", 2) == 0 ? 2 : 0;
}

Span span_of(const char *text)
{
    return (Span){text, text + strlen(text)};
}

size_t span_size(Span span)
{
    return (size_t)(span.end - span.start);
}

char *span_copy(Span span)
{
    return mem_substring(span.start, span_size(span));
}

Span span_trim(Span span)
{
    while (span.start < span.end && blank_size(span.start, span.end))
        span.start += blank_size(span.start, span.end);
    while (span.start < span.end) {
        if (blank_size(span.end - 1, span.end))
            span.end--;
        else if (span_size(span) >= 2 && blank_size(span.end - 2, span.end) == 2)
            span.end -= 2;
        else
            break;
    }
    return span;
}

bool span_is(Span span, const char *word)
{
    for (; span.start < span.end; span.start++, word++)
        if (!*word || lower(*span.start) != lower(*word))
            return false;
    return !*word;
}

bool text_is(const char *text, const char *word)
{
    return span_is(span_of(text), word);
}

bool span_starts_with(Span text, const char *prefix)
{
    return span_size(text) >= strlen(prefix) && memcmp(text.start, prefix, strlen(prefix)) == 0;
}

const char *span_find_any(Span text, const char *characters)
{
    while (text.start < text.end && !strchr(characters, *text.start))
        text.start++;
    return text.start;
}

bool span_next_line(Span *rest, Span *line)
{
    if (rest->start == rest->end)
        return false;
    const char *end = memchr(rest->start, '\n', span_size(*rest));
    *line = (Span){rest->start, end ? end : rest->end};
    rest->start = end ? end + 1 : rest->end;
    return true;
}

static int gap_size(const char *at, const char *end, const char *separators)
{
    return *at == '\n' || strchr(separators, *at) ? 1 : blank_size(at, end);
}

bool span_next_word(Span *rest, const char *separators, Span *word)
{
    while (rest->start < rest->end && gap_size(rest->start, rest->end, separators))
        rest->start += gap_size(rest->start, rest->end, separators);
    word->start = rest->start;
    while (rest->start < rest->end && !gap_size(rest->start, rest->end, separators))
        rest->start++;
    word->end = rest->start;
    return word->start < word->end;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && text_is(text + length - suffix_length, suffix);
}

int text_find(Span word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (span_is(word, words[i]))
            return i;
    return -1;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

int text_distance(Span typed, const char *word)
{
    enum { LONGEST = 48 };
    int rows = span_size(typed) < LONGEST ? (int)span_size(typed) : LONGEST;
    int columns = strlen(word) < LONGEST ? (int)strlen(word) : LONGEST;
    int cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int a = lower(typed.start[i - 1]), b = lower(word[j - 1]);
            cost[i][j] = least(cost[i - 1][j - 1] + (a != b), least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a == lower(word[j - 2]) && b == lower(typed.start[i - 2]))
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][columns];
}

const char *text_nearest(Span typed, const char *const *words)
{
    const char *nearest = NULL;
    int best = 0;
    for (; *words; words++) {
        int distance = text_distance(typed, *words);
        if (!nearest || distance < best) {
            nearest = *words;
            best = distance;
        }
    }
    return nearest;
}

char *text_list(const char *const *words)
{
    Buffer list = {0};
    for (int i = 0; words[i]; i++)
        buffer_format(&list, "%s%s", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
    return buffer_take(&list);
}
