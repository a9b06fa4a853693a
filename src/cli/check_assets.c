#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "scurry/actors.h"
#include "scurry/audio.h"
#include "scurry/backdrop.h"
#include "scurry/catalogue.h"
#include "scurry/input.h"
#include "scurry/mission.h"
#include "scurry/scene.h"
#include "scurry/ui.h"

static void check_unlocks(Check *check, const Res *res, const Missions *missions)
{
    Catalogue *catalogue = catalogue_load(res, DIAG_IGNORED);
    for (int i = 0; catalogue && i < missions->count; i++) {
        const Mission *mission = &missions->items[i];
        if (mission->unlocks[0] && !catalogue_find(catalogue, WARE_SKIN, mission->unlocks))
            diag_error(&check->diag, mission->unlocks_place, "there is no skin '%s' in skins.ini",
                       text_excerpt(span_of(mission->unlocks)).text);
    }
    free(catalogue);
}

/* Each is read over the rules, whose own mistakes are reported elsewhere. */
static void check_presets(Check *check)
{
    char *folder = path_join(check->res.folder, "presets");
    FileList presets = {0};
    file_list(folder, ".ini", &presets, DIAG_IGNORED);
    for (int i = 0; check->content && i < presets.count; i++) {
        Sources sources = {0};
        Diag found = {0};
        sources_read_rules(&sources, check->res.folder, presets.paths[i], &found);
        content_free(content_build(&sources, &found));
        for (int j = 0; j < found.count; j++) {
            const Diagnostic *item = &found.items[j];
            if (item->severity == SEVERITY_ERROR && strcmp(item->file, presets.paths[i]) == 0)
                diag_error(&check->diag, (Place){item->file, item->line, item->column}, "%s", item->message);
        }
        diag_free(&found);
    }
    file_list_free(&presets);
    free(folder);
}

void check_assets(Check *check, FileList *asked)
{
    FileList borrowed = {0};
    Res res = check->res;
    res.borrowed = &borrowed;
    res.asked = asked;
    check->diag.strict = !check->linked;
    check_presets(check);
    input_tuning_free(input_tuning_load(&res, &check->diag));
    backdrop_check(&res, check->content, &check->diag);
    Missions missions = {0};
    missions_load(&res, &missions, &check->diag);
    check_unlocks(check, &res, &missions);
    missions_free(&missions);
    actors_check(&res, check->content, &check->diag);
    scene_check(&res, &check->diag);
    audio_check(&res, &check->diag);
    ui_check(&res, &check->diag);
    check->diag.strict = true;
    res_warn_of_borrowed(check->res.folder, &borrowed, &check->diag);
    file_list_free(&borrowed);
}
