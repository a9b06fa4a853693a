/* Which packs each venue has. */
#include "venue.h"

static bool is_in_use(const Shelved *item)
{
    return item->on && !item->mistakes.errors && !item->held;
}

static bool is_part_of(const Shelved *item, const Shelved *campaign)
{
    return campaign && (item == campaign || (campaign->leans && item->given && item < campaign));
}

static bool lends_gameplay(const Shelved *item, VenueKind kind)
{
    if (kind == VENUE_GIVEN)
        return item->given;
    bool may_play = item->has_gameplay || item->given; /* its author may add some while the game runs */
    if (!is_in_use(item) || !may_play || kind == VENUE_DAILY || kind == VENUE_CAMPAIGN)
        return false;
    return item->likeness == PLAYS_ALIKE || (kind == VENUE_HOME && item->likeness == PLAYS_OTHERWISE);
}

/* Where there is no room, what is being played comes before the last of the others. */
static void add(Res *res, Pack *pack)
{
    res->pack_count += res->pack_count < PACK_MAX_LAID;
    res->packs[res->pack_count - 1] = pack;
}

Lay venue_lay(const Venues *venues, Venue venue)
{
    const Shelf *shelf = &venues->shelf;
    const Shelved *campaign = venue.kind == VENUE_CAMPAIGN ? shelf_find(shelf, venue.pack.text) : NULL, *leaner = NULL;
    Lay lay = {res_bare(&venues->given), res_bare(&venues->given)};
    if (venue.kind == VENUE_DAILY && lay.play.built_in)
        lay.play.folder = lay.play.built_in;
    for (int i = 0; i < shelf->count; i++)
        if (venue.kind == VENUE_HOME && shelf->items[i].leans && lends_gameplay(&shelf->items[i], venue.kind))
            leaner = &shelf->items[i];
    for (int i = 0; i < shelf->count; i++) {
        const Shelved *item = &shelf->items[i];
        if (is_in_use(item) && item != campaign)
            add(&lay.looks, item->pack);
        if (lends_gameplay(item, venue.kind) || is_part_of(item, campaign) || is_part_of(item, leaner)) {
            add(&lay.play, item->pack);
            lay.laid[lay.play.pack_count - 1] = item;
        }
    }
    if (campaign)
        add(&lay.looks, campaign->pack);
    if (venues->visitor)
        add(&lay.looks, venues->visitor);
    return lay;
}
