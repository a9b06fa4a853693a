/* What map_picture.h draws with. */
#ifndef SCURRY_TABLEAU_H
#define SCURRY_TABLEAU_H

#include "../actors/actor_pictures.h"
#include "scurry/backdrop.h"
#include "scurry/map_picture.h"

typedef struct Tableau Tableau;

/* It borrows the backdrop and the actors. NULL if the art has gone bad since the scene's was loaded. */
Tableau *tableau_new(Canvas *canvas, const Res *res, Backdrop *backdrop, Actors *actors);
void tableau_free(Tableau *tableau); /* NULL is fine */

void tableau_draw_map(Tableau *tableau, Rect window, const MapPicture *picture);
void tableau_draw_swatch(Tableau *tableau, const MapPicture *picture);

#endif
