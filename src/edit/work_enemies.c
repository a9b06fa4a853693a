/* The enemies of the workshop, which came with other people's courses. Each adds to the game's and changes none, so no
 * chunk plays otherwise for them. */
#include "work.h"

#include "scurry/file.h"
#include "scurry/ini.h"
#include "scurry/name.h"

#include <stdlib.h>
#include <string.h>

/* NULL with the mistakes. With no `courses` it has only the rules. */
static Content *build_with(const Content *base, const Bundle *enemies, bool courses, Diag *diag)
{
    Sources sources = {0};
    for (const Source *source = base->sources.items; source < base->sources.items + base->sources.count; source++)
        if (courses ||
            (source->kind != SOURCE_CHUNK && source->kind != SOURCE_LEVEL && source->kind != SOURCE_CAMPAIGN))
            sources_add(&sources, source->kind, source->path, source->text, diag);
    sources_lay(&sources, WORKSHOP_FOLDER, enemies, diag);
    return content_build(&sources, diag);
}

const Content *workshop_add_enemies(Workshop *workshop, const Content *base)
{
    if (workshop->base != base || !base) {
        Diag diag = {0};
        Content *before = workshop->with_enemies;
        workshop->base = base;
        workshop->with_enemies =
            base && workshop->enemies.count ? build_with(base, &workshop->enemies, true, &diag) : NULL;
        if (!workshop->with_enemies)
            diag_absorb(&workshop->news, &diag);
        diag_free(&diag);
        content_free(before);
    }
    return workshop->with_enemies ? workshop->with_enemies : base;
}

/* 0 if it has none. */
static char glyph_of(const TextFile *enemy)
{
    Ini ini = ini_parse("", enemy->text, NULL, DIAG_IGNORED);
    const IniEntry *entry = ini_entry(ini_section(&ini, "enemy"), "glyph");
    char glyph = entry && span_size(entry->value) ? *entry->value.start : (char)0;
    ini_free(&ini);
    return glyph;
}

static bool changes_another(const Workshop *workshop, const Content *base, const TextFile *enemy)
{
    bool changes = glyph_of(enemy) && item_type_of_glyph(glyph_of(enemy));
    for (const Source *source = base->sources.items; source < base->sources.items + base->sources.count; source++)
        changes |= source->kind == SOURCE_ENEMY && name_is(path_name(source->path), path_name(enemy->name)) &&
                   !same_text(source->text, enemy->text);
    for (int i = 0; i < workshop->enemies.count; i++)
        changes |= name_is(workshop->enemies.files[i].name, enemy->name);
    return changes;
}

bool enemies_take(Workshop *workshop, const Content *base, const TextFile *file)
{
    if (same_text(bundle_text(&workshop->enemies, file->name), file->text))
        return true;
    if (!span_is((Span){file->name, path_name(file->name)}, ENEMY_FOLDER "/") || !text_ends_with(file->name, ".ini") ||
        !path_stays_inside(file->name) || changes_another(workshop, base, file))
        return false;
    Bundle all = bundle_copy(&workshop->enemies);
    bundle_put(&all, file->name, file->text);
    Content *content = build_with(base, &all, false, DIAG_IGNORED);
    char *name = path_join(WORKSHOP_FOLDER, file->name);
    bool taken = content && store_put_file(workshop->store, name, file->text, strlen(file->text), &workshop->news);
    if (taken) {
        bundle_put(&workshop->enemies, file->name, file->text);
        workshop->base = NULL;
    }
    free(name);
    content_free(content);
    bundle_free(&all);
    return taken;
}

static bool is_in_chunk(const TextFile *enemy, const char *text)
{
    Ini ini = ini_parse("", text, "map", DIAG_IGNORED);
    const IniSection *map = ini_section(&ini, "map");
    const IniEntry *boss = ini_entry(ini_section(&ini, "chunk"), "boss");
    char glyph = glyph_of(enemy), *stem = path_stem(enemy->name);
    bool used = (glyph && map && span_size(map->body) && memchr(map->body.start, glyph, span_size(map->body))) ||
                (boss && span_is(boss->value, stem));
    free(stem);
    ini_free(&ini);
    return used;
}

void enemies_add_used(const Workshop *workshop, Bundle *files)
{
    for (int i = 0; i < workshop->enemies.count; i++) {
        const TextFile *enemy = &workshop->enemies.files[i];
        bool used = false;
        for (int k = 0; k < files->count && !used; k++)
            used = text_ends_with(files->files[k].name, ".chunk") && is_in_chunk(enemy, files->files[k].text);
        if (used)
            bundle_put(files, enemy->name, enemy->text);
    }
}
