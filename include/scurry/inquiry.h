/* Verdicts on chunks, worked out a slice at a time by a caller with frames to draw. Work is counted in steps, which are
 * simulated ticks, so what is found is the same on every machine and however it is sliced. Every question gets a
 * glance before any gets a long search, and its verdict before any gets a long search for details. */
#ifndef SCURRY_INQUIRY_H
#define SCURRY_INQUIRY_H

#include "scurry/solve.h"

enum {
    INQUIRY_FRAME_STEPS = 3000, /* a few milliseconds */
    INQUIRY_FRAME_SHARES = 6,   /* between which a frame can leave off; see ration.h */
    INQUIRY_SHARE_STEPS = INQUIRY_FRAME_STEPS / INQUIRY_FRAME_SHARES,
    INQUIRY_MOST_STEPS = 20000000, /* for all the questions together, in SOLVE_MEMORY_BYTES; the rest are undecided */
};

typedef struct Question {
    int chunk;
    double speed_px_s;
    int level; /* the number of the one whose hearts and tuning apply, or 0 */
} Question;

typedef struct Finding {
    bool final;
    bool stuck; /* `proof.x` and `proof.y` say where the trouble is, or until it is final where it seems to be */
    /* Undecided until the verdict is known, which is before its details are; `refuted` may tell sooner still that it is
     * not fair. A clearing is fair if the autopilot wins it, undecided if the enemies beat it, and has no route if it
     * cannot cross the ground. */
    Proof proof;
    Route route; /* of a proof with a window, by the time that it is final; otherwise empty */
} Finding;

static inline bool finding_has_verdict(const Finding *finding)
{
    return finding->final || finding->proof.verdict != VERDICT_UNDECIDED;
}

typedef struct Inquiry Inquiry;

/* Both are cheap, so begin afresh after each change. `content` must outlive it. A question may be asked twice. */
Inquiry *inquiry_new(const Content *content, const Question *questions, int count);
void inquiry_free(Inquiry *inquiry);

/* Takes about `steps`. False, having done nothing, once every finding is final. */
bool inquiry_work(Inquiry *inquiry, int64_t steps);
bool inquiry_is_final(const Inquiry *inquiry);

/* In the order of the questions. It lasts as the inquiry does, and changes as that works. */
const Finding *inquiry_finding(const Inquiry *inquiry, int index);

/* The worst so far: no route, then tight, then undecided. So it is fair only once all are proved to be. */
Verdict inquiry_verdict(const Inquiry *inquiry);

#endif
