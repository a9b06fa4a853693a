#include "scurry/diag.h"

#include <stdlib.h>
#include <string.h>

PRINTF_LIKE(4, 0) static void add(Diag *diag, Severity severity, Place place, const char *format, va_list arguments)
{
    diag->errors += severity == SEVERITY_ERROR;
    if (diag->count == 0 || strcmp(diag->items[diag->count - 1].file, place.file) != 0)
        diag->run = 0;
    if (diag->muted || diag->run > DIAG_MAX_PER_FILE)
        return;
    char *message = diag->run++ < DIAG_MAX_PER_FILE
                        ? mem_vformat(format, arguments)
                        : mem_format("there is more from here on; mend the first %d and try again", DIAG_MAX_PER_FILE);
    *MEM_PUSH(diag->items, diag->count) =
        (Diagnostic){severity, mem_string(place.file), place.line, place.column, message};
}

void diag_error(Diag *diag, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(diag, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
}

void diag_warning(Diag *diag, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(diag, SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
}

void diag_flaw(Diag *diag, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(diag, diag->strict ? SEVERITY_ERROR : SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
}

void diag_absorb(Diag *diag, Diag *from)
{
    for (int i = 0; i < from->count; i++)
        *MEM_PUSH(diag->items, diag->count) = from->items[i];
    diag->errors += from->errors;
    diag->run = 0;
    free(from->items);
    *from = (Diag){0};
}

static int compare_places(const void *left, const void *right)
{
    const Diagnostic *a = left, *b = right;
    int by_file = strcmp(a->file, b->file);
    if (by_file)
        return by_file;
    if (a->line != b->line)
        return a->line - b->line;
    return a->column != b->column ? a->column - b->column : strcmp(a->message, b->message);
}

void diag_sort(Diag *diag)
{
    if (diag->count)
        qsort(diag->items, (size_t)diag->count, sizeof *diag->items, compare_places);
}

char *diag_describe(const Diagnostic *item)
{
    const char *severity = item->severity == SEVERITY_ERROR ? "error" : "warning";
    if (item->line == 0)
        return mem_format("%s: %s: %s", item->file, severity, item->message);
    return mem_format("%s:%d:%d: %s: %s", item->file, item->line, item->column, severity, item->message);
}

void diag_print(const Diag *diag, FILE *stream)
{
    for (int i = 0; i < diag->count; i++) {
        char *line = diag_describe(&diag->items[i]);
        fprintf(stream, "%s\n", line);
        free(line);
    }
}

void diag_free(Diag *diag)
{
    for (int i = 0; i < diag->count; i++) {
        free(diag->items[i].file);
        free(diag->items[i].message);
    }
    free(diag->items);
    *diag = (Diag){0};
}
