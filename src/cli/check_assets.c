#include "check.h"
#include "scurry/input.h"

void check_assets(Check *check)
{
    input_tuning_free(input_tuning_load(check->res, &check->diag));
}
