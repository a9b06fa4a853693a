/* Finding the packs, and what each does to the game. */
#include <stdlib.h>
#include <string.h>

#include "scurry/journey.h"
#include "scurry/shelf.h"

Shelved *shelf_find(const Shelf *shelf, const char *id)
{
    for (int i = 0; i < shelf->count; i++)
        if (text_is(shelf->items[i].id.text, id))
            return &shelf->items[i];
    return NULL;
}

const char *shelved_title(const Shelved *item)
{
    return item->pack ? item->pack->about.title : path_name(item->path);
}

bool shelved_is_course(const Shelved *item)
{
    return item->text_only && !item->level_count && item->chunk_count &&
           (item->chunk_count == 1 || item->likeness == PLAYS_MORE);
}

/* A zip is slow to unpack, so an open one is kept. */
static Pack *take_or_open(Shelf *old, const char *path, Diag *diag)
{
    for (Shelved *item = old->items; old->count && item < old->items + old->count; item++) {
        if (item->given || item->stale || !item->pack || strcmp(item->path, path) != 0)
            continue;
        Pack *pack = item->pack;
        if (file_is_folder(path) && !pack_reload(pack, diag))
            return NULL;
        item->pack = NULL;
        return pack;
    }
    return pack_open(path, diag);
}

static bool is_given(const Res *given, PackId id)
{
    for (int i = 0; i < given->pack_count; i++)
        if (text_is(shelf_id(given->packs[i]->name).text, id.text))
            return true;
    return false;
}

/* One that is given stands in for its installed namesake. */
static void list_installed(Shelf *shelf, Shelf *old, const Store *store, const Res *given, Diag *diag)
{
    char *folder = store_path(store, "packs");
    FileList list = {0};
    if (folder && file_exists(folder))
        file_list(folder, "", &list, diag);
    for (int i = 0; i < list.count; i++) {
        const char *path = list.paths[i];
        Shelved item = {shelf_id(path_name(path))};
        const Shelved *namesake = shelf_find(shelf, item.id.text);
        if (is_given(given, item.id))
            continue;
        if (!file_is_folder(path) && !pack_is_at(path)) {
            diag_warning(diag, WHOLE_FILE(path), "left out: a pack is a folder or a .zip");
        } else if (namesake) {
            diag_warning(diag, WHOLE_FILE(path), "left out: %s has that name too; rename or remove one",
                         path_name(namesake->path));
        } else if (shelf->count == SHELF_MAX_PACKS) {
            diag_warning(diag, WHOLE_FILE(folder), "only the first %d packs here are read", SHELF_MAX_PACKS);
            break;
        } else {
            item.path = mem_string(path);
            item.pack = take_or_open(old, path, &item.mistakes);
            item.on = store_pack_is_on(store, item.id.text);
            *MEM_PUSH(shelf->items, shelf->count) = item;
        }
    }
    file_list_free(&list);
    free(folder);
}

static void list_given(Shelf *shelf, const Shelf *old, const Res *given)
{
    for (int i = 0; i < given->pack_count; i++) {
        Pack *pack = given->packs[i];
        Shelved item = {shelf_id(pack->name), mem_string(pack->folder), pack, .given = true};
        size_t length = strlen(item.id.text);
        if (shelf_find(shelf, item.id.text))
            snprintf(item.id.text + length, sizeof item.id.text - length, "-%d", i + 1);
        const Shelved *before = shelf_find(old, item.id.text);
        item.on = !before || before->on;
        *MEM_PUSH(shelf->items, shelf->count) = item;
    }
}

static Content *load_with(Shelved *item, const Res *given)
{
    Res res = res_bare(given);
    res.packs[res.pack_count++] = item->pack;
    Content *content = content_load(&res, NULL, NULL, &item->mistakes);
    if (content || !item->given)
        return content;
    diag_free(&item->mistakes);
    item->leans = true;
    res = *given;
    for (res.pack_count = 1; res.packs[res.pack_count - 1] != item->pack;)
        res.pack_count++;
    return content_load(&res, NULL, NULL, &item->mistakes);
}

static void count_stars(Shelved *item, const Content *content, Store *store, PackId folder)
{
    char *name = shelf_records_name(folder, (const Shelved *[]){item}, 1);
    Store *records = store_open_apart(store, name, DIAG_IGNORED);
    for (int i = 0; i < content->level_count; i++)
        if (pack_holds(item->pack, content->levels[i].file)) {
            item->level_count++;
            item->stars += journey_stars(content, records, i);
        }
    store_free(records);
    free(name);
}

/* Missions of its own would feed the real ones, so they too call for records apart. */
static void examine(Shelved *item, const Content *plain, const Content *content)
{
    Bundle texts = {0};
    item->text_only = pack_bundle(item->pack, &texts, DIAG_IGNORED);
    bundle_free(&texts);
    char *missions = pack_find(item->pack, "missions.ini");
    item->has_gameplay = item->has_missions = missions;
    free(missions);
    for (const Source *source = content->sources.items; source < content->sources.items + content->sources.count;
         source++)
        if (pack_holds(item->pack, source->path)) {
            item->has_gameplay = true;
            item->chunk_count += source->kind == SOURCE_CHUNK;
        }
    item->likeness = plain ? content_likeness(plain, content) : PLAYS_OTHERWISE;
    if (item->has_missions && item->likeness == PLAYS_ALIKE)
        item->likeness = PLAYS_OTHERWISE;
}

void shelf_scan(Shelf *shelf, Shelf *old, Store *store, const Res *given, Diag *diag)
{
    list_installed(shelf, old, store, given, diag);
    list_given(shelf, old, given);
    Res bare = res_bare(given);
    Content *plain = shelf->count ? content_load(&bare, NULL, NULL, DIAG_IGNORED) : NULL;
    PackId folder = plain ? shelf_folder_id(&bare, plain) : (PackId){0};
    for (int i = 0; i < shelf->count; i++) {
        Shelved *item = &shelf->items[i];
        Content *content = item->pack ? load_with(item, given) : NULL;
        if (!content)
            continue;
        examine(item, plain, content);
        count_stars(item, content, store, folder);
        content_free(content);
    }
    content_free(plain);
}

void shelf_free(Shelf *shelf)
{
    for (int i = 0; i < shelf->count; i++) {
        if (!shelf->items[i].given)
            pack_free(shelf->items[i].pack);
        diag_free(&shelf->items[i].mistakes);
        free(shelf->items[i].path);
    }
    free(shelf->items);
    *shelf = (Shelf){0};
}
