#include "check.h"
#include "scurry/actors.h"
#include "scurry/audio.h"
#include "scurry/backdrop.h"
#include "scurry/input.h"
#include "scurry/mission.h"
#include "scurry/scene.h"
#include "scurry/ui.h"

static void check_unlocks(Check *check, const Res *res, const Missions *missions)
{
    Wardrobe *wardrobe = wardrobe_new(NULL, res, DIAG_IGNORED);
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

static void report_borrowed(Check *check, const FileList *borrowed)
{
    enum { MOST_NAMED = 5 };
    Buffer names = {0};
    for (int i = 0; i < borrowed->count && i < MOST_NAMED; i++)
        buffer_format(&names, "%s%s", i ? ", " : "", borrowed->paths[i]);
    if (borrowed->count > MOST_NAMED)
        buffer_format(&names, " and %d more", borrowed->count - MOST_NAMED);
    if (borrowed->count)
        diag_warning(&check->diag, WHOLE_FILE(check->res),
                     "this folder lacks %d asset%s, which the built-in one supplies: %s", borrowed->count,
                     borrowed->count == 1 ? "" : "s", names.data);
    buffer_free(&names);
}

void check_assets(Check *check)
{
    FileList borrowed = {0};
    Res res = cli_res(check->res);
    res.borrowed = &borrowed;
    input_tuning_free(input_tuning_load(&res, &check->diag));
    backdrop_check(&res, check->content, &check->diag);
    Missions missions = {0};
    missions_load(res.folder, &missions, &check->diag);
    check_unlocks(check, &res, &missions);
    missions_free(&missions);
    actors_check(&res, check->content, &check->diag);
    scene_check(&res, &check->diag);
    audio_check(&res, &check->diag);
    ui_check(&res, &check->diag);
    report_borrowed(check, &borrowed);
    file_list_free(&borrowed);
}
