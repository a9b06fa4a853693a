/* A shipped sound as other programs might save it. */
#ifndef SCURRY_TEST_RESAVE_H
#define SCURRY_TEST_RESAVE_H

#include <ogg/ogg.h>
#include <string.h>

#include "scurry/file.h"
#include "support.h"

enum {
    HABIT_COVER = 1,       /* a picture's stream begins first, and is interleaved */
    HABIT_COVER_APART = 2, /* or is a link of its own */
    HABIT_LATE = 4,        /* the clock starts late */
    HABIT_JOINED = 8,      /* the pages' numbers do too, as in a recorded broadcast */
    HABIT_TAGS = 16,       /* ID3 before and after */
    HABIT_TWICE = 32,      /* the file is joined to itself */
    HABIT_ALL = 63,
};

static inline void append_page(Buffer *file, const ogg_page *page)
{
    buffer_append(file, page->header, (size_t)page->header_len);
    buffer_append(file, page->body, (size_t)page->body_len);
}

/* The first or the last page of a stream of two. */
static inline void append_other(Buffer *file, ogg_stream_state *stream, const char *magic, bool last)
{
    ogg_page page;
    ogg_stream_packetin(stream, &(ogg_packet){(unsigned char *)magic, (long)strlen(magic) + 1, !last, last});
    assert_true(ogg_stream_flush(stream, &page));
    append_page(file, &page);
}

static inline void append_stream(Buffer *file, int serial, const char *magic)
{
    ogg_stream_state stream;
    ogg_stream_init(&stream, serial);
    append_other(file, &stream, magic, false);
    append_other(file, &stream, magic, true);
    ogg_stream_clear(&stream);
}

static inline void put_number(unsigned char *at, int size, int64_t number)
{
    for (int i = 0; i < size; i++)
        at[i] = (unsigned char)(number >> 8 * i);
}

static inline void append_link(Buffer *file, const Buffer *old, int habits)
{
    ogg_sync_state pages;
    ogg_sync_init(&pages);
    memcpy(ogg_sync_buffer(&pages, (long)old->size), old->data, old->size);
    ogg_sync_wrote(&pages, (long)old->size);
    ogg_stream_state picture;
    ogg_stream_init(&picture, 12345);
    ogg_page page;
    for (int number = 0; ogg_sync_pageout(&pages, &page) == 1; number++) {
        if (habits & HABIT_COVER && number < 2)
            append_other(file, &picture, "\x80theora", number == 1);
        int64_t granule = ogg_page_granulepos(&page);
        if (granule > 0 && habits & HABIT_LATE)
            put_number(page.header + 6, 8, granule + 123456789);
        if (granule > 0 && habits & HABIT_JOINED)
            put_number(page.header + 18, 4, number + 5000);
        ogg_page_checksum_set(&page);
        append_page(file, &page);
    }
    ogg_stream_clear(&picture);
    ogg_sync_clear(&pages);
}

static inline Buffer resaved(const char *name, int habits)
{
    static const char front[138] = "ID3\3\0\0\0\0\1\0TIT2\0\0\0\5\0\0\0Oggy", back[128] = "TAGOggy";
    Diag diag = {0};
    Buffer old = {0}, file = {0};
    assert_true(file_read(source_path(name), 1 << 20, &old, &diag));
    for (int link = 0; link < (habits & HABIT_TWICE ? 2 : 1); link++) {
        buffer_append(&file, front, habits & HABIT_TAGS ? sizeof front : 0);
        if (habits & HABIT_COVER_APART)
            append_stream(&file, 54321, "\x80theora");
        append_link(&file, &old, habits);
        buffer_append(&file, back, habits & HABIT_TAGS ? sizeof back : 0);
    }
    buffer_free(&old);
    return file;
}

#endif
