/* A guest is a course that came in a link, alone or under a challenge. It is played on the gameplay files that it was
 * made with, and proved fair or not while it is played. */
#ifndef SCURRY_GUEST_H
#define SCURRY_GUEST_H

#include "scurry/inquiry.h"
#include "scurry/replay.h"

typedef struct Guest {
    char *name;
    Bundle files;
    Content *content;
    RunSpec start;
    int *levels; /* the numbers of its own, in order */
    int level_count;
    Inquiry *inquiry; /* into all that it can deal. Its owner works it */
    int question_count;
} Guest;

/* It starts at its first level. A lone chunk is run once, several are strung into a level, and files with no map
 * play Endless on `seed`. NULL with the mistakes in the files. */
Guest *guest_of_course(const char *name, const Bundle *files, const Sources *base, uint64_t seed, Diag *diag);
/* `files` are those that the replay has changed. */
Guest *guest_of_challenge(const char *name, const Bundle *files, const Replay *replay);
void guest_free(Guest *guest); /* NULL is fine */

/* The number of the level after this one, or 0. */
int guest_next_level(const Guest *guest, int number);

/* The first that is known to be unfair, or else the first that is left undecided. NULL while there is neither. */
const Finding *guest_trouble(const Guest *guest);

#endif
