/* What counts as daring. The rules award it, and whoever plays for the score looks for it. */
#ifndef SCURRY_FEATS_H
#define SCURRY_FEATS_H

#include "scurry/sim.h"

/* Each takes a hero in the chunk's own space. */

/* The right edge of an item that stands still and would hurt the hero a moment further on, or 0. */
double feat_close_to(const Content *content, const Chunk *chunk, const Hero *hero, double speed_px_s);

/* Whether a jump from here is one at the last moment, past the edge of a pit. */
bool feat_is_on_edge(const Content *content, const Chunk *chunk, const Hero *hero);

/* Whether a jump from here leaves a vine at the best of its swing. */
bool feat_is_on_upswing(const Content *content, const Hero *hero);

#endif
