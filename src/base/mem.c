#include "scurry/mem.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *must(void *memory)
{
    if (!memory) {
        fputs("scurry: error: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *mem_alloc(size_t count, size_t size)
{
    return must(calloc(count ? count : 1, size ? size : 1));
}

void *mem_grow(void *array, int count, size_t size)
{
    /* The capacity is the next power of two, so it need not be stored. */
    size_t used = (size_t)count;
    if (!array || (used & (used - 1)) == 0)
        array = must(realloc(array, (used ? 2 * used : 1) * size));
    memset((char *)array + used * size, 0, size);
    return array;
}

char *mem_string(const char *text)
{
    return must(strdup(text));
}

char *mem_substring(const char *text, size_t length)
{
    char *copy = mem_alloc(length + 1, 1);
    if (length)
        memcpy(copy, text, length);
    return copy;
}

char *mem_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = mem_vformat(format, arguments);
    va_end(arguments);
    return text;
}

char *mem_vformat(const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = mem_alloc(size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

void buffer_reserve(Buffer *buffer, size_t size)
{
    size_t needed = buffer->size + size + 1;
    if (!buffer->data || needed > buffer->capacity) {
        buffer->capacity = needed > 2 * buffer->capacity ? needed : 2 * buffer->capacity;
        buffer->data = must(realloc(buffer->data, buffer->capacity));
    }
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size)
{
    buffer_reserve(buffer, size);
    if (size)
        memcpy(buffer->data + buffer->size, bytes, size);
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = mem_vformat(format, arguments);
    va_end(arguments);
    buffer_append(buffer, text, strlen(text));
    free(text);
}

char *buffer_take(Buffer *buffer)
{
    char *data = buffer->data ? buffer->data : mem_string("");
    *buffer = (Buffer){0};
    return data;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}
