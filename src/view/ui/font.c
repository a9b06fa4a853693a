/* The font of all text: the first face, and for what that lacks the others, brought to its size and its weight. */
#include <math.h>
#include <stdlib.h>

#include "face.h"
#include "kit.h"
#include "scurry/writing.h"

enum { LETTER_SLOTS = 1024, SAMPLE_PX = 100 };

/* For a face that has no H to measure. */
static const double usual_cap_height = 0.72, usual_stem = 0.085;

/* Heavier strokes would fill in the letters of a face that was not drawn for them, and square ones sooner. */
static const double most_added_stem = 0.075, square_stem = 0.115, square_size = 0.95;

static const double box_advance = 0.66;

/* How a character is drawn. Lengths are for a size of 1. */
typedef struct Letter {
    uint32_t character;
    Face *face; /* NULL draws nothing, or a box if it is missing */
    double advance, size, added_stem;
    bool missing;
} Letter;

struct Font {
    Face **faces; /* in the order in which they are asked */
    int face_count;
    Face *built_in; /* the one that pages are laid out for */
    Borrowed borrowed;
    Letter letters[LETTER_SLOTS]; /* the last that was asked for, of those that share a slot */
};

static bool add_face(Font *font, const char *path, Diag *diag)
{
    Face *face = face_read(path, diag);
    if (face)
        *MEM_PUSH(font->faces, font->face_count) = face;
    return face;
}

Font *font_open(const Res *res, const char *path, Diag *diag)
{
    Font *font = mem_alloc(1, sizeof *font);
    FileList files = {0};
    int built_in = res_list_fonts(res, path, &files, diag);
    bool ok = true;
    for (int i = 0; i < files.count; i++)
        ok &= add_face(font, files.paths[i], diag);
    file_list_free(&files);
    if (!ok) {
        font_close(font);
        return NULL;
    }
    font->built_in = font->faces[built_in];
    return font;
}

void font_close(Font *font)
{
    for (int i = 0; i < font->face_count; i++)
        font->faces[i]->close(font->faces[i]);
    faces_return(&font->borrowed);
    free(font->faces);
    free(font);
}

double font_cap_height(const Font *font)
{
    return font->built_in->cap_height > 0 ? font->built_in->cap_height : usual_cap_height;
}

/* Across the legs of its H. */
static void measure(Face *face)
{
    if (face->stem > 0)
        return;
    Glyph sample = face->advance(face, 'H') > 0 ? face->render(face, 'H', SAMPLE_PX) : (Glyph){0};
    Rect ink = pixels_ink(&sample.pixels);
    double covered = 0;
    for (int x = 0; ink.height > 0 && x < sample.pixels.width; x++)
        covered += pixel_at(&sample.pixels, x, (int)(ink.y + 0.78 * ink.height))[3] / 255.0;
    pixels_free(&sample.pixels);
    face->stem = covered > 0 ? covered / 2 / SAMPLE_PX : usual_stem;
    if (face->cap_height <= 0)
        face->cap_height = covered > 0 ? ink.height / SAMPLE_PX : usual_cap_height;
}

/* What is added to a stem is added by half to a bar, and so to the height. */
static void match(const Font *font, Letter *letter, bool square)
{
    Face *face = letter->face, *first = font->faces[0];
    measure(face);
    measure(first);
    double size = square ? square_size : fmin(fmax(font_cap_height(font) / face->cap_height, 0.7), 1.3);
    double wanted = square ? fmin(first->stem, square_stem) : first->stem;
    letter->added_stem = face == first ? 0 : fmin(fmax(wanted - face->stem * size, 0), most_added_stem);
    letter->size = size * (1 - letter->added_stem / 2 / font_cap_height(font));
    letter->advance = letter->advance > 0 ? letter->advance * letter->size + letter->added_stem : 0;
}

static Face *face_for(Font *font, uint32_t character)
{
    for (int i = 0; i < font->face_count; i++)
        if (font->faces[i]->advance(font->faces[i], character) >= 0)
            return font->faces[i];
    return face_borrow(&font->borrowed, character);
}

static Letter make_letter(Font *font, uint32_t character)
{
    WritingKind kind = writing_kind(character);
    if (kind == WRITING_UNSEEN)
        return (Letter){character};
    if (kind == WRITING_BLANK)
        return (Letter){character, NULL, fmax(font->built_in->advance(font->built_in, ' '), 0.1)};
    Face *face = face_for(font, character);
    if (!face)
        return (Letter){character, NULL, box_advance, .missing = true};
    Letter letter = {character, face, face->advance(face, character), 1};
    if (face != font->built_in || face != font->faces[0])
        match(font, &letter, kind == WRITING_SQUARE);
    return letter;
}

static const Letter *letter_of(Font *font, uint32_t character)
{
    Letter *letter = &font->letters[character % LETTER_SLOTS];
    if (letter->character != character)
        *letter = make_letter(font, character);
    return letter;
}

bool font_has(Font *font, uint32_t character)
{
    return !letter_of(font, character)->missing;
}

double font_advance(Font *font, uint32_t character)
{
    return letter_of(font, character)->advance;
}

Pixels font_render(Font *font, uint32_t character, int size_px, int *left, int *top)
{
    const Letter *letter = letter_of(font, character);
    Glyph glyph = {0};
    if (letter->missing) {
        int height = (int)ceil(font_cap_height(font) * size_px), margin = (int)lround(0.07 * size_px);
        glyph = (Glyph){raster_frame((int)ceil(box_advance * size_px) - 2 * margin, height, 0.1 * size_px), margin,
                        -height};
    } else if (letter->face) {
        glyph = letter->face->render(letter->face, character, (int)fmax(1, round(size_px * letter->size)));
    }
    if (letter->added_stem > 0)
        glyph.top -= raster_thicken(&glyph.pixels, letter->added_stem * size_px, letter->added_stem * size_px / 2);
    *left = glyph.left;
    *top = glyph.top;
    return glyph.pixels;
}
