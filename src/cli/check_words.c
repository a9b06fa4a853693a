/* Whether the words that players will read can be drawn. */
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "scurry/font.h"
#include "scurry/name.h"
#include "scurry/writing.h"

static const char *const shown_keys[] = {"name", "text", "title", "author", "description", NULL};
static const char *const worded_files[] = {"missions.ini", "skins.ini", "shop.ini"};

/* At the first character that no font has, and the first that needs shaping. `entry` is NULL for the file's name. */
static void check_text(Font *font, Span text, const char *file, const IniEntry *entry, Diag *diag)
{
    bool told[2] = {false};
    for (Span rest = text; rest.start < rest.end;) {
        const char *start = rest.start;
        uint32_t character = writing_next(&rest);
        bool missing = !font_has(font, character);
        if (told[missing] || !(missing || writing_needs_shaping(character)))
            continue;
        told[missing] = true;
        diag_warning(diag, entry ? ini_place_within(entry, start) : WHOLE_FILE(file), "'%s' (U+%04X)%s %s",
                     text_excerpt((Span){start, rest.start}).text, character, entry ? "" : ", in this name,",
                     missing ? "is in no font, so it shows as a box; put a font that has it in fonts/"
                             : "will not read as it should, since letters are drawn one by one from left to right");
    }
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

static void check_keys(Font *font, const char *file, const char *text, Diag *diag)
{
    if (is_ascii(text))
        return;
    Ini ini = ini_parse(file, text, "map", DIAG_IGNORED);
    for (const IniSection *section = ini.sections; section && section < ini.sections + ini.section_count; section++)
        for (int i = 0; i < section->entry_count; i++)
            if (text_find(section->entries[i].key, shown_keys) >= 0)
                check_text(font, section->entries[i].value, file, &section->entries[i], diag);
    ini_free(&ini);
}

/* Takes over `path`, which may be NULL. */
static void check_file(Font *font, char *path, Diag *diag)
{
    char *text = path ? text_read(path, CONTENT_MAX_FILE_BYTES, DIAG_IGNORED) : NULL;
    if (text)
        check_keys(font, path, text, diag);
    free(text);
    free(path);
}

static void check_pack(Font *font, const Pack *pack, Diag *diag)
{
    check_file(font, pack_find(pack, "pack.ini"), diag);
    for (int i = 0; i < COUNT_OF(worded_files); i++)
        check_file(font, pack_find(pack, worded_files[i]), diag);
    if (name_is(pack->about.title, pack->name))
        check_text(font, span_of(pack->name), pack->folder, NULL, diag);
}

void check_words(Check *check, FileList *asked)
{
    Res res = check->res;
    res.asked = asked;
    Font *font = font_open(&res, cli_font(res.folder), &check->diag);
    if (!font)
        return;
    for (int i = 0; check->content && i < check->content->sources.count; i++) {
        const Source *source = &check->content->sources.items[i];
        if (source->kind != SOURCE_CAMPAIGN)
            check_keys(font, source->path, source->text, &check->diag);
        if (source->kind == SOURCE_CHUNK)
            check_text(font, span_of(path_name(source->path)), source->path, NULL, &check->diag);
    }
    for (int i = 0; check->whole && i < COUNT_OF(worded_files); i++)
        check_file(font, path_join(res.folder, worded_files[i]), &check->diag);
    for (int i = 0; i < res.pack_count; i++)
        check_pack(font, res.packs[i], &check->diag);
    font_close(font);
}
