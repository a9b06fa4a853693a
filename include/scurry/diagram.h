/* A picture of a whole chunk for its author, with a route through it. It needs no display. */
#ifndef SCURRY_DIAGRAM_H
#define SCURRY_DIAGRAM_H

#include "scurry/content.h"
#include "scurry/res.h"

/* Places are the middle of the hero's feet, in the chunk's own space. */
typedef struct DiagramStep {
    double x, y;
    bool crouched;
} DiagramStep;

typedef struct DiagramCommand {
    double x, y;
    Button button;
    int window_ms; /* 0 leaves the figure out */
} DiagramCommand;

typedef struct Diagram {
    const Res *res;
    const char *font;
    const Content *content;
    const Chunk *chunk; /* one of the content's */
    double speed_px_s;
    const DiagramStep *route; /* one for each tick */
    int route_count;
    const DiagramCommand *commands;
    int command_count;
    int tightest;               /* an index into `commands`, or -1 */
    const DiagramStep *failure; /* NULL, or the furthest that any route gets */
    const char *caption;        /* may be NULL */
} Diagram;

/* Writes a PNG. A long chunk wraps into strips, and is scaled down if that is not enough. */
bool diagram_save(const Diagram *diagram, const char *path, Diag *diag);

#endif
