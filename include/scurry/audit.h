/* What `scurry check` would say of a chunk's text, worked out a slice at a time. */
#ifndef SCURRY_AUDIT_H
#define SCURRY_AUDIT_H

#include "scurry/inquiry.h"
#include "scurry/survey.h"

/* Starts as {0}. */
typedef struct Audit {
    Content *content; /* with the chunk alone; NULL if it has a mistake */
    Diag notes;       /* mistakes and warnings */
    Inquiry *inquiry; /* with a question for each speed at which it is dealt, from the slowest */
    int speed_count;
    int rolled; /* how many of its movers have been seen to */

    /* Once the verdicts are in, and until it is done. */
    Survey *survey;
    Solver *solver;
    Proof *proofs; /* they stay */
} Audit;

/* In place of what it held. */
void audit_begin(Audit *audit, const Rules *rules, const char *file, const char *text);

/* One share of a frame's work. False, having done nothing, once all is known. */
bool audit_work(Audit *audit);

void audit_free(Audit *audit);

/* Those at which the only chunk of a content is tried. There is at least one. */
NumberList audit_speeds(const Content *content);

/* Where a hero may start to have a run-up to a place: the middle of its feet, on the nearest clear floor that is
 * far enough before it, or else at the start. */
RoutePoint run_up_to(const Chunk *chunk, double speed_px_s, double x, double y);

#endif
