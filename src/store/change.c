#include "change.h"

#include <inttypes.h>
#include <stdlib.h>

#include "scurry/number.h"

static void set_count(Document *document, const Change *change, int64_t count)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, count);
    document_set(document, change->section, change->key, text);
}

static void renew(Document *document, const Change *change)
{
    const char *value = document_get(document, change->section, change->key);
    char *copy = value ? mem_string(value) : NULL;
    document_set(document, change->section, change->key, NULL);
    document_set(document, change->section, change->key, copy);
    free(copy);
}

static void append(Document *document, const Change *change)
{
    uint64_t last = 0, number = 0;
    for (const Line *line = NULL; (line = document_next(document, change->section, line));)
        if (number_parse_whole(span_of(line->key), INT64_MAX, &number) && number > last)
            last = number;
    char key[24];
    snprintf(key, sizeof key, "%" PRIu64, last + 1);
    document_set(document, change->section, key, change->text);
    for (const Line *line = NULL; (line = document_next(document, change->section, line));)
        if (number_parse_whole(span_of(line->key), INT64_MAX, &number) &&
            number + (uint64_t)change->amount <= last + 1) {
            document_set(document, change->section, line->key, NULL);
            line = NULL;
        }
}

static void replace(Document *document, const Change *change)
{
    const Line *last = NULL;
    for (const Line *line = NULL; (line = document_next(document, change->section, line));)
        last = text_is(line->value, change->key) ? line : last;
    if (last)
        document_set(document, change->section, last->key, change->text);
}

static void spend(Document *document, const Change *change, Funds *funds)
{
    if (funds && funds(document) >= change->amount && !document_get(document, change->section, change->key))
        set_count(document, change, change->amount);
}

void change_apply(const Change *change, Document *document, Funds *funds)
{
    int64_t count = document_count(document, change->section, change->key);
    switch (change->kind) {
    case CHANGE_SET:
        document_set(document, change->section, change->key, change->text);
        break;
    case CHANGE_ADD:
        if (change->amount > 0)
            set_count(document, change, count > INT64_MAX - change->amount ? INT64_MAX : count + change->amount);
        break;
    case CHANGE_RAISE:
        if (change->amount > count)
            set_count(document, change, change->amount);
        break;
    case CHANGE_RENEW:
        renew(document, change);
        break;
    case CHANGE_APPEND:
        append(document, change);
        break;
    case CHANGE_REPLACE:
        replace(document, change);
        break;
    case CHANGE_SPEND:
        spend(document, change, funds);
        break;
    }
}
