#include "check.h"

void check_assets(Check *check)
{
    (void)check;
}
