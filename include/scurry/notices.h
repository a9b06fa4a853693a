/* Notices: a few lines that show over any page for a while. */
#ifndef SCURRY_NOTICES_H
#define SCURRY_NOTICES_H

#include "scurry/context.h"

typedef enum NoticeKind { NOTICE_INFO, NOTICE_WARNING } NoticeKind;

enum { MAX_NOTICES = 4, NOTICE_SIZE = 512 };

typedef struct Notice {
    NoticeKind kind;
    char text[NOTICE_SIZE];
    double age_s, life_s;
} Notice;

/* Starts as {0}. */
typedef struct Notices {
    Notice items[MAX_NOTICES]; /* oldest first */
    int count;
} Notices;

/* It takes the place of one with the same text, or of the oldest if there is no room. */
void notices_add(Notices *notices, NoticeKind kind, const char *text);

/* Whether any has gone. */
bool notices_update(Notices *notices, double elapsed_s);

/* From the top of `area` down, the latest first, as far as they fit. An area of {0} is the top of the window.
 * `mistakes`, unless NULL, is a notice that stays: why the files that were saved are not in use. */
void notices_draw(const Notices *notices, const char *mistakes, const Context *context, Rect area);

#endif
