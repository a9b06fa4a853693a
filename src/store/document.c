#include "document.h"

#include <stdlib.h>
#include <string.h>

#include "scurry/number.h"

static void adopt_entry(Line *line, Span section, const IniEntry *entry)
{
    const char *comment = entry->value.end + strcspn(entry->value.end, ";#\n");
    const char *end = comment + strcspn(comment, "\n");
    line->section = span_copy(section);
    line->key = span_copy(entry->key);
    line->value = span_copy(entry->value);
    if (comment == end)
        return;
    while (comment > entry->value.end && comment[-1] == ' ')
        comment--;
    line->comment = span_copy((Span){comment, end});
}

Document document_from(const Ini *ini, const char *text, const char *last_section)
{
    Document document = {.last_section = last_section};
    for (Span rest = span_of(text), line; span_next_line(&rest, &line);)
        MEM_PUSH(document.lines, document.count)->text = span_copy(line);
    for (int i = 0; document.count && i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        for (int j = 0; j < section->entry_count; j++)
            adopt_entry(&document.lines[section->entries[j].key_place.line - 1], section->name, &section->entries[j]);
        Line *heading = &document.lines[section->place.line - 1];
        if (!heading->section)
            heading->section = span_copy(section->name);
    }
    return document;
}

static void free_line(const Line *line)
{
    free(line->text);
    free(line->section);
    free(line->key);
    free(line->value);
    free(line->comment);
}

void document_free(Document *document)
{
    for (int i = 0; i < document->count; i++)
        free_line(&document->lines[i]);
    free(document->lines);
    *document = (Document){0};
}

char *document_text(const Document *document)
{
    Buffer text = {0};
    for (int i = 0; i < document->count; i++)
        buffer_format(&text, "%s\n", document->lines[i].text);
    return buffer_take(&text);
}

const Line *document_next(const Document *document, const char *section, const Line *after)
{
    for (int i = after ? (int)(after - document->lines) + 1 : 0; i < document->count; i++)
        if (document->lines[i].key && text_is(document->lines[i].section, section))
            return &document->lines[i];
    return NULL;
}

static int find(const Document *document, const char *section, const char *key)
{
    for (const Line *line = NULL; (line = document_next(document, section, line));)
        if (text_is(line->key, key))
            return (int)(line - document->lines);
    return -1;
}

const char *document_get(const Document *document, const char *section, const char *key)
{
    int index = find(document, section, key);
    return index < 0 ? NULL : document->lines[index].value;
}

int64_t document_count(const Document *document, const char *section, const char *key)
{
    const char *value = document_get(document, section, key);
    uint64_t count = 0;
    return value && number_parse_whole(span_of(value), INT64_MAX, &count) ? (int64_t)count : 0;
}

static int insert(Document *document, int index, Line line)
{
    (void)MEM_PUSH(document->lines, document->count);
    memmove(document->lines + index + 1, document->lines + index, (size_t)(document->count - 1 - index) * sizeof line);
    document->lines[index] = line;
    return index;
}

/* Opens the section if it is not there. */
static int end_of_section(Document *document, const char *section)
{
    int at = document->count;
    for (int i = document->count; i > 0; i--) {
        const char *name = document->lines[i - 1].section;
        if (name && text_is(name, section))
            return i;
        at = name && document->last_section && text_is(name, document->last_section) ? i - 1 : at;
    }
    bool last = at == document->count;
    insert(document, at, (Line){.text = mem_string("")});
    return insert(document, at + last, (Line){mem_format("[%s]", section), mem_string(section)}) + 1;
}

static void write_value(Line *line, const char *value)
{
    char *plain = mem_string(value);
    for (char *at = plain; (at = strpbrk(at, "\r\n"));)
        *at = ' ';
    const char *quote = !strpbrk(plain, ";#\"'") ? "" : strchr(plain, '"') ? "'" : "\"";
    free(line->text);
    free(line->value);
    line->value = plain;
    line->text = mem_format("%s = %s%s%s%s", line->key, quote, plain, quote, line->comment ? line->comment : "");
}

void document_set(Document *document, const char *section, const char *key, const char *value)
{
    int index = find(document, section, key);
    if (value) {
        if (index < 0)
            index = insert(document, end_of_section(document, section),
                           (Line){.section = mem_string(section), .key = mem_string(key)});
        write_value(&document->lines[index], value);
    } else if (index >= 0) {
        free_line(&document->lines[index]);
        document->count--;
        memmove(document->lines + index, document->lines + index + 1, (size_t)(document->count - index) * sizeof(Line));
    }
}
