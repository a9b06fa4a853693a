#include "heroes.h"

#include <string.h>

int heroes_first_with_rig(const Catalogue *catalogue, const Ware *skin)
{
    int index = 0;
    while (strcmp(catalogue->wares[WARE_SKIN][index].rig, skin->rig) != 0)
        index++;
    return index;
}

static bool load(Heroes *heroes, int index, Diag *diag)
{
    const char *rig = heroes->catalogue->wares[WARE_SKIN][index].rig;
    heroes->tried[index] = true;
    bool loaded = figure_load(&heroes->figures[index], heroes->canvas, &heroes->res, rig, diag);
    heroes->figures[index].mirrored = heroes->catalogue->mirror && !strcmp(rig, HERO_RIG);
    return loaded;
}

bool heroes_load(Heroes *heroes, Canvas *canvas, const Res *res, const Catalogue *catalogue, Diag *diag)
{
    *heroes = (Heroes){canvas, *res, catalogue};
    bool loaded = load(heroes, 0, diag);
    for (int i = 1; i < catalogue->counts[WARE_SKIN]; i++) {
        const Ware *skin = &catalogue->wares[WARE_SKIN][i];
        Figure checked = {0};
        if (heroes_first_with_rig(catalogue, skin) == i)
            loaded &= figure_load(&checked, NULL, res, skin->rig, diag);
        figure_free(&checked);
    }
    return loaded;
}

void heroes_free(Heroes *heroes)
{
    for (int i = 0; i < MAX_WARES_OF_A_KIND; i++)
        figure_free(&heroes->figures[i]);
}

const Figure *heroes_figure(Heroes *heroes, const Ware *skin)
{
    int index = heroes_first_with_rig(heroes->catalogue, skin);
    if (!heroes->tried[index])
        load(heroes, index, DIAG_IGNORED);
    return &heroes->figures[heroes->figures[index].rig ? index : 0];
}
