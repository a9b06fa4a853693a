/* One text file that is being edited. The text is the only truth, and each operation changes only the bytes that it
 * must, so an author's comments, blank lines, order of keys and spelling survive. The cells of a map are in sketch.h.
 */
#ifndef SCURRY_DRAFT_H
#define SCURRY_DRAFT_H

#include "scurry/text.h"

enum { DRAFT_UNDO_BYTES = 16 << 20 }; /* past this, the oldest steps are forgotten */

/* Columns put into a map before column `at`, from 0, or taken out from there if `count` is below 0. */
typedef struct Widening {
    int at, count;
} Widening;

enum { STEP_WIDENINGS = 2 };

typedef struct Draft {
    char *name;        /* as in a Bundle, such as "chunks/pit.chunk" */
    char *text;        /* as text_decode() gives it. Any change frees it */
    unsigned revision; /* grows with each change of the name or the text, undo and redo too */
    struct History *history;
} Draft;

Draft *draft_new(const char *name, const char *text);
void draft_free(Draft *draft); /* NULL is fine */

/* No step: it cannot be undone. */
void draft_rename(Draft *draft, const char *name);

/* Of the line that holds a place in its text. */
const char *draft_line_start(const Draft *draft, const char *at);

/* From 1, and without its end. Past the last it is empty. */
Span draft_line(const Draft *draft, int number);

/* Each change is one step to undo, unless it leaves the text as it was. */
void draft_set_text(Draft *draft, const char *text);

/* Puts `text` in place of a piece of the draft's own text. */
void draft_splice(Draft *draft, Span piece, const char *text);

/* All changes between the two are one step. Pairs may nest. */
void draft_begin(Draft *draft);
void draft_end(Draft *draft);

/* Between the two: says that the step does these to the map, in order, for the sake of other files that name its
 * columns. */
void draft_widen(Draft *draft, const Widening widenings[STEP_WIDENINGS]);

/* What the latest step did to the map, or the latest undo or redo. */
const Widening *draft_widenings(const Draft *draft);

/* Whether there is, or was, a step to take. There is none between draft_begin() and draft_end(). */
bool draft_can_undo(const Draft *draft);
bool draft_can_redo(const Draft *draft);
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

/* Keys. Sections and keys are found in any letter case, and the lines of [map] are never taken for keys. */

/* The value without its quotes and its comment, to free; NULL if the key is absent. */
char *draft_get(const Draft *draft, const char *section, const char *key);

/* A new key goes after the last of its section, and a new section before [map] or at the end. The value gets quotes if
 * it needs them, and each line after its first is indented. False, with no change, if no quotes can hold it. */
bool draft_set(Draft *draft, const char *section, const char *key, const char *value);

/* A comment on the key's line stays. */
void draft_remove(Draft *draft, const char *section, const char *key);

#endif
