/* SDL2_ttf, a glyph at a time. Widths are measured at one large size, so a layout is the same in every window. */
#include <SDL_ttf.h>
#include <stdlib.h>

#include "kit.h"
#include "scurry/file.h"

enum { RULER_PX = 512, FONT_MAX_BYTES = 32 << 20, ASCII_END = 128 };

struct Font {
    Buffer file;
    TTF_Font *ruler, *pen;
    int pen_px;
    double cap_height;
    double advances[ASCII_END]; /* 0 until measured */
};

static TTF_Font *open_face(const Buffer *file)
{
    return file->size ? TTF_OpenFontRW(SDL_RWFromConstMem(file->data, (int)file->size), 1, RULER_PX) : NULL;
}

Font *font_open(const char *path, Diag *diag)
{
    if (TTF_Init() != 0) {
        diag_error(diag, WHOLE_FILE(path), "cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    Font *font = mem_alloc(1, sizeof *font);
    if (!file_read(path, FONT_MAX_BYTES, &font->file, diag)) {
        font_close(font);
        return NULL;
    }
    font->ruler = open_face(&font->file);
    font->pen = open_face(&font->file);
    int top = 0;
    if (!font->ruler || !font->pen || TTF_GlyphMetrics32(font->ruler, 'H', NULL, NULL, NULL, &top, NULL) != 0) {
        diag_error(diag, WHOLE_FILE(path), "this is damaged, or is not an OpenType or TrueType font");
        font_close(font);
        return NULL;
    }
    TTF_SetFontHinting(font->pen, TTF_HINTING_LIGHT);
    font->cap_height = (double)top / RULER_PX;
    return font;
}

void font_close(Font *font)
{
    TTF_CloseFont(font->ruler);
    TTF_CloseFont(font->pen);
    buffer_free(&font->file);
    free(font);
    TTF_Quit();
}

static uint32_t drawable(Font *font, uint32_t character)
{
    if (character < ' ')
        return ' ';
    return TTF_GlyphIsProvided32(font->ruler, character) ? character : '?';
}

double font_advance(Font *font, uint32_t character)
{
    if (character < ASCII_END && font->advances[character] > 0)
        return font->advances[character];
    int advance = 0;
    TTF_GlyphMetrics32(font->ruler, drawable(font, character), NULL, NULL, NULL, NULL, &advance);
    if (character < ASCII_END)
        font->advances[character] = (double)advance / RULER_PX;
    return (double)advance / RULER_PX;
}

double font_cap_height(const Font *font)
{
    return font->cap_height;
}

Pixels font_render(Font *font, uint32_t character, int size_px, int *left, int *top)
{
    if (font->pen_px != size_px && TTF_SetFontSize(font->pen, size_px) == 0)
        font->pen_px = size_px;
    character = drawable(font, character);
    SDL_Surface *surface = TTF_RenderGlyph32_Blended(font->pen, character, (SDL_Color){255, 255, 255, 255});
    if (!surface)
        return (Pixels){0};
    TTF_GlyphMetrics32(font->pen, character, left, NULL, NULL, top, NULL);
    *left = SDL_min(*left, 0);
    *top = -SDL_max(*top, TTF_FontAscent(font->pen));
    Pixels glyph = raster_blank(surface->w, surface->h);
    for (int y = 0; y < surface->h; y++) {
        const Uint32 *row = (const Uint32 *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
        for (int x = 0; x < surface->w; x++)
            pixel_at(&glyph, x, y)[3] = (uint8_t)(row[x] >> 24);
    }
    SDL_FreeSurface(surface);
    return glyph;
}
