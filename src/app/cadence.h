/* How much time each frame plays. A display shows frames evenly however unevenly they begin, so one that is about on
 * time plays one refresh. A refresh is measured: a browser does not tell its rate, and a desktop may tell a wrong one.
 */
#ifndef SCURRY_CADENCE_H
#define SCURRY_CADENCE_H

enum { CADENCE_GAPS = 32 };

/* Starts as {0}. */
typedef struct Cadence {
    double gaps_s[CADENCE_GAPS]; /* between the latest frames, oldest first */
    int count;
    double behind_s; /* real time that has not been played */
} Cadence;

/* The time to play in a frame that begins `gap_s` after the last. Over many frames, the two add up to the same. */
double cadence_frame(Cadence *cadence, double gap_s);

#endif
