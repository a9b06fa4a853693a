/* Whether a draft can be played and is fair, found out a slice at a time. The workshop remembers each verdict, so only
 * what has changed is proved again. */
#ifndef SCURRY_APPRAISAL_H
#define SCURRY_APPRAISAL_H

#include "scurry/inquiry.h"
#include "scurry/lineup.h"
#include "scurry/workshop.h"

/* From the best to the worst. */
typedef enum Grade { GRADE_FAIR, GRADE_UNPROVED, GRADE_PENDING, GRADE_TIGHT, GRADE_NO_ROUTE, GRADE_BROKEN } Grade;

/* One chunk at one speed. */
typedef struct Trial {
    const Chunk *chunk; /* NULL if it is missing or has a mistake */
    double speed_px_s;
    Grade grade;
    uint64_t key;
    int question; /* of the inquiry, while it is pending */
} Trial;

/* Starts as {0}. */
typedef struct Appraisal {
    const Draft *draft;
    uint64_t stamp;   /* of the workshop and the rules that it was made from */
    Content *content; /* the rules, and only the files that the draft needs */
    Lineup lineup;    /* of a level */
    char *mistake;    /* the first, with its line; NULL if it can be played */
    int mistake_line; /* of the draft, if it is there and is no row of a map; or else 0 */
    Trial *trials;    /* of a level, one for each chunk that it lists; of a chunk, one for each speed */
    int count;
    Inquiry *inquiry;
} Appraisal;

/* Makes it one of `draft` as that is now, which costs little if it is already. `base` has the rules and the built-in
 * chunks. With NULL it is emptied. */
void appraisal_follow(Appraisal *appraisal, const Workshop *workshop, const Content *base, const Draft *draft);
void appraisal_free(Appraisal *appraisal);

/* One share of a frame's work. False, having done nothing, once nothing is pending. */
bool appraisal_work(Appraisal *appraisal, Workshop *workshop);

/* The worst, and the first trial that has it, or NULL. */
Grade appraisal_grade(const Appraisal *appraisal);
const Trial *appraisal_worst(const Appraisal *appraisal);

/* A content like an appraisal's, for the caller to free. A level that can be played is its only one. */
Content *workshop_content(const Workshop *workshop, const Content *base, const Draft *draft, Diag *diag);

/* All of the workshop that has no mistake. `left_out` is the first that has one, or NULL. */
Bundle workshop_sound_files(const Workshop *workshop, const Content *base, const Draft **left_out);

#endif
