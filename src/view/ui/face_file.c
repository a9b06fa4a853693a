/* SDL2_ttf, a glyph at a time. Widths are measured at one large size, so a layout is the same in every window. */
#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

#include "face.h"
#include "kit.h"
#include "scurry/file.h"

/* No glyph or line may reach further than MOST_REACH from the pen, which bounds what a font can make us allocate. */
enum { RULER_PX = 512, MOST_REACH = 4 * RULER_PX, FONT_MAX_BYTES = 32 << 20 };

typedef struct FileFace {
    Face face;
    Buffer file; /* empty if it is streamed from `path` */
    const char *path;
    int index;
    TTF_Font *ruler, *pen;
    int pen_px;
} FileFace;

static TTF_Font *open_font(const FileFace *self)
{
    SDL_RWops *bytes =
        self->path ? SDL_RWFromFile(self->path, "rb") : SDL_RWFromConstMem(self->file.data, (int)self->file.size);
    return TTF_OpenFontIndexRW(bytes, 1, RULER_PX, self->index);
}

static double advance_of(Face *face, uint32_t character)
{
    TTF_Font *ruler = ((FileFace *)face)->ruler;
    int lengths[5] = {0};
    if (!TTF_GlyphIsProvided32(ruler, character) ||
        TTF_GlyphMetrics32(ruler, character, &lengths[0], &lengths[1], &lengths[2], &lengths[3], &lengths[4]) != 0)
        return -1;
    for (int i = 0; i < COUNT_OF(lengths); i++)
        if (abs(lengths[i]) > MOST_REACH)
            return -1;
    return (double)lengths[4] / RULER_PX;
}

static Glyph render(Face *face, uint32_t character, int size_px)
{
    FileFace *self = (FileFace *)face;
    if (!self->pen && (self->pen = open_font(self)))
        TTF_SetFontHinting(self->pen, TTF_HINTING_LIGHT);
    if (!self->pen || (self->pen_px != size_px && TTF_SetFontSize(self->pen, size_px) != 0))
        return (Glyph){0};
    self->pen_px = size_px;
    SDL_Surface *surface = TTF_RenderGlyph32_Blended(self->pen, character, (SDL_Color){255, 255, 255, 255});
    if (!surface)
        return (Glyph){0};
    Glyph glyph = {raster_blank(surface->w, surface->h)};
    TTF_GlyphMetrics32(self->pen, character, &glyph.left, NULL, NULL, &glyph.top, NULL);
    glyph.left = SDL_min(glyph.left, 0);
    glyph.top = -SDL_max(glyph.top, TTF_FontAscent(self->pen));
    for (int y = 0; y < surface->h; y++) {
        const Uint32 *row = (const Uint32 *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
        for (int x = 0; x < surface->w; x++)
            pixel_at(&glyph.pixels, x, y)[3] = (uint8_t)(row[x] >> 24);
    }
    SDL_FreeSurface(surface);
    return glyph;
}

static void close_face(Face *face)
{
    FileFace *self = (FileFace *)face;
    TTF_CloseFont(self->ruler);
    TTF_CloseFont(self->pen);
    buffer_free(&self->file);
    free(self);
    TTF_Quit();
}

/* Takes over the file. A font of bitmaps cannot be had at the ruler's size, so its lines are too low. */
static Face *open_face(FileFace source)
{
    if (TTF_Init() != 0) {
        buffer_free(&source.file);
        return NULL;
    }
    FileFace *self = mem_alloc(1, sizeof *self);
    *self = source;
    self->face = (Face){advance_of, render, close_face};
    self->ruler = open_font(self);
    int height = self->ruler ? TTF_FontHeight(self->ruler) : 0, top = 0;
    if (height < RULER_PX / 2 || height > MOST_REACH || abs(TTF_FontAscent(self->ruler)) > MOST_REACH) {
        close_face(&self->face);
        return NULL;
    }
    if (advance_of(&self->face, 'H') > 0)
        TTF_GlyphMetrics32(self->ruler, 'H', NULL, NULL, NULL, &top, NULL);
    self->face.cap_height = (double)top / RULER_PX;
    return &self->face;
}

static uint64_t number_at(const Buffer *file, uint64_t at, int size)
{
    uint64_t number = 0;
    for (uint64_t i = at; i < at + (uint64_t)size; i++)
        number = number << 8 | (i < file->size ? (uint8_t)file->data[i] : 0xFF);
    return number;
}

/* FreeType reads many formats on a desktop and few in a browser, and passes over a table that is cut off. */
static const char *fault_of(const Buffer *file)
{
    enum { HEADER_BYTES = 12, ROW_BYTES = 16 };
    const char *tag = file->size >= HEADER_BYTES ? file->data : "none";
    bool collection = memcmp(tag, "ttcf", 4) == 0;
    if (memcmp(tag, "wOF", 3) == 0)
        return "this is a web font (WOFF); use the font's .ttf or .otf";
    if (!collection && memcmp(tag, "\0\1\0\0", 4) != 0 && memcmp(tag, "OTTO", 4) != 0 && memcmp(tag, "true", 4) != 0)
        return "this is not an OpenType or TrueType font";
    uint64_t start = collection ? number_at(file, HEADER_BYTES, 4) : 0;
    for (uint64_t i = 0; i < number_at(file, start + 4, 2); i++) {
        uint64_t row = start + HEADER_BYTES + i * ROW_BYTES;
        if (number_at(file, row + 8, 4) + number_at(file, row + 12, 4) > file->size)
            return "this font is cut short; copy it again";
    }
    return NULL;
}

Face *face_read(const char *path, Diag *diag)
{
    Buffer file = {0};
    bool read = file_read(path, FONT_MAX_BYTES, &file, diag);
    const char *fault = read ? fault_of(&file) : NULL;
    if (fault)
        diag_error(diag, WHOLE_FILE(path), "%s", fault);
    if (!read || fault) {
        buffer_free(&file);
        return NULL;
    }
    Face *face = open_face((FileFace){.file = file});
    if (!face)
        diag_error(diag, WHOLE_FILE(path), "this font is damaged, or has bitmaps in place of outlines");
    return face;
}

Face *face_stream(const char *path, int index)
{
    return open_face((FileFace){.path = path, .index = index});
}
