/* The [sign NAME] sections of a level or a chunk. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "loaders.h"
#include "scurry/name.h"

enum { USUAL_CLEARANCE_PX = 72, START_COLUMN = 17, BOARD_ROWS = 2, BOARD_COLUMNS_ASIDE = 3 };

typedef struct Typed {
    char text[4096], chunk[NAME_SIZE];
    int visit, column;
    double clearance_px;
} Typed;

#define OWNER Typed
static const Field level_fields[] = {
    {KEY("chunk", TEXT, chunk), 1, NAME_SIZE, .optional = true},
    {KEY("visit", WHOLE, visit), 1, LEVEL_MAX_CHUNKS, .optional = true},
    {KEY("text", TEXT, text), 1, sizeof((Typed *)0)->text},
    {KEY("column", WHOLE, column), 1, CHUNK_MAX_COLUMNS, .optional = true},
    {KEY("height", NUMBER, clearance_px), 16, 256, "px", .optional = true},
    {0},
};
const Field *const level_sign_keys = level_fields, *const chunk_sign_keys = level_fields + 2;

bool section_is_sign(const IniSection *section)
{
    Span rest = section->name, word;
    return span_next_word(&rest, "0123456789-_", &word) && span_is(word, "sign");
}

void signs_read_others(const Ini *ini, const FieldGroup *groups, FieldDemand demand, void *out, Diag *diag)
{
    Ini others = {ini->file, mem_alloc((size_t)ini->section_count, sizeof(IniSection))};
    for (int i = 0; i < ini->section_count; i++)
        if (!section_is_sign(&ini->sections[i]))
            others.sections[others.section_count++] = ini->sections[i];
    fields_read(&others, groups, demand, out, diag);
    free(others.sections);
}

static Place place_of(const IniSection *section, const char *key)
{
    return ini_entry(section, key) ? ini_entry(section, key)->value_place : section->place;
}

static bool read_typed(const IniSection *section, const Field *fields, int count, Typed *typed, Diag *diag)
{
    *typed = (Typed){.visit = 1, .clearance_px = USUAL_CLEARANCE_PX};
    if (count == MAX_SIGNS)
        diag_error(diag, section->place, "past the limit of %d signs in one file", MAX_SIGNS);
    if (count == MAX_SIGNS || !fields_read_section(section, fields, FIELDS_ALL, typed, diag))
        return false;
    name_compose(typed->text);
    int length = text_column(typed->text, typed->text + strlen(typed->text)) - 1;
    bool fits = length <= SIGN_MAX_CHARACTERS && strlen(typed->text) < sizeof((Sign *)0)->text;
    if (!fits)
        diag_error(diag, place_of(section, "text"),
                   "a sign holds %d characters, and this has %d; shorten it, or make two signs", SIGN_MAX_CHARACTERS,
                   length);
    return fits;
}

/* The lowest floor with air over it. */
static bool find_ground(const Chunk *chunk, int column, double *y)
{
    double x = (column + 0.5) * CELL_PX;
    for (int row = 0; row < chunk->rows; row++)
        if (chunk_floor(chunk, x, (double)row * CELL_PX, y) && !chunk_is_solid_at(chunk, x, *y + 1))
            return true;
    return false;
}

/* All of the course is drawn over a sign, so that it hides nothing. */
static void warn_if_covered(const IniSection *section, const Chunk *chunk, const Sign *sign, Diag *diag)
{
    int middle = (int)(sign->x / CELL_PX), lowest = (int)floor((sign->y + sign->clearance_px) / CELL_PX + 0.25) + 1;
    for (int column = middle - BOARD_COLUMNS_ASIDE; column <= middle + BOARD_COLUMNS_ASIDE; column++)
        for (int row = lowest; row < lowest + BOARD_ROWS; row++)
            if (chunk_item(chunk, column, row)) {
                diag_warning(
                    diag, place_of(section, "column"),
                    "the %s at column %d of '%s' is in front of this sign; change its 'column' or its 'height'",
                    item_noun(chunk_cell(chunk, column, row)), column + 1, chunk->name);
                return;
            }
}

/* `chunk` is NULL for flat ground. */
static bool stand(const IniSection *section, const Typed *typed, const Chunk *chunk, int columns, Sign *sign,
                  Diag *diag)
{
    int column = typed->column ? typed->column : chunk ? 1 : (int)fmin(START_COLUMN, columns);
    memcpy(sign->text, typed->text, sizeof sign->text);
    sign->x = (column - 0.5) * CELL_PX;
    sign->clearance_px = typed->clearance_px;
    if (column > columns) {
        diag_error(diag, place_of(section, "column"), "'column' must be 1 to %d, the width of %s, not %d", columns,
                   chunk ? chunk->name : "the ground before the first chunk", column);
        return false;
    }
    if (chunk && !find_ground(chunk, column - 1, &sign->y)) {
        diag_error(diag, place_of(section, "column"), "column %d of '%s' has no ground for this sign to stand on",
                   column, chunk->name);
        return false;
    }
    if (chunk)
        warn_if_covered(section, chunk, sign, diag);
    return true;
}

static void warn_if_crowded(const IniSection *section, const Sign *signs, int last, Diag *diag)
{
    for (int i = 0; i < last; i++)
        if (signs[i].step == signs[last].step && fabs(signs[i].x - signs[last].x) < SIGN_WIDTH_PX + CELL_PX)
            diag_warning(diag, place_of(section, "column"), "this sign overlaps '%s'; keep them %d columns apart",
                         text_excerpt(span_of(signs[i].text)).text, SIGN_WIDTH_PX / CELL_PX + 1);
}

void signs_read_chunk(const Ini *ini, Chunk *chunk, Diag *diag)
{
    for (int i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        Typed typed;
        Sign sign = {0};
        if (section_is_sign(section) && read_typed(section, chunk_sign_keys, chunk->sign_count, &typed, diag) &&
            stand(section, &typed, chunk, chunk->columns, &sign, diag)) {
            *MEM_PUSH(chunk->signs, chunk->sign_count) = sign;
            warn_if_crowded(section, chunk->signs, chunk->sign_count - 1, diag);
        }
    }
}

static bool find_step(const IniSection *section, const Typed *typed, const Content *content, const Level *level,
                      int *step, Diag *diag)
{
    *step = SIGN_AT_START;
    if (!typed->chunk[0] && typed->visit == 1)
        return true;
    int index = content_find_chunk(content, span_of(typed->chunk)), visits = 0;
    const char *names[LEVEL_MAX_CHUNKS + 1] = {NULL};
    for (*step = 0; *step < level->chunk_count; ++*step) {
        names[*step] = content->chunks[level->chunks[*step]].name;
        if (level->chunks[*step] == index && ++visits == typed->visit)
            return true;
    }
    if (!typed->chunk[0])
        diag_error(diag, place_of(section, "visit"), "'visit' goes with 'chunk'; name one");
    else if (visits)
        diag_error(diag, place_of(section, "visit"), "'visit' must be at most %d, the times that the level lists '%s'",
                   visits, content->chunks[index].name);
    else
        diag_error(diag, place_of(section, "chunk"), "the level lists no chunk '%s'; did you mean '%s'?",
                   text_excerpt(span_of(typed->chunk)).text, text_nearest(span_of(typed->chunk), names));
    return false;
}

void signs_read_level(const Ini *ini, const Content *content, Level *level, Diag *diag)
{
    int opening = (int)ceil(level->tuning.run.safe_ticks * level->speed_px_s / TICKS_PER_SECOND / CELL_PX);
    for (int i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        Typed typed;
        Sign sign = {0};
        if (!section_is_sign(section) || !read_typed(section, level_fields, level->sign_count, &typed, diag) ||
            !find_step(section, &typed, content, level, &sign.step, diag))
            continue;
        const Chunk *chunk = sign.step == SIGN_AT_START ? NULL : &content->chunks[level->chunks[sign.step]];
        /* No opening means a mistake in the speed or the tuning, which has been reported. */
        if ((chunk || opening) && stand(section, &typed, chunk, chunk ? chunk->columns : opening, &sign, diag)) {
            level->signs[level->sign_count] = sign;
            warn_if_crowded(section, level->signs, level->sign_count++, diag);
        }
    }
}
