/* Laying a pack's gameplay files over others. */
#include <stdlib.h>
#include <string.h>

#include "scurry/content.h"
#include "scurry/file.h"
#include "scurry/text.h"

static const struct {
    const char *start, *end;
    SourceKind kind;
} places[] = {
    {"tuning.ini", "", SOURCE_OVERLAY},  {"moves.ini", "", SOURCE_MOVES},     {"modes.ini", "", SOURCE_MODES},
    {"enemies/", ".ini", SOURCE_ENEMY},  {"chunks/", ".chunk", SOURCE_CHUNK}, {"clearings/", ".chunk", SOURCE_CHUNK},
    {"levels/", ".level", SOURCE_LEVEL},
};

static SourceKind kind_of(const char *name)
{
    for (int i = 0; i < COUNT_OF(places); i++)
        if (span_starts_with(span_of(name), places[i].start) && text_ends_with(name, places[i].end))
            return places[i].kind;
    return SOURCE_KIND_COUNT;
}

/* The last source takes the place of an earlier one of its kind and name. */
static void replace_namesake(Sources *sources)
{
    Source *last = &sources->items[sources->count - 1];
    for (Source *other = sources->items; other < last && last->kind != SOURCE_OVERLAY; other++)
        if (other->kind == last->kind && text_is(path_name(other->path), path_name(last->path))) {
            Source replaced = *other;
            *other = *last;
            *last = replaced;
            sources_remove(sources, sources->count - 1);
            return;
        }
}

bool sources_lay(Sources *sources, const char *name, const Bundle *pack, Diag *diag)
{
    bool ok = true;
    for (const TextFile *file = pack->files; ok && file < pack->files + pack->count; file++) {
        SourceKind kind = kind_of(file->name);
        char *path = path_join(name, file->name);
        if (kind != SOURCE_KIND_COUNT && (ok = sources_add(sources, kind, path, file->text, diag)))
            replace_namesake(sources);
        free(path);
    }
    return ok;
}

void source_put_in_bundle(const Source *source, Bundle *pack)
{
    SourceKind kind = source->kind == SOURCE_TUNING ? SOURCE_OVERLAY : source->kind;
    int i = 0;
    while (places[i].kind != kind)
        i++;
    char *name = mem_format("%s%s", places[i].start, *places[i].end ? path_name(source->path) : "");
    bundle_put(pack, name, source->text);
    free(name);
}
