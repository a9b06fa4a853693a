#include "edition.h"

#include <assert.h>
#include <string.h>

#include "scurry/file.h"
#include "scurry/replay.h"

Sources edition_sources(int number)
{
    const EditionFile *file = &edition_files[number - 1];
    Replay *replay = replay_decode("edition", file->bytes, file->size, DIAG_IGNORED);
    assert(replay);
    Sources sources = sources_copy(&replay->content->sources);
    replay_free(replay);
    return sources;
}

int edition_find(const Sources *edition, SourceKind kind, const char *path)
{
    const char *name = path_name(path);
    for (int i = 0; i < edition->count; i++)
        if (edition->items[i].kind == kind && strcmp(edition->items[i].path, name) == 0)
            return i;
    return -1;
}

int edition_find_same(const Sources *edition, const Source *source)
{
    int index = edition_find(edition, source->kind, source->path);
    return index >= 0 && strcmp(edition->items[index].text, source->text) == 0 ? index : -1;
}

Sources edition_nearest(const Sources *sources, int *number)
{
    Sources nearest = {0};
    for (int tried = edition_count, most = -1; tried > 0 && most < sources->count; tried--) {
        Sources edition = edition_sources(tried);
        int same = 0;
        for (int i = 0; i < sources->count; i++)
            same += edition_find_same(&edition, &sources->items[i]) >= 0;
        sources_free(same > most ? &nearest : &edition);
        if (same > most) {
            nearest = edition;
            most = same;
            *number = tried;
        }
    }
    return nearest;
}
