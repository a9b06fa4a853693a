/* Memory and growing byte strings. Every input has a size limit, so running out of memory is not a case that
 * callers handle: these functions abort instead of returning NULL. */
#ifndef SCURRY_MEM_H
#define SCURRY_MEM_H

#include <stdarg.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#ifdef __clang__
#define PRINTF_LIKE(format_index, first_index) __attribute__((format(printf, format_index, first_index)))
#else /* to GCC, plain printf is the system's, which on Windows has no %zu */
#define PRINTF_LIKE(format_index, first_index) __attribute__((format(gnu_printf, format_index, first_index)))
#endif

/* Zeroed. Release with free(). */
void *mem_alloc(size_t count, size_t size) __attribute__((returns_nonnull));

/* Makes room for element number `count` of an array that only this function has sized, and zeroes it. */
void *mem_grow(void *array, int count, size_t size) __attribute__((returns_nonnull));

/* Appends a zeroed element to a mem_grow array and yields a pointer to it. */
#define MEM_PUSH(array, count) ((array) = mem_grow((array), (count), sizeof *(array)), &(array)[(count)++])

char *mem_string(const char *text) __attribute__((returns_nonnull));
char *mem_substring(const char *text, size_t length) __attribute__((returns_nonnull));
char *mem_format(const char *format, ...) PRINTF_LIKE(1, 2) __attribute__((returns_nonnull));
char *mem_vformat(const char *format, va_list arguments) PRINTF_LIKE(1, 0) __attribute__((returns_nonnull));

/* Starts as {0}. After any append, `data` is followed by a NUL that `size` does not count. */
typedef struct Buffer {
    char *data;
    size_t size, capacity;
} Buffer;

/* Makes room for `size` more bytes, and no more than that if it must grow by much. */
void buffer_reserve(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Hands over the bytes as a string, never NULL, and leaves the buffer empty. */
char *buffer_take(Buffer *buffer) __attribute__((returns_nonnull));
void buffer_free(Buffer *buffer);

#endif
