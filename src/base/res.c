#include "scurry/res.h"

#include <stdlib.h>

char *res_asset(const Res *res, const char *name)
{
    char *own = path_join(res->folder, name);
    if (!res->built_in || file_exists(own))
        return own;
    char *built_in = path_join(res->built_in, name);
    bool found = file_exists(built_in);
    free(found ? own : built_in);
    return found ? built_in : own;
}
