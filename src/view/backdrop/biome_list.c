/* All the biomes of a folder. */
#include "biome.h"

#include <stdlib.h>
#include <string.h>

#include "scurry/field.h"
#include "scurry/file.h"
#include "scurry/name.h"

static int by_order(const void *one, const void *other)
{
    const Biome *a = one, *b = other;
    return a->order != b->order ? a->order - b->order : strcmp(a->name, b->name);
}

/* A level that came in a link may name a biome whose pictures stayed behind, so with packs another stands in. */
static void check_levels(const Res *res, const BiomeList *list, const Content *content, Diag *diag)
{
    const char *names[MAX_BIOMES + 1] = {0};
    for (int i = 0; i < list->count; i++)
        names[i] = list->items[i].name;
    for (int i = 0; content && list->count && i < content->level_count; i++) {
        const Level *level = &content->levels[i];
        Span name = span_of(level->biome);
        if (level->biome[0] && biomes_find(list, level->biome) < 0)
            (res->pack_count ? diag_flaw : diag_error)(diag, level->biome_place,
                                                       "unknown biome '%s'; did you mean '%s'?",
                                                       text_excerpt(name).text, text_nearest(name, names));
    }
}

static bool is_visited(const BiomeList *list, int biome, const Content *content)
{
    const NameList *course = &content->rules.tuning.course.biomes;
    bool visited = !course->count;
    for (int i = 0; i < course->count; i++)
        visited |= biomes_find(list, course->names[i]) == biome;
    for (int i = 0; i < content->level_count; i++)
        visited |= biomes_find(list, content->levels[i].biome) == biome;
    return visited;
}

void biomes_check_course(const BiomeList *list, const Content *content, Diag *diag)
{
    const NameList *course = &content->rules.tuning.course.biomes;
    const char *names[MAX_BIOMES + 1] = {0};
    for (int i = 0; i < list->count; i++)
        names[i] = list->items[i].name;
    for (int i = 0; list->count && i < course->count; i++)
        if (biomes_find(list, course->names[i]) < 0)
            diag_warning(diag, content_tuning_place(content, "course", "biomes"),
                         "the biome '%s' has no file, so another stands in; did you mean '%s'?",
                         text_excerpt(span_of(course->names[i])).text, text_nearest(span_of(course->names[i]), names));
    for (int i = 0; content->level_count && i < list->count; i++)
        if (!is_visited(list, i, content))
            diag_warning(diag, content_tuning_place(content, "course", "biomes"),
                         "the biome '%s' is never seen; add it here, or name it in a level", names[i]);
}

/* As a copy of a file is, from which parts may have been taken out. */
static bool is_whole(const Ini *ini)
{
    bool has_part = false;
    for (int i = 0; i < ini->section_count; i++)
        has_part |= ini_entry(&ini->sections[i], "image") != NULL;
    return has_part && ini_entry(ini_section(ini, "biome"), "order") && ini_section(ini, "sky");
}

bool biomes_load(const Res *res, const Content *content, BiomeList *out, Diag *diag)
{
    int errors = diag->errors;
    char *folder = path_join(res->folder, "biomes");
    FileList files = {0};
    Res quiet = res_quiet(res);
    file_list(folder, ".ini", &files, DIAG_IGNORED);
    bool borrows = !files.count;
    file_list_free(&files);
    if (res_list(res, "biomes", ".ini", &files, diag) && (files.count < 1 || files.count > MAX_BIOMES))
        diag_error(diag, WHOLE_FILE(folder), "there must be 1 to %d biome files here, not %d", MAX_BIOMES, files.count);
    for (int i = 0; i < files.count && files.count <= MAX_BIOMES; i++) {
        char *name = path_join("biomes", path_name(files.paths[i]));
        ResIniRule rule = {BIOME_MAX_FILE_BYTES, .own = !borrows, .is_whole = is_whole};
        ResIni file = {0};
        if (res_ini_read(&quiet, name, rule, &file, diag))
            biome_read(res, files.paths[i], &file.ini, MEM_PUSH(out->items, out->count), diag);
        res_ini_free(&file);
        free(name);
    }
    if (out->count)
        qsort(out->items, (size_t)out->count, sizeof *out->items, by_order);
    check_levels(res, out, content, diag);
    file_list_free(&files);
    free(folder);
    return diag->errors == errors;
}

void biomes_free(BiomeList *list)
{
    for (int i = 0; i < list->count; i++)
        for (int k = 0; k < list->items[i].part_count; k++)
            free(list->items[i].parts[k].path);
    free(list->items);
    *list = (BiomeList){0};
}

int biomes_find(const BiomeList *list, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (name_is(list->items[i].name, name))
            return i;
    return -1;
}
