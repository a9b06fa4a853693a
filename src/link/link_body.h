/* What a link holds, to bytes and back. */
#ifndef SCURRY_LINK_BODY_H
#define SCURRY_LINK_BODY_H

#include "scurry/link.h"

/* Starts as {0}. */
typedef struct Body {
    int edition_number;
    Sources edition;
    bool is_challenge;

    char *name;
    Bundle files;

    Sources sources;
    RunSpec spec;
    bool assist;
    Command *commands;
    int ticks;
    unsigned outcome; /* a few bits of its last hash, which tell if it plays differently where it is opened */
} Body;

enum { OUTCOME_BITS = 20 };

/* Each gives false with the cause. */
bool body_write(Body *body, Buffer *out, Diag *diag);
bool body_read(const Buffer *in, Body *body, Diag *diag);
void body_free(Body *body);

#endif
