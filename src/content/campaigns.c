/* The levels of the Journey, and then those of each pack. */
#include <stdlib.h>
#include <string.h>

#include "loaders.h"

static int compare_levels(const void *left, const void *right)
{
    const Level *a = left, *b = right;
    if (a->order == b->order)
        return a->number - b->number;
    return a->order && b->order ? a->order - b->order : a->order ? -1 : 1;
}

static int compare_name_lengths(const void *left, const void *right)
{
    const Source *a = left, *b = right;
    int longer = (int)strlen(path_name(a->path)) - (int)strlen(path_name(b->path));
    return longer ? longer : strcmp(a->path, b->path);
}

/* Loads those from `*at` up to the next campaign. Shorter names come first, so that a level is there before its copies.
 */
static void load_levels(Content *content, int *at, Diag *diag)
{
    Source *files = NULL;
    int count = 0, first = content->level_count;
    for (; *at < content->sources.count && content->sources.items[*at].kind != SOURCE_CAMPAIGN; ++*at)
        if (content->sources.items[*at].kind == SOURCE_LEVEL)
            *MEM_PUSH(files, count) = content->sources.items[*at];
    if (count)
        qsort(files, (size_t)count, sizeof *files, compare_name_lengths);
    for (int i = 0; i < count; i++) {
        Level level;
        if (level_load(&files[i], content, &level, diag))
            level_add(content, &level, diag);
    }
    free(files);
    if (content->level_count > first)
        qsort(content->levels + first, (size_t)(content->level_count - first), sizeof *content->levels, compare_levels);
}

void campaigns_load(Content *content, Diag *diag)
{
    int at = 0;
    load_levels(content, &at, diag);
    while (at < content->sources.count) {
        const Source *source = &content->sources.items[at++];
        if (content->campaign_count == PACK_MAX_LAID) {
            diag_error(diag, WHOLE_FILE(source->path), "past the limit of %d packs with levels", PACK_MAX_LAID);
            return;
        }
        Campaign *campaign = MEM_PUSH(content->campaigns, content->campaign_count);
        *campaign = (Campaign){source->path, .first = content->level_count};
        pack_about_parse(source->path, source->text, &campaign->about, diag);
        load_levels(content, &at, diag);
        campaign->count = content->level_count - campaign->first;
    }
}
