/* What the chunk editor says of a map. Each verdict has an icon and words, so none rests on its colour. */
#ifndef SCURRY_DESK_WORDS_H
#define SCURRY_DESK_WORDS_H

#include "desk.h"

typedef struct Remark {
    Icon icon;
    Colour colour;
    Caption text;
} Remark;

Remark remark_on_finding(const Desk *desk, const Finding *finding);
Remark remark_on_note(const Desk *desk, const Diagnostic *note);

/* What matters most at the moment. */
Remark desk_status(const Desk *desk, const Context *context);

/* Of one that is stuck: what the hero does not get past. */
Cell finding_cell(const Desk *desk, const Finding *finding);

#endif
