/* res/skins.ini: the hero's looks, and the colours of its scarf. */
#ifndef SCURRY_SKINS_H
#define SCURRY_SKINS_H

#include "figure.h"

enum { MAX_SKINS = 32, MAX_SCARVES = 16, SKIN_NAME_SIZE = 128 };

typedef struct Skin {
    char id[SKIN_NAME_SIZE], name[SKIN_NAME_SIZE], rig_skin[SKIN_NAME_SIZE];
    Colour tint;
} Skin;

typedef struct Skins {
    int format;
    bool mirror;
    Colour scarves[MAX_SCARVES];
    Skin items[MAX_SKINS];
    int scarf_count, count;
} Skins;

/* If it finds no mistake there is at least one skin and one scarf. */
bool skins_load(Skins *skins, const Res *res, Diag *diag);

Colour skins_scarf(const Skins *skins, int stage);

/* How the hero looks in a skin. NULL or an unknown id gives the first. */
FigureStyle skins_style(const Skins *skins, const Rig *hero, const char *id, int stage);

#endif
