/* Points and words that float up. Points that follow each other quickly add up in one label. */
#ifndef SCURRY_LABELS_H
#define SCURRY_LABELS_H

#include "brush.h"

enum { MAX_LABELS = 6, LABEL_TEXT_PX = 20 };

typedef struct Label {
    const char *words; /* or NULL */
    int points, times; /* 0 leaves either out */
    Colour colour;
    double x, y, left_s;
} Label;

/* Starts as {0}. */
typedef struct Labels {
    Label items[MAX_LABELS];
    bool upright; /* they are then larger against the world */
} Labels;

void labels_add(Labels *labels, Label label);

/* They keep up with the hero, to be read at any speed, and rise with it, so as not to hide it. */
void labels_step(Labels *labels, double elapsed_s, double hero_dx, double hero_dy);
void labels_draw(const Labels *labels, const Brush *brush);

#endif
