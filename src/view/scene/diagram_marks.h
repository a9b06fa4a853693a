/* What a diagram draws over the chunk: the travel of what moves, the route, each command with its window, and where it
 * fails. */
#ifndef SCURRY_DIAGRAM_MARKS_H
#define SCURRY_DIAGRAM_MARKS_H

#include "brush.h"
#include "scurry/diagram.h"

/* A unit of the brush's Ui must be a pixel. */
void diagram_draw_marks(const Diagram *diagram, const Brush *brush);

#endif
