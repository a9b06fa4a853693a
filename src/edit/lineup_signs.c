/* The signs of a draft, and keeping them where they stand. */
#include "scurry/lineup.h"

#include "scurry/content.h"
#include "scurry/name.h"
#include "scurry/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Lineup lineup_signs(const Draft *draft)
{
    Lineup signs = {0};
    Ini ini = ini_parse("", draft->text, "map", DIAG_IGNORED);
    for (int i = 0; i < ini.section_count; i++)
        if (section_is_sign(&ini.sections[i]))
            *MEM_PUSH(signs.names, signs.count) = span_copy(ini.sections[i].name);
    ini_free(&ini);
    return signs;
}

void lineup_remove_sign(Draft *draft, const char *section)
{
    draft_begin(draft);
    for (bool left = true; left;) {
        Ini ini = ini_parse("", draft->text, "map", DIAG_IGNORED);
        const IniSection *sign = ini_section(&ini, section);
        left = sign;
        if (sign && sign->entry_count) {
            char *key = span_copy(sign->entries->key);
            draft_remove(draft, section, key);
            free(key);
        } else if (sign) {
            Span heading = {draft_line_start(draft, sign->name.start), sign->name.end + strcspn(sign->name.end, "]\n")};
            heading.end += *heading.end == ']';
            heading.end += *heading.end == '\n';
            heading.start -= heading.start > draft->text + 1 && heading.start[-2] == '\n' && heading.end[-1] == '\n';
            draft_splice(draft, heading, "");
        }
        ini_free(&ini);
    }
    draft_end(draft);
}

/* A sign whose cell is gone goes to the next. */
static int shifted(int column, const Widening *widenings, int columns)
{
    int moved = column;
    for (int i = 0; i < STEP_WIDENINGS; i++)
        if (moved > widenings[i].at)
            moved = (int)fmax(moved + widenings[i].count, widenings[i].at + 1);
    return moved == columns + 1 && widenings[0].count + widenings[1].count < 0 ? columns : moved;
}

void lineup_shift_signs(Draft *draft, const char *chunk, const Widening *widenings, int columns)
{
    Lineup signs = lineup_signs(draft);
    draft_begin(draft);
    for (int i = 0; i < signs.count; i++) {
        char *typed = draft_get(draft, signs.names[i], "column"), *on = draft_get(draft, signs.names[i], "chunk");
        uint64_t column = 0;
        if (typed && (!chunk || (on && name_is(on, chunk))))
            number_parse_whole(span_of(typed), CHUNK_MAX_COLUMNS, &column);
        int moved = shifted((int)column, widenings, columns);
        if (moved != (int)column)
            draft_set(draft, signs.names[i], "column", number_text(moved, 0).text);
        free(on);
        free(typed);
    }
    draft_end(draft);
    lineup_free(&signs);
}

void lineup_rename(Draft *level, const char *name, const char *new_name)
{
    Lineup lineup = lineup_read(level);
    draft_begin(level);
    for (int i = 0; i < lineup.count; i++)
        if (name_is(lineup.names[i], name))
            lineup_replace(level, i, new_name);
    Lineup signs = lineup_signs(level);
    for (int i = 0; i < signs.count; i++) {
        char *chunk = draft_get(level, signs.names[i], "chunk");
        if (chunk && name_is(chunk, name))
            draft_set(level, signs.names[i], "chunk", new_name);
        free(chunk);
    }
    lineup_free(&signs);
    draft_end(level);
    lineup_free(&lineup);
}
