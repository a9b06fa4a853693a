/* What the game plays on without, or finds a stand-in for. Each is said, with the file and the cause. */
#include <stdlib.h>

#include "app_state.h"

static void check_worn(const Catalogue *catalogue, const Settings *settings, Diag *diag)
{
    static const char *const defaults[WARE_KIND_COUNT] = {DEFAULT_SKIN, DEFAULT_SCARF, DEFAULT_TRAIL};
    for (WareKind kind = 0; kind < WARE_KIND_COUNT; kind++) {
        const char *worn = shop_chosen(settings, kind);
        if (!text_is(worn, defaults[kind]) && !catalogue_find(catalogue, kind, worn))
            diag_warning(diag, WHOLE_FILE("settings.ini"), "there is no %s '%s' in %sshop.ini, so %s is worn",
                         ware_words[kind], text_excerpt(span_of(worn)).text, kind == WARE_SKIN ? "skins.ini or " : "",
                         catalogue->wares[kind]->name);
    }
}

static void check_skins(const App *app, Diag *diag)
{
    const Catalogue *catalogue = app->resources.assets.catalogue;
    check_worn(catalogue, store_settings(app->store), diag);
    const Missions *missions = &app->resources.assets.missions;
    for (const Mission *mission = missions->items; missions->count && mission < missions->items + missions->count;
         mission++)
        if (mission->unlocks[0] && !catalogue_find(catalogue, WARE_SKIN, mission->unlocks))
            diag_warning(diag, mission->unlocks_place, "there is no skin '%s' in skins.ini, so this unlocks nothing",
                         text_excerpt(span_of(mission->unlocks)).text);
}

void omissions_of_assets(App *app)
{
    Diag diag = {0};
    check_skins(app, &diag);
    char *missions = path_join(app->options.res.folder, "missions.ini");
    if (!file_exists(missions) && !app->resources.assets.missions.count &&
        !app->options.chunk) /* practice has none anyway */
        diag_warning(&diag, WHOLE_FILE(missions), "there is no such file, so there are no missions");
    free(missions);
    app_report(app, &diag);
}

void omissions_of_folder(App *app)
{
    Resources *resources = &app->resources;
    const FileList *all = &resources->borrowed;
    if (all->count == resources->borrowed_told)
        return;
    Diag diag = {0};
    FileList untold = {.paths = all->paths + resources->borrowed_told, .count = all->count - resources->borrowed_told};
    res_warn_of_borrowed(app->options.res.folder, &untold, &diag);
    resources->borrowed_told = all->count;
    diag_print(&diag, stderr); /* an older copy of res/ is meant to look as it did, so no notice covers it */
    diag_free(&diag);
}

static bool has_biome(const Res *res, const char *name, Diag *diag)
{
    FileList files = {0};
    bool found = false;
    res_list(res, "biomes", ".ini", &files, diag);
    for (int i = 0; i < files.count; i++) {
        char *stem = path_stem(files.paths[i]);
        found |= text_is(stem, name);
        free(stem);
    }
    file_list_free(&files);
    return found;
}

/* A replay or a link brings no pictures. */
static void check_stand_ins(App *app, const char *file, const Content *content, RunSpec spec)
{
    Diag diag = {0};
    const Res *res = &app->options.res;
    const Rules *rules = &content->rules;
    const Level *level = spec.mode == MODE_JOURNEY ? content_level(content, spec.level) : NULL;
    if (level && level->biome[0] && !has_biome(res, level->biome, &diag))
        diag_warning(&diag, WHOLE_FILE(file), "its biome '%s' is not in biomes/, so another stands in",
                     text_excerpt(span_of(level->biome)).text);
    for (const EnemyKind *kind = rules->enemies; kind < rules->enemies + rules->enemy_count; kind++) {
        char *folder = res_asset(res, "rigs/%s", kind->rig);
        if (!file_is_folder(folder))
            diag_warning(&diag, WHOLE_FILE(file), "its rig '%s' is not in rigs/, so another stands in",
                         text_excerpt(span_of(kind->rig)).text);
        free(folder);
    }
    app_report(app, &diag);
}

void omissions_of_replay(App *app, const Replay *replay)
{
    check_stand_ins(app, replay->file, replay->content, replay->spec);
}

void omissions_of_guest(App *app)
{
    check_stand_ins(app, app->guest->name, app->guest->content, app->guest->start);
}
