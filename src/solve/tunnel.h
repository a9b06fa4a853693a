/* Ledges that crumble, under a roof too low to stand up in. A hero there cannot hop on, and so falls in a set time. */
#ifndef SCURRY_SOLVE_TUNNEL_H
#define SCURRY_SOLVE_TUNNEL_H

#include "way.h"

/* Starts as {0}, and carries over from one strip to the next. */
typedef struct Tunnel {
    double y, ticks; /* any hero at this height has had nothing but such ledges for so long */
    bool thrown;     /* a hero may be on the way up while it crouches */
} Tunnel;

void tunnel_follow(Tunnel *tunnel, const Strip *strip);

/* Whether it is such a ledge, and stays roofed for as long as a jump from it could be put off. */
bool tunnel_has(const Strip *strip, const Item *floor);

/* For one that it has: whether no hero can be on it any more. */
bool tunnel_has_fallen(const Tunnel *tunnel, const Strip *strip, const Item *floor);

#endif
