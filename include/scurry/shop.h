/* What of the catalogue the player has, wears and can buy. */
#ifndef SCURRY_SHOP_H
#define SCURRY_SHOP_H

#include "scurry/context.h"

typedef enum Standing {
    STANDING_OWNED, /* it is free, earned or bought */
    STANDING_AFFORDABLE,
    STANDING_DEAR,
    STANDING_LOCKED, /* only a mission gives it */
} Standing;

Standing shop_standing(const Context *context, const Ware *ware);

/* The id in the settings, and what is worn for it: the default if that is unknown or has not been paid for. */
const char *shop_chosen(const Settings *settings, WareKind kind);
const Ware *shop_worn(const Catalogue *catalogue, const Store *store, WareKind kind);
Settings shop_wearing(Settings settings, const Ware *ware);

/* As store_buy(). */
bool shop_buy(Store *store, const Ware *ware, Diag *diag);

/* Whether it is the last `coins` of the balance that have made it affordable, and whether that holds for any. */
bool shop_is_new(const Context *context, const Ware *ware, int64_t coins);
bool shop_has_news(const Context *context, WareKind kind, int64_t coins);

/* The cheapest thing that is still to be bought. */
typedef struct ShopGoal {
    const Ware *ware; /* NULL once there is none */
    int64_t missing;  /* coins; 0 if it can be bought */
    char text[200];   /* "35 more coins for the Moss skin", "You can buy the Moss skin", or empty */
} ShopGoal;

ShopGoal shop_goal(const Context *context);

#endif
