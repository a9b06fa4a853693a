/* A venue is a choice of gameplay files, with the records that go with them. Every pack that is on lends its looks and
 * sounds to all venues. */
#ifndef SCURRY_VENUE_H
#define SCURRY_VENUE_H

#include "scurry/shelf.h"

typedef enum VenueKind {
    VENUE_GIVEN,    /* just what the command line named, as `scurry sim` has it */
    VENUE_HOME,     /* the title and Endless: the resource folder, with the packs that change Endless */
    VENUE_JOURNEY,  /* the resource folder */
    VENUE_DAILY,    /* the built-in one */
    VENUE_CAMPAIGN, /* the resource folder with one pack, and only that one's levels */
} VenueKind;

typedef struct Venue {
    VenueKind kind;
    PackId pack; /* of a campaign */
} Venue;

typedef struct Venues {
    Venue now;
    Res given;
    Shelf shelf;
    bool stale;    /* files have changed since the shelf and the records were chosen */
    Store *real;   /* App.store is this, or records apart */
    char *records; /* their name, or NULL */
    Pack *visitor; /* the looks of a course from a link, or NULL */
    Shelf *spent;  /* whose packs may still be read, since nothing could be loaded in their place */
    int spent_count;
} Venues;

/* The files of a venue. */
typedef struct Lay {
    Res looks, play;
    const Shelved *laid[PACK_MAX_LAID]; /* as in `play` */
} Lay;

Lay venue_lay(const Venues *venues, Venue venue);

#endif
