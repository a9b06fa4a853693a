/* The figures that the hero's skins are drawn with. */
#ifndef SCURRY_HEROES_H
#define SCURRY_HEROES_H

#include "figure.h"

typedef struct Heroes {
    Canvas *canvas;
    Res res;
    const Catalogue *catalogue;
    Figure figures[MAX_WARES_OF_A_KIND]; /* at the index of the first skin that names each */
    bool tried[MAX_WARES_OF_A_KIND];
} Heroes;

/* Loads the first skin's figure, and reports the mistakes of the others. `catalogue` must outlive it. */
bool heroes_load(Heroes *heroes, Canvas *canvas, const Res *res, const Catalogue *catalogue, Diag *diag);
void heroes_free(Heroes *heroes);
/* The index of the first skin that has the same rig as this one. */
int heroes_first_with_rig(const Catalogue *catalogue, const Ware *skin);
/* It is loaded when first asked for. If it cannot be, the first skin's stands in. */
const Figure *heroes_figure(Heroes *heroes, const Ware *skin);

#endif
