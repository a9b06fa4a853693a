/* The chunks that the draft of a level lists. Each change is one step to undo, and touches only the names that it must,
 * so the list keeps its lines and its comments. */
#ifndef SCURRY_LINEUP_H
#define SCURRY_LINEUP_H

#include "scurry/draft.h"

typedef struct Lineup {
    char **names;
    int count;
} Lineup;

Lineup lineup_read(const Draft *level);
void lineup_free(Lineup *lineup);

/* `index` may be the count, for the end. */
void lineup_insert(Draft *level, int index, const char *name);
void lineup_remove(Draft *level, int index);
void lineup_move(Draft *level, int from, int to);
void lineup_replace(Draft *level, int index, const char *name);

/* The names of the sections that are signs, of a level or a chunk. Taking one away leaves its comments. */
Lineup lineup_signs(const Draft *draft);
void lineup_remove_sign(Draft *draft, const char *section);

/* Keeps signs on their cells after STEP_WIDENINGS that leave a map `columns` wide: a chunk's own with a `chunk` of
 * NULL, or else those of a level that stand on the chunk of that name. */
void lineup_shift_signs(Draft *draft, const char *chunk, const Widening *widenings, int columns);

/* Wherever it stands, in any spelling, and in the signs that stand on it. */
void lineup_rename(Draft *level, const char *name, const char *new_name);

#endif
