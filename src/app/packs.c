/* Packs in the game: what the Packs page, a drop and a link ask of the shelf. */
#include <stdlib.h>

#include "app_state.h"

/* The demo behind the page shows what has changed. */
static void refresh(App *app)
{
    venue_enter(app, (Venue){VENUE_HOME});
    if (app->run.retired)
        flow_new_demo(app);
}

/* A course that is kept must not change Endless unasked. */
bool packs_keep(App *app, const char *name, const Bundle *files)
{
    Diag diag = {0};
    PackId id = shelf_keep(app->store, name, files, &diag);
    app_report(app, &diag);
    if (!id.text[0])
        return false;
    if (!shelf_find(&app->venues.shelf, id.text))
        store_switch_pack(app->store, id.text, false);
    app_save(app);
    app->venues.stale = true;
    app_notice(app, NOTICE_INFO, "Kept. Find it under Packs, on the title.");
    return true;
}

/* Laid over the resources alone. */
static bool is_sound(App *app, Pack *pack, Diag *diag)
{
    AppOptions options = app->options;
    options.res = res_bare(&options.res);
    options.res.packs[options.res.pack_count++] = pack;
    Content *content = content_load(&options.res, NULL, NULL, diag);
    bool sound = content && resources_try(content, &options, app->window.canvas, diag);
    content_free(content);
    return sound;
}

PackId packs_install(App *app, const char *path)
{
    Diag diag = {0};
    Pack *pack = pack_open(path, &diag);
    if (!pack || !is_sound(app, pack, &diag)) {
        venue_tell_mistakes(app, pack ? pack->about.title : path_name(path), &diag, "is not installed");
        diag_free(&diag);
        pack_free(pack);
        return (PackId){0};
    }
    PackId id = shelf_install(&app->venues.shelf, app->store, pack, &diag);
    app_report(app, &diag);
    if (id.text[0]) {
        app_notice(app, NOTICE_INFO, "“%s” is %s.", pack->about.title,
                   shelf_find(&app->venues.shelf, id.text) ? "updated, and keeps its records" : "installed");
        store_switch_pack(app->store, id.text, true);
        app_save(app);
    }
    pack_free(pack);
    app->venues.stale = true;
    return id;
}

static void flip(App *app, Shelved *item)
{
    int on = 0;
    for (int i = 0; i < app->venues.shelf.count; i++)
        on += app->venues.shelf.items[i].on && !app->venues.shelf.items[i].mistakes.errors;
    if (!item->on && on >= PACK_MAX_LAID) {
        app_notice(app, NOTICE_WARNING, "At most %d packs can be on at once. Switch another off first.", PACK_MAX_LAID);
        return;
    }
    item->on = !item->on;
    if (!item->given)
        store_switch_pack(app->store, item->id.text, item->on);
    app_save(app);
    for (int i = 0; i < app->venues.shelf.count; i++) /* one that clashed may fit by now */
        app->venues.stale |= app->venues.shelf.items[i].mistakes.errors > 0;
    refresh(app);
}

static void play_course(App *app, const Shelved *item)
{
    Diag diag = {0};
    Bundle files = {0};
    Sources base = {0};
    Res bare = res_bare(&app->options.res);
    if (pack_bundle(item->pack, &files, &diag) && sources_read(&base, &bare, NULL, true, &diag))
        links_play_course(app, shelved_title(item), &files, &base);
    sources_free(&base);
    bundle_free(&files);
    app_report(app, &diag);
}

static void play(App *app, Shelved *item)
{
    PackId id = item->id;
    if (item->level_count) {
        flow_open_map(app, (Venue){VENUE_CAMPAIGN, id});
        return;
    }
    if (shelved_is_course(item)) {
        play_course(app, item);
        return;
    }
    if (!item->on)
        flip(app, item);
    item = shelf_find(&app->venues.shelf, id.text);
    if (item && item->on && !item->mistakes.errors)
        flow_play(app, (RunSpec){.seed = app_new_seed()});
}

static void send(App *app, const Shelved *item)
{
    Diag diag = {0};
    Bundle files = {0};
    if (pack_bundle(item->pack, &files, &diag))
        share_course(app, item->pack->about.title, &files);
    bundle_free(&files);
    app_report(app, &diag);
}

static void take_away(App *app, const Shelved *item)
{
    Diag diag = {0};
    store_save(app->store, &diag); /* or else leaving its records would write them again */
    if (shelf_remove(app->store, item, &diag))
        app_notice(app, NOTICE_INFO, "“%s” is removed.", shelved_title(item));
    app_report(app, &diag);
    app_save(app);
    app->venues.stale = true;
    refresh(app);
    app_close_page(app);
}

void packs_grant(App *app, const Request *request)
{
    if (request->value == SHELF_LIST) {
        app->venues.stale = true;
        refresh(app);
        app_open_page(app, &packs_page, NULL);
        return;
    }
    Shelved *item = shelf_find(&app->venues.shelf, request->text);
    if (!item)
        return;
    if (request->value == SHELF_SWITCH)
        flip(app, item);
    else if (request->value == SHELF_PLAY)
        play(app, item);
    else if (request->value == SHELF_SEND)
        send(app, item);
    else
        take_away(app, item);
}
