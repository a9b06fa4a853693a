#include "check.h"
#include "scurry/actors.h"
#include "scurry/audio.h"
#include "scurry/backdrop.h"
#include "scurry/input.h"
#include "scurry/mission.h"
#include "scurry/scene.h"
#include "scurry/ui.h"

static void check_unlocks(Check *check, const Missions *missions)
{
    Diag reported_elsewhere = {0};
    Wardrobe *wardrobe = wardrobe_new(NULL, check->res, &reported_elsewhere);
    diag_free(&reported_elsewhere);
    for (int i = 0; wardrobe && i < missions->count; i++) {
        const Mission *mission = &missions->items[i];
        bool known = !mission->unlocks[0];
        for (int skin = 0; skin < wardrobe_count(wardrobe); skin++)
            known = known || text_is(mission->unlocks, wardrobe_id(wardrobe, skin));
        if (!known)
            diag_error(&check->diag, mission->unlocks_place, "there is no skin '%s' in skins.ini",
                       text_excerpt(span_of(mission->unlocks)).text);
    }
    wardrobe_free(wardrobe);
}

void check_assets(Check *check)
{
    input_tuning_free(input_tuning_load(check->res, &check->diag));
    backdrop_check(check->res, check->content, &check->diag);
    Missions missions = {0};
    missions_load(check->res, &missions, &check->diag);
    check_unlocks(check, &missions);
    missions_free(&missions);
    actors_check(check->res, check->content, &check->diag);
    scene_check(check->res, &check->diag);
    audio_check(check->res, &check->diag);
    ui_check(check->res, &check->diag);
}
