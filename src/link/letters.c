#include "letters.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/hash.h"
#include "scurry/link.h"

#define MAGIC "Sc0" /* no hashtag in the same message starts so */
#define NO_SITE "scurry://play"

enum {
    BASE = 62,
    HALF_BASE = BASE / 2,
    CHECK_LETTERS = 6,
    FIRST_SHORT = 60, /* the last two letters stand for five bits, and the rest for six */
    SHORT_BITS = 30,  /* which are 11110 and 11111 */
};

static const char alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

static int value_of(char letter)
{
    const char *found = letter ? strchr(alphabet, letter) : NULL;
    return found ? (int)(found - alphabet) : -1;
}

static void put_letter(Buffer *text, uint64_t value)
{
    buffer_append(text, &alphabet[value], 1);
}

/* Lowest part first; a letter of the alphabet's second half says that more follow. */
static void put_number(Buffer *text, size_t number)
{
    for (; number >= HALF_BASE; number /= HALF_BASE)
        put_letter(text, HALF_BASE + number % HALF_BASE);
    put_letter(text, number);
}

static void put_bytes(Buffer *text, const Buffer *bytes)
{
    for (size_t bit = 0; bit < 8 * bytes->size;) {
        const uint8_t *at = (const uint8_t *)bytes->data + bit / 8; /* a Buffer ends with a spare zero */
        unsigned six = (unsigned)(at[0] << 8 | at[1]) >> (10 - bit % 8) & 0x3FU;
        put_letter(text, six < FIRST_SHORT ? six : FIRST_SHORT + six / 2 - SHORT_BITS);
        bit += six < FIRST_SHORT ? 6 : 5;
    }
}

static void put_check(Buffer *text)
{
    uint64_t hash = hash_bytes(0, text->data, text->size);
    for (int i = 0; i < CHECK_LETTERS; i++, hash /= BASE)
        put_letter(text, hash % BASE);
}

char *letters_write(const char *site, unsigned format, const Buffer *body)
{
    Buffer letters = {0}, data = {0};
    put_bytes(&letters, body);
    buffer_format(&data, MAGIC);
    put_number(&data, format);
    put_number(&data, letters.size);
    buffer_append(&data, letters.data, letters.size);
    put_check(&data);
    site = site ? site : NO_SITE;
    char *link = mem_format("%.*s#%s", (int)strcspn(site, "#"), site, data.data);
    buffer_free(&letters);
    buffer_free(&data);
    return link;
}

/* The character at `*at`, which moves past it. A browser writes a line break in an address as %0A. */
static char next_character(const char **at)
{
    const char *here = (*at)++;
    if (*here != '%' || !isxdigit((unsigned char)here[1]) || !isxdigit((unsigned char)here[2]))
        return *here;
    *at += 2;
    return (char)strtol((char[]){here[1], here[2], '\0'}, NULL, 16);
}

typedef struct Reader {
    const char *at;
    Buffer taken;
    bool short_of_letters;
} Reader;

/* Passes over all that is no letter: line breaks, and the marks of a quotation that follow them. */
static int take_letter(Reader *reader)
{
    while (*reader->at) {
        int value = value_of(next_character(&reader->at));
        if (value >= 0) {
            put_letter(&reader->taken, (uint64_t)value);
            return value;
        }
    }
    reader->short_of_letters = true;
    return 0;
}

/* Any that is absurd comes out as more than a link may hold. */
static size_t take_number(Reader *reader)
{
    size_t number = 0;
    for (size_t unit = 1; unit <= LINK_MAX_CHARACTERS; unit *= HALF_BASE) {
        int value = take_letter(reader);
        number += unit * (size_t)(value % HALF_BASE);
        if (value < HALF_BASE)
            return number;
    }
    return LINK_MAX_CHARACTERS + 1;
}

/* Whether the magic comes next, whatever breaks it. Then `*at` moves past it. */
static bool take_magic(const char **at)
{
    const char *letter = *at;
    for (const char *wanted = MAGIC; *wanted;) {
        char found = *letter ? next_character(&letter) : '#';
        if (found == *wanted)
            wanted++;
        else if (found == '#' || value_of(found) >= 0)
            return false;
    }
    *at = letter;
    return true;
}

/* Just past the magic, or NULL. */
static const char *find_start(const char *text)
{
    while (*text)
        if (next_character(&text) == '#' && take_magic(&text))
            return text;
    return NULL;
}

bool letters_are_in(const char *text)
{
    return find_start(text) != NULL;
}

static void take_bytes(Reader *reader, size_t letters, Buffer *bytes)
{
    unsigned bits = 0, count = 0;
    for (size_t i = 0; i < letters && !reader->short_of_letters; i++) {
        unsigned value = (unsigned)take_letter(reader), width = value < FIRST_SHORT ? 6 : 5;
        bits = bits << width | (value < FIRST_SHORT ? value : value - FIRST_SHORT + SHORT_BITS);
        count += width;
        if (count >= 8)
            buffer_append(bytes, &(uint8_t){(uint8_t)(bits >> (count -= 8))}, 1);
    }
}

/* No chat adds a letter straight after a link, so one that is there belongs to it. */
static bool take_check(Reader *reader)
{
    Buffer right = {0};
    buffer_append(&right, reader->taken.data, reader->taken.size);
    put_check(&right);
    for (int i = 0; i < CHECK_LETTERS; i++)
        take_letter(reader);
    bool same = strcmp(right.data, reader->taken.data) == 0;
    buffer_free(&right);
    return same && value_of(*reader->at) < 0;
}

bool letters_read(const char *text, Buffer *body, Diag *diag)
{
    int errors = diag->errors;
    Reader reader = {find_start(text)};
    if (strlen(text) > LINK_MAX_CHARACTERS) {
        diag_error(diag, LINK_PLACE, "past the limit of %d characters in a link", LINK_MAX_CHARACTERS);
        return false;
    }
    if (!reader.at) {
        diag_error(diag, LINK_PLACE,
                   "this link holds no run or course: the part after its # is missing or damaged; ask for it again");
        return false;
    }
    buffer_format(&reader.taken, MAGIC);
    size_t format = take_number(&reader);
    take_bytes(&reader, take_number(&reader), body);
    bool sound = take_check(&reader);
    if (reader.short_of_letters)
        diag_error(diag, LINK_PLACE, "this link is cut short; copy all of it, or ask for it again");
    else if (!sound || !format)
        diag_error(diag, LINK_PLACE, "this link is damaged: it was altered or cut short on its way; ask for it again");
    else if (format > LINK_FORMAT)
        diag_error(
            diag, LINK_PLACE,
            "this link is from a newer Scurry: it has format %zu, and this one reads up to %d, so update the game",
            format, LINK_FORMAT);
    buffer_free(&reader.taken);
    return diag->errors == errors;
}
