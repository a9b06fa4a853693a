/* A wooden sign with an author's text: a [sign NAME] section of a level or a chunk. It cannot change a run. */
#ifndef SCURRY_SIGN_H
#define SCURRY_SIGN_H

enum {
    MAX_SIGNS = 16, /* in one file */
    SIGN_MAX_CHARACTERS = 48,
    SIGN_AT_START = -1,
    SIGN_WIDTH_PX = 256, /* of the widest board */
};

typedef struct Sign {
    char text[4 * SIGN_MAX_CHARACTERS + 1];
    int step;            /* in a level: an index into its chunks, or SIGN_AT_START for the ground before them */
    double x, y;         /* of the foot of its post, in that chunk's space */
    double clearance_px; /* from there up to its board */
} Sign;

#endif
