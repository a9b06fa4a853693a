/* What the player has learned, and so what the coach still has to teach. */
#ifndef SCURRY_LESSONS_H
#define SCURRY_LESSONS_H

#include "scurry/coach.h"

void lessons_recall(Coach *coach, const Store *store);

/* A lesson is learned by using it often enough. */
void lesson_count_use(Coach *coach, int lesson);
void lessons_count_uses(Coach *coach, const EventList *events, bool fighting);
bool lesson_is_new(const Coach *coach, int lesson);

/* The run's, or NULL outside the Journey. */
const Level *lessons_level(const Content *content, const SimState *state);

/* A BIT(Button) for each move to prompt for here. */
unsigned lessons_wanted(const Coach *coach, const Content *content, const SimState *state);

/* The nearest that is still to be taught, from under the hero to a jump ahead. */
const ItemType *lessons_item(const Coach *coach, const Content *content, const SimState *state);

#endif
