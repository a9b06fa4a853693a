/* Coins, and what they have bought. A purchase is one line with the price that was paid, so it is in a file whole or
 * not at all, and a later change of prices alters no balance. */
#include "note.h"

int64_t store_balance(const Store *store)
{
    return profile_kind.funds(&store->real->profile_file.document);
}

bool store_has_bought(const Store *store, const char *name)
{
    return document_get(&store->real->profile_file.document, "bought", name) != NULL;
}

bool store_buy(Store *store, const char *name, int64_t price, Diag *diag)
{
    store = store->real;
    Transaction transaction = store_begin(store);
    if (!store_has_bought(store, name) && store_balance(store) >= price)
        ledger_change(&store->profile_file, CHANGE_SPEND, "bought", name, NULL, price);
    Buffer note = note_write(store, NULL, NULL, NULL);
    store_write(store, &transaction);
    note_send(store, &note);
    store_end(&transaction, diag);
    return store_has_bought(store, name);
}

int64_t store_unseen_coins(const Store *store)
{
    int64_t unseen =
        store->real->profile.totals.coins - document_count(&store->real->profile_file.document, "shop", "coins_seen");
    return unseen > 0 ? unseen : 0;
}

void store_see_coins(Store *store)
{
    profile_raise(store->real, "shop", "coins_seen", store->real->profile.totals.coins);
}
