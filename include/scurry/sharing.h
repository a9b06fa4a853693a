/* What pages show of links: the one that is being sent, and the course that one has brought. */
#ifndef SCURRY_SHARING_H
#define SCURRY_SHARING_H

#include "scurry/guest.h"
#include "scurry/page.h"

extern const Page share_page, challenge_page, course_page;

/* What REQUEST_SHARE hands over. The first makes the link and opens the share page, which offers the others. */
typedef enum ShareWhat { SHARE_RUN, SHARE_LINK, SHARE_CARD, SHARE_FILE, SHARE_SEED } ShareWhat;

typedef struct Sending {
    char *link;      /* NULL for a run that is too long for one */
    Caption message; /* that goes with it */
    bool of_course;  /* and not of the run in hand */
} Sending;

/* Whether Context.guest is proved fair, in a few words. It is centred on (x, y). */
void course_draw_badge(const Context *context, double x, double y);

#endif
