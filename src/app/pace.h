/* How much time each frame plays. A display shows frames evenly however unevenly they begin, so one that is about on
 * time plays one refresh. A refresh is measured: a browser does not tell its rate, and a desktop may tell a wrong one.
 */
#ifndef SCURRY_PACE_H
#define SCURRY_PACE_H

enum { PACE_GAPS = 32 };

/* Starts as {0}. */
typedef struct Pace {
    double gaps_s[PACE_GAPS]; /* between the latest frames, oldest first */
    int count;
    double behind_s; /* real time that has not been played */
} Pace;

/* The time to play in a frame that begins `gap_s` after the last. Over many frames, the two add up to the same. */
double pace_frame(Pace *pace, double gap_s);

#endif
