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
    return mem_substring(text, strlen(text));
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
    Buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&buffer, format, arguments);
    va_end(arguments);
    return buffer_take(&buffer);
}

/* Returns where `extra` more bytes and a NUL may be written. */
static char *reserve(Buffer *buffer, size_t extra)
{
    size_t needed = buffer->size + extra + 1;
    if (!buffer->data || needed > buffer->capacity) {
        buffer->capacity = needed > 2 * buffer->capacity ? needed : 2 * buffer->capacity;
        buffer->data = must(realloc(buffer->data, buffer->capacity));
    }
    return buffer->data + buffer->size;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size)
{
    char *end = reserve(buffer, size);
    if (size)
        memcpy(end, bytes, size);
    end[size] = '\0';
    buffer->size += size;
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = length > 0 ? (size_t)length : 0;
    vsnprintf(reserve(buffer, size), size + 1, format, arguments);
    buffer->size += size;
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
