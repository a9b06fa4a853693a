/* Going from venue to venue: loading what differs, and keeping the last good files if that fails. */
#include <stdlib.h>
#include <string.h>

#include "app_state.h"

static bool same_files(const Res *a, const Res *b)
{
    bool same = strcmp(a->folder, b->folder) == 0 && a->pack_count == b->pack_count;
    for (int i = 0; same && i < a->pack_count; i++)
        same = a->packs[i] == b->packs[i];
    return same;
}

static bool load_looks(App *app, const Res *looks, const Content *content, Diag *diag)
{
    AppOptions options = app->options;
    options.res = *looks;
    if (!resources_dress(&app->resources, content, &options, app->window.canvas, diag))
        return false;
    app->options.res = *looks;
    resources_watch_afresh(&app->resources, &app->options);
    app_measure(app);
    audio_reload(app->audio, looks, diag);
    return true;
}

/* They go with the records, and not with the looks. */
static bool load_missions(Resources *resources, Diag *diag)
{
    Missions missions = {0};
    if (!missions_load(&resources->gameplay.res, &missions, diag))
        return false;
    missions_free(&resources->assets.missions);
    resources->assets.missions = missions;
    return true;
}

/* A campaign's looks are always loaded, since that is what checks its levels against them. */
static bool load(App *app, Venue venue, bool choose_records, Diag *diag)
{
    Resources *resources = &app->resources;
    Lay lay = venue_lay(&app->venues, venue);
    Gameplay wanted = {lay.play, venue.kind == VENUE_CAMPAIGN};
    bool new_play =
        !same_files(&wanted.res, &resources->gameplay.res) || wanted.campaign != resources->gameplay.campaign;
    Content *content = new_play ? gameplay_load(&wanted, &app->options, diag) : resources->content;
    bool new_looks = !same_files(&lay.looks, &app->options.res) || (new_play && wanted.campaign);
    Gameplay before = resources->gameplay;
    resources->gameplay = wanted;
    if (!content ||
        !(new_looks ? load_looks(app, &lay.looks, content, diag) : !new_play || load_missions(resources, diag))) {
        resources->gameplay = before;
        content_free(new_play ? content : NULL);
        return false;
    }
    if (new_play)
        reload_adopt(app, content);
    /* Records apart count every edit of their files. */
    if ((new_play || choose_records) && (venue_choose_records(app, &lay, diag) || app->venues.records))
        reload_adopt(app, content);
    app->venues.now = venue;
    Shelf *shelf = &app->venues.shelf;
    snprintf(shelf->campaign, sizeof shelf->campaign, "%s",
             wanted.campaign ? shelved_title(lay.laid[lay.play.pack_count - 1]) : "");
    return true;
}

static void refuse_surplus(Shelf *shelf, Diag *diag)
{
    for (int i = shelf->count - 1, on = 0; i >= 0; i--) {
        Shelved *item = &shelf->items[i];
        if (!item->on || item->mistakes.errors || ++on <= PACK_MAX_LAID)
            continue;
        item->on = false;
        diag_warning(diag, WHOLE_FILE(item->path), "left off: at most %d packs can be on at once", PACK_MAX_LAID);
    }
}

/* Packs that are sound alone may clash, or have a damaged picture. Each that cannot join the others gets the blame. */
static bool load_one_by_one(App *app, Venue venue, Diag *diag)
{
    Shelf *shelf = &app->venues.shelf;
    for (int i = 0; i < shelf->count; i++)
        shelf->items[i].held = shelf->items[i].on && !shelf->items[i].mistakes.errors;
    bool ok = load(app, venue, true, diag);
    for (int i = 0; i < shelf->count; i++) {
        Shelved *item = &shelf->items[i];
        bool tried = ok && item->held;
        item->held = false;
        if (tried && !load(app, venue, true, &item->mistakes))
            venue_tell_mistakes(app, shelved_title(item), &item->mistakes, "is left out");
    }
    return ok;
}

void venue_tell_mistakes(App *app, const char *title, const Diag *mistakes, const char *outcome)
{
    Diag errors = {0};
    diag_print(mistakes, stderr);
    for (int i = 0; i < mistakes->count && errors.count < MAX_NOTICES - 2; i++) {
        const Diagnostic *item = &mistakes->items[i];
        if (item->severity == SEVERITY_ERROR)
            diag_error(&errors, (Place){item->file, item->line, item->column}, "%s", item->message);
    }
    app_show(app, &errors);
    diag_free(&errors);
    app_notice(app, NOTICE_WARNING, "The pack “%s” %s: it has %d mistake%s.", text_excerpt(span_of(title)).text,
               outcome, mistakes->errors, mistakes->errors == 1 ? "" : "s");
}

/* Gives the shelf as it was. Trouble is told once, and after that stands on the Packs page. */
static Shelf scan(App *app, Diag *diag)
{
    Venues *venues = &app->venues;
    Shelf old = venues->shelf, *shelf = &venues->shelf;
    shelf->items = NULL;
    shelf->count = 0;
    shelf_scan(shelf, &old, venues->real, &venues->given, diag);
    refuse_surplus(shelf, diag);
    for (int i = 0; i < shelf->count; i++) {
        const Shelved *item = &shelf->items[i], *before = shelf_find(&old, item->id.text);
        if (item->on && item->mistakes.errors && !(before && before->mistakes.errors))
            venue_tell_mistakes(app, shelved_title(item), &item->mistakes, "is left out");
        else if (item->on && !item->given && !before)
            diag_print(&item->mistakes, stderr);
    }
    return old;
}

bool venue_differs(const App *app, Venue venue)
{
    const Venues *venues = &app->venues;
    return venues->stale || venue.kind != venues->now.kind || !text_is(venue.pack.text, venues->now.pack.text);
}

bool venue_enter(App *app, Venue venue)
{
    Venues *venues = &app->venues;
    Diag diag = {0}, first_try = {0};
    /* A campaign may have earned stars. */
    bool stale = venues->stale || (venues->now.kind == VENUE_CAMPAIGN && venue.kind != VENUE_CAMPAIGN);
    Shelf old = stale ? scan(app, &diag) : (Shelf){0};
    venues->stale = false;
    const Shelved *item = shelf_find(&venues->shelf, venue.pack.text);
    bool lost = venue.kind == VENUE_CAMPAIGN && (!item || item->mistakes.errors || !item->level_count);
    bool ok = load(app, lost ? (Venue){VENUE_HOME} : venue, stale, &first_try);
    if (ok || !venues->shelf.count)
        diag_absorb(&diag, &first_try);
    else
        ok = load_one_by_one(app, lost ? (Venue){VENUE_HOME} : venue, &diag);
    diag_free(&first_try);
    if (ok)
        shelf_free(&old);
    else
        *MEM_PUSH(venues->spent, venues->spent_count) = old;
    app_report(app, &diag);
    return ok && !lost;
}

void venue_visit(App *app, const char *name, const Bundle *files)
{
    Venues *venues = &app->venues;
    Diag diag = {0};
    Pack *before = venues->visitor;
    bool has_looks = false;
    for (int i = 0; files && i < files->count; i++) {
        const char *file = files->files[i].name;
        has_looks |= !text_ends_with(file, ".chunk") && !text_ends_with(file, ".level") && !text_is(file, "pack.ini");
    }
    venues->visitor = has_looks ? pack_of_bundle(name, files, &diag) : NULL;
    Lay lay = venue_lay(venues, venues->now);
    if (venues->visitor == before || load_looks(app, &lay.looks, app->resources.content, &diag)) {
        pack_free(before);
    } else {
        pack_free(venues->visitor);
        venues->visitor = before;
    }
    app_report(app, &diag);
}

void venue_close(App *app)
{
    Venues *venues = &app->venues;
    if (app->store != venues->real)
        store_free(app->store);
    store_free(venues->real);
    shelf_free(&venues->shelf);
    for (int i = 0; i < venues->spent_count; i++)
        shelf_free(&venues->spent[i]);
    free(venues->spent);
    free(venues->records);
    pack_free(venues->visitor);
}
