/* Lets the game link until the view has a wardrobe. */
#include "scurry/actors.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define WEAK __attribute__((weak))

WEAK Wardrobe *wardrobe_new(Canvas *canvas, const char *res, Diag *diag)
{
    return NULL;
}
WEAK void wardrobe_free(Wardrobe *wardrobe)
{
}
WEAK int wardrobe_count(const Wardrobe *wardrobe)
{
    return 0;
}
WEAK const char *wardrobe_id(const Wardrobe *wardrobe, int skin)
{
    return "";
}
WEAK const char *wardrobe_name(const Wardrobe *wardrobe, int skin)
{
    return "";
}
WEAK void wardrobe_draw(Wardrobe *wardrobe, Portrait portrait, Rect area)
{
}
