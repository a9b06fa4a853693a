/* Whose records are in use. */
#include <stdlib.h>
#include <string.h>

#include "app_state.h"

/* The packs that make the content play otherwise than the folder does. Gives their number. */
static int find_changers(const Lay *lay, const Content *plain, const Content *content, const Shelved **out)
{
    int count = 0;
    for (int i = 0; i < lay->play.pack_count; i++)
        if (lay->laid[i]->likeness != PLAYS_ALIKE)
            out[count++] = lay->laid[i];
    if (count || !lay->play.pack_count || (plain && content_likeness(plain, content) == PLAYS_ALIKE))
        return count;
    for (; count < lay->play.pack_count; count++) /* one was edited after it was looked at */
        out[count] = lay->laid[count];
    return count;
}

static void name_owner(Shelf *shelf, const char *folder, const Shelved *const *packs, int count)
{
    char *real = path_real(folder);
    Caption owner = caption("%s", text_excerpt(span_of(count ? shelved_title(packs[0]) : path_name(real))).text);
    if (count > 1)
        owner = caption("%s and %d more", owner.text, count - 1);
    snprintf(shelf->owner, sizeof shelf->owner, "%s", owner.text);
    free(real);
}

/* Takes `name` over. Whether they are other ones than before. */
static bool open_records(App *app, char *name, Diag *diag)
{
    Venues *venues = &app->venues;
    bool same = name && venues->records ? strcmp(name, venues->records) == 0 : name == venues->records;
    free(venues->records);
    venues->records = name;
    if (same)
        return false;
    if (app->store != venues->real) {
        store_save(app->store, diag);
        store_free(app->store);
    }
    app->store = name ? store_open_apart(venues->real, name, diag) : venues->real;
    app->run.slate.count = 0; /* the next run recaps no missions of other records */
    return true;
}

bool venue_choose_records(App *app, const Lay *lay, Diag *diag)
{
    if (app->options.tuning) /* no run counts */
        return false;
    const Content *content = app->resources.content;
    Res bare = res_bare(&lay->play);
    bool is_plain = !lay->play.pack_count && !app->options.chunk;
    Content *loaded = is_plain ? NULL : content_load(&bare, NULL, NULL, DIAG_IGNORED);
    const Content *plain = loaded ? loaded : content;
    PackId folder = shelf_folder_id(&bare, plain);
    const Shelved *packs[PACK_MAX_LAID];
    int count = find_changers(lay, loaded, content, packs);
    bool changed = open_records(app, shelf_records_name(folder, packs, count), diag);
    if (changed && folder.text[0] && !count && !scores_are_multiplied(plain))
        store_inherit(app->store);
    content_free(loaded);

    Shelf *shelf = &app->venues.shelf;
    shelf->of_packs = shelf->missions_wait = count;
    for (int i = 0; i < count; i++)
        shelf->missions_wait &= !packs[i]->has_missions;
    shelf->owner[0] = '\0';
    if (app->venues.records)
        name_owner(shelf, bare.folder, packs, count);
    return changed;
}
