#include "text_coding.h"

#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"
#include "scurry/hash.h"
#include "scurry/text.h"

enum { TAUGHT_BYTES = 24000 }; /* more takes longer, and saves little */

/* The text so far. */
typedef struct Pen {
    Buffer text;
    size_t line, line_above; /* where they start */
    size_t run;              /* how many of the last byte came in a row */
    uint64_t word;
    bool in_map;
} Pen;

static uint64_t last_bytes(const Pen *pen, size_t count)
{
    count = count < pen->text.size ? count : pen->text.size;
    return hash_bytes(0, pen->text.data + pen->text.size - count, count);
}

/* `count` bytes of the line above, from `left` before this column. Its line end shows, and zeros lie beyond. */
static uint64_t above(const Pen *pen, size_t left, size_t count)
{
    uint64_t bytes = 0;
    size_t column = pen->text.size - pen->line;
    for (size_t i = column; i < column + count; i++) {
        size_t at = pen->line_above + i - left;
        bytes = bytes << 8 | (i >= left && at < pen->line ? (uint8_t)pen->text.data[at] : 0U);
    }
    return bytes;
}

static uint8_t code_byte(Mixer *mixer, const Pen *pen, uint8_t byte)
{
    uint64_t one = last_bytes(pen, 1), two = last_bytes(pen, 2), three = last_bytes(pen, 3);
    uint64_t six = last_bytes(pen, 6), many = last_bytes(pen, 16), run = pen->run < 24 ? pen->run : 24;
    if (!pen->in_map)
        return (uint8_t)mixer_bits(
            mixer,
            CONTEXTS(TOPIC_WORDS, 0, one, two, three, last_bytes(pen, 4), six, many, pen->word, last_bytes(pen, 40)), 8,
            byte);
    uint64_t over = above(pen, 0, 1);
    return (uint8_t)mixer_bits(mixer,
                               CONTEXTS(TOPIC_MAP, 0, one, three, six, many, one + over, two + above(pen, 1, 3),
                                        one + above(pen, 2, 7), one + run + (over << 8),
                                        pen->text.size - pen->line + (over << 16) + one),
                               8, byte);
}

static void write_byte(Pen *pen, uint8_t byte)
{
    pen->run = pen->text.size && (uint8_t)pen->text.data[pen->text.size - 1] == byte ? pen->run + 1 : 0;
    pen->word = (byte | 0x20U) - 'a' < 26 ? hash_word(pen->word, byte | 0x20U) : 0;
    buffer_append(&pen->text, &byte, 1);
    if (byte != '\n')
        return;
    if (pen->text.data[pen->line] == '[')
        pen->in_map = strncmp(pen->text.data + pen->line, "[map]", 5) == 0;
    pen->line_above = pen->line;
    pen->line = pen->text.size;
}

static char *code_bytes(Mixer *mixer, const char *text, size_t size)
{
    Pen pen = {0};
    bool reading = mixer_is_reading(mixer);
    buffer_append(&pen.text, "", 0);
    for (size_t i = 0; i < size && mixer_require(mixer, true); i++)
        write_byte(&pen, code_byte(mixer, &pen, reading || !text ? 0 : (uint8_t)text[i]));
    if (reading && mixer_require(mixer, strlen(pen.text.data) == size))
        return buffer_take(&pen.text);
    buffer_free(&pen.text);
    return NULL;
}

static void teach(Mixer *mixer, const char *text)
{
    mixer_learn(mixer, true);
    code_bytes(mixer, text, strlen(text));
    mixer_learn(mixer, false);
}

/* Chunks and levels from all through the edition, in a fixed order. */
static void teach_edition(TextCoder *coder)
{
    const Sources *edition = coder->edition;
    int stride = (int)(edition->bytes / TAUGHT_BYTES) + 1;
    for (int i = edition->count - 1; i >= 0; i -= stride)
        if (edition->items[i].kind == SOURCE_CHUNK || edition->items[i].kind == SOURCE_LEVEL)
            teach(coder->mixer, edition->items[i].text);
}

/* Its size comes first, so that one past the limit is refused before any work. */
char *code_text(TextCoder *coder, const char *text)
{
    uint64_t size = mixer_number(coder->mixer, CONTEXTS(TOPIC_NUMBER, 0), UINT32_MAX, text ? strlen(text) : 0);
    coder->past_limit |= size > coder->room;
    if (!mixer_require(coder->mixer, !coder->past_limit))
        return NULL;
    coder->room -= (size_t)size;
    if (!coder->taught)
        teach_edition(coder);
    coder->taught = true;

    char *raw = code_bytes(coder->mixer, text, (size_t)size);
    char *clean = raw ? text_decode(raw, (size_t)size, "link", DIAG_IGNORED) : NULL;
    mixer_require(coder->mixer, clean || !raw);
    free(raw);
    return clean;
}

/* A file that changes one of the edition's costs little more than the change. */
char *code_file(TextCoder *coder, const char *name, const char *text)
{
    for (const Source *source = coder->edition->items; source < coder->edition->items + coder->edition->count;
         source++) {
        size_t size = strlen(source->text);
        if (strcmp(source->path, path_name(name)) != 0 || size > coder->room)
            continue;
        coder->room -= size; /* since it takes as long */
        if (mixer_bits(coder->mixer, CONTEXTS(TOPIC_NUMBER, 1), 1, text && strcmp(text, source->text) == 0))
            return text ? NULL : mem_string(source->text);
        teach(coder->mixer, source->text);
        break;
    }
    return code_text(coder, text);
}
