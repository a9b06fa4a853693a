#include "check.h"
#include "scurry/backdrop.h"
#include "scurry/input.h"
#include "scurry/mission.h"
#include "scurry/scene.h"
#include "scurry/ui.h"

void check_assets(Check *check)
{
    input_tuning_free(input_tuning_load(check->res, &check->diag));
    backdrop_check(check->res, check->content, &check->diag);
    Missions missions = {0};
    missions_load(check->res, &missions, &check->diag);
    missions_free(&missions);
    scene_check(check->res, &check->diag);
    ui_check(check->res, &check->diag);
}
