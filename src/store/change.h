/* A change to a stored file. It says what to do rather than what the result is, so it can be applied again to whatever
 * another copy of the game has saved meanwhile. */
#ifndef SCURRY_STORE_CHANGE_H
#define SCURRY_STORE_CHANGE_H

#include "document.h"

typedef enum ChangeKind {
    CHANGE_SET,     /* to `text`, or with NULL remove */
    CHANGE_ADD,     /* `amount` to a count */
    CHANGE_RAISE,   /* a count to at least `amount` */
    CHANGE_RENEW,   /* move the key to the end of its section */
    CHANGE_APPEND,  /* `text` under the next number as its key, and keep the last `amount` numbered keys */
    CHANGE_REPLACE, /* with `text`, the last value of the section that is `key` */
    CHANGE_SPEND,   /* set to `amount`, if the key is not set and the funds cover that */
} ChangeKind;

typedef struct Change {
    ChangeKind kind;
    char *section, *key, *text;
    int64_t amount;
} Change;

typedef int64_t Funds(const Document *document);

/* With NULL for `funds`, nothing can be spent. */
void change_apply(const Change *change, Document *document, Funds *funds);

#endif
