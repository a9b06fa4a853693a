/* A face is one source of glyphs: a font's file, or a browser. font.c makes several look like one. */
#ifndef SCURRY_UI_FACE_H
#define SCURRY_UI_FACE_H

#include "scurry/pixels.h"

typedef struct Face Face;

/* White. (left, top) is where its corner lies from the pen, on the baseline. */
typedef struct Glyph {
    Pixels pixels;
    int left, top;
} Glyph;

/* Lengths are for a size of 1. */
struct Face {
    double (*advance)(Face *face, uint32_t character); /* below 0 if it lacks the character */
    Glyph (*render)(Face *face, uint32_t character, int size_px);
    void (*close)(Face *face);
    double cap_height, stem; /* of its H; 0 until font.c measures them */
};

/* face_file.c. Reads all of a file, which may be a stranger's. NULL with a diagnostic. */
Face *face_read(const char *path, Diag *diag);

/* Reads a file of this machine as its glyphs are wanted. NULL if it is of no use. */
Face *face_stream(const char *path, int index);

/* face_system.c or face_browser.c: the faces that have been borrowed from the system. Starts as {0}. */
typedef struct Borrowed {
    struct Loan *loans;
    int count;
} Borrowed;

Face *face_borrow(Borrowed *borrowed, uint32_t character); /* NULL if none has it */
void faces_return(Borrowed *borrowed);

#endif
