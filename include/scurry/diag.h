/* Diagnostics. Readers collect every mistake with its place; whoever called them decides where the list is shown. */
#ifndef SCURRY_DIAG_H
#define SCURRY_DIAG_H

#include <stdbool.h>
#include <stdio.h>

#include "scurry/mem.h"

/* Lines and columns count characters from 1. Line 0 means the file as a whole. */
typedef struct Place {
    const char *file;
    int line, column;
} Place;

typedef enum Severity { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct Diagnostic {
    Severity severity;
    char *file;
    int line, column;
    char *message;
} Diagnostic;

/* A file that is not what it should be at all is wrong everywhere, so only this many of its mistakes are kept. */
enum { DIAG_MAX_PER_FILE = 200 };

/* Starts as {0}. `errors` counts those that were not kept too. */
typedef struct Diag {
    Diagnostic *items;
    int count, errors;
    int run;     /* how many of the last items name one file */
    bool strict; /* see diag_flaw() */
    bool muted;  /* it keeps no items, and so needs no freeing */
} Diag;

/* For mistakes that are reported elsewhere, or do not matter. */
#define DIAG_IGNORED (&(Diag){.muted = true})

#define WHOLE_FILE(path) ((Place){(path), 0, 0})

void diag_error(Diag *diag, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void diag_warning(Diag *diag, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

/* A mistake that the game can play on without: a warning, but an error in a `strict` list, which a checker's is. */
void diag_flaw(Diag *diag, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

/* Moves all of `from` to the end of `diag`, which must not be muted. */
void diag_absorb(Diag *diag, Diag *from);

/* Orders the items by file, line and column. */
void diag_sort(Diag *diag);

/* "file:line:column: error: message", for the caller to free. */
char *diag_describe(const Diagnostic *item);
void diag_print(const Diag *diag, FILE *stream);

/* Leaves it empty and ready for use. */
void diag_free(Diag *diag);

#endif
