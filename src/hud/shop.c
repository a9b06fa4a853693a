#include "scurry/shop.h"

#include <stdio.h>

typedef struct Receipt {
    char key[WARE_NAME_SIZE + 8];
} Receipt;

/* Its key in the profile. */
static Receipt receipt_of(const Ware *ware)
{
    Receipt receipt;
    snprintf(receipt.key, sizeof receipt.key, "%s-%s", ware_words[ware->kind], ware->id);
    return receipt;
}

static bool is_acquired(const Store *store, const Ware *ware)
{
    return store_has_bought(store, receipt_of(ware).key) ||
           (ware->kind == WARE_SKIN && store_has(store, MARK_SKIN_UNLOCKED, ware->id));
}

static bool is_for_sale(const Store *store, const Ware *ware)
{
    return ware->price && !is_acquired(store, ware);
}

Standing shop_standing(const Context *context, const Ware *ware)
{
    if (is_acquired(context->store, ware))
        return STANDING_OWNED;
    if (ware->price)
        return store_balance(context->store) >= ware->price ? STANDING_AFFORDABLE : STANDING_DEAR;
    return ware->kind == WARE_SKIN && missions_unlocking(context->missions, ware->id) ? STANDING_LOCKED
                                                                                      : STANDING_OWNED;
}

const char *shop_chosen(const Settings *settings, WareKind kind)
{
    return kind == WARE_SKIN ? settings->skin : kind == WARE_SCARF ? settings->scarf : settings->trail;
}

const Ware *shop_worn(const Catalogue *catalogue, const Store *store, WareKind kind)
{
    const Ware *ware = catalogue_choose(catalogue, kind, shop_chosen(store_settings(store), kind));
    return is_for_sale(store, ware) ? catalogue->wares[kind] : ware;
}

Settings shop_wearing(Settings settings, const Ware *ware)
{
    char *const ids[WARE_KIND_COUNT] = {settings.skin, settings.scarf, settings.trail};
    snprintf(ids[ware->kind], STORE_NAME_SIZE, "%.*s", STORE_NAME_SIZE - 1, ware->id);
    return settings;
}

bool shop_buy(Store *store, const Ware *ware, Diag *diag)
{
    return !is_for_sale(store, ware) || store_buy(store, receipt_of(ware).key, ware->price, diag);
}

static bool is_new_at(const Store *store, const Ware *ware, int64_t balance, int64_t coins)
{
    return ware->price <= balance && ware->price > balance - coins && is_for_sale(store, ware);
}

bool shop_is_new(const Context *context, const Ware *ware, int64_t coins)
{
    return is_new_at(context->store, ware, store_balance(context->store), coins);
}

bool shop_has_news(const Context *context, WareKind kind, int64_t coins)
{
    int64_t balance = store_balance(context->store);
    for (int i = 0; i < context->catalogue->counts[kind]; i++)
        if (is_new_at(context->store, &context->catalogue->wares[kind][i], balance, coins))
            return true;
    return false;
}

ShopGoal shop_goal(const Context *context)
{
    const Catalogue *catalogue = context->catalogue;
    ShopGoal goal = {0};
    for (int kind = 0; kind < WARE_KIND_COUNT; kind++)
        for (const Ware *ware = catalogue->wares[kind]; ware < catalogue->wares[kind] + catalogue->counts[kind]; ware++)
            if ((!goal.ware || ware->price < goal.ware->price) && is_for_sale(context->store, ware))
                goal.ware = ware;
    if (!goal.ware)
        return goal;
    int64_t balance = store_balance(context->store);
    const char *name = goal.ware->name, *word = ware_words[goal.ware->kind];
    goal.missing = goal.ware->price > balance ? goal.ware->price - balance : 0;
    if (goal.missing)
        snprintf(goal.text, sizeof goal.text, "%s more coin%s for the %s %s", ui_count(goal.missing).text,
                 goal.missing == 1 ? "" : "s", name, word);
    else
        snprintf(goal.text, sizeof goal.text, "You can buy the %s %s", name, word);
    return goal;
}
