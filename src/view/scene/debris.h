/* The pieces of smashed rocks and fallen ledges: real bodies, in a Chipmunk space that the rules know nothing of. */
#ifndef SCURRY_DEBRIS_H
#define SCURRY_DEBRIS_H

#include "brush.h"
#include "contour.h"

enum { DEBRIS_MAX_PIECES = 40 };

typedef struct Debris Debris;

Debris *debris_new(void);
void debris_free(Debris *debris);

/* Breaks up what filled `box` and throws it along at about `speed_px_s`, onto the ground of `contour`. The oldest
 * pieces make way for new ones. `sprite` is the first of their SHARD_KINDS pictures. */
void debris_shatter(Debris *debris, const Contour *contour, Box box, double speed_px_s, int sprite, Rng *rng);

/* Lets a cell of a ledge fall from where it was. */
void debris_drop(Debris *debris, const Contour *contour, double x, double y, int sprite, Rng *rng);
void debris_step(Debris *debris, double elapsed_s);

/* Gives how many there are. */
int debris_pieces(const Debris *debris, Placing pieces[DEBRIS_MAX_PIECES], int sprites[DEBRIS_MAX_PIECES]);
void debris_draw(const Debris *debris, const Brush *brush);

#endif
